#include "dungeon/keys/commands.hpp"

#include "dungeon/keys/getting_about.hpp"
#include "dungeon/keys/handling.hpp"
#include "dungeon/keys/wizard.hpp"
#include "dungeon/rules/ending.hpp"
#include "dungeon/rules/skills.hpp"
#include "dungeon/rules/travel.hpp"
#include "dungeon/rules/turn.hpp"
#include "dungeon/view/pages.hpp"

namespace mudlark::dungeon {
namespace {

template <Dialogue (*Page)(const Run&)>
void show(Run& run) {
  run.open(Page);
}

template <const Chore& What>
void chore(Run& run) {
  choose_where(run, What);
}

void toggle_searching(Run& run) {
  run.hero.is_searching = !run.hero.is_searching;
  run.say("{}", run.hero.is_searching ? "You tap every wall as you go, which slows you."
                                      : "You stop tapping the walls.");
}

void toggle_walls(Run& run) {
  run.plain_walls = !run.plain_walls;
  run.say("{}", run.plain_walls ? "Walls are all #." : "Walls change with the depth.");
}

void offer_to_leave(Run& run) {
  Dialogue menu{.title = "Leave the dungeon?"};
  menu.choices.push_back(
      {'s', "Save, and come back later", "", [](Run& chosen) { chosen.wants_to_leave = true; }});
  menu.choices.push_back({'R', "Retire this character for good", "", [](Run& chosen) {
                            Dialogue sure{.title = "This cannot be undone."};
                            sure.choices.push_back({'n', "No, play on", "", [](Run&) {}});
                            sure.choices.push_back({'Y', "Yes, retire", "", [](Run& confirmed) {
                                                      end_run(confirmed, confirmed.wins > 0
                                                                             ? "Retired in triumph"
                                                                             : "Retired");
                                                    }});
                            chosen.ask(std::move(sure));
                          }});
  run.ask(std::move(menu));
}

// clang-format off
constexpr auto command_table = std::to_array<Command>({
  {'0', "explore",   "explore, or hit a foe beside you (Tab too)", explore},
  {'_', "go",        "walk to a store or some other landmark",  choose_destination},
  {'>', "down",      "take the stairs down, or walk to them",   [](Run& run) { seek_stairs(run, Ground::down_stairs); }},
  {'<', "up",        "take the stairs up, or walk to them",     [](Run& run) { seek_stairs(run, Ground::up_stairs); }},
  {'.', "run",       "run in a direction",                      choose_dash},
  {'5', "wait",      "wait a turn",                             [](Run& run) { spend_turn(run); }},
  {'R', "rest",      "rest until you are whole",                rest},
  {'i', "inventory", "your pack, and what to do with it",       browse_pack},
  {'e', "equipment", "what you are wearing",                    browse_equipment},
  {'f', "fire",      "fire your gun",                           fire_gun},
  {'v', "throw",     "throw something",                         throw_something},
  {'m', "use",       "use a skill: tech, a prayer or a trick",  choose_skill},
  {'G', "study",     "learn new skills from your books",        [](Run& run) { study(run, true); }},
  {'W', "berserk",   "go berserk, if you are a Wrestler",       berserk},
  {'q', "drink",     "drink a potion",                          drink},
  {'E', "eat",       "eat",                                     eat},
  {'r', "disk",      "run a floppy disk",                       run_disk},
  {'a', "aim",       "aim a ray gun",                           aim_ray_gun},
  {'z', "device",    "use an alien device",                     use_device},
  {'M', "mix",       "mix two potions",                         mix_potions},
  {'F', "batteries", "put batteries in your lantern",           change_batteries},
  {'w', "wear",      "wear or wield",                           put_on},
  {'t', "remove",    "take something off",                      remove_something},
  {'x', "swap",      "swap to your spare weapon",               swap_to_spare},
  {'g', "get",       "pick up what is here",                    get},
  {'d', "drop",      "drop something",                          drop_something},
  {'s', "search",    "search for hidden doors and traps",       search},
  {'S', "creep",     "search at every step, or stop",           toggle_searching},
  {'o', "open",      "open a door or a chest",                  chore<opening>},
  {'c', "close",     "close a door",                            chore<closing>},
  {'Z', "spike",     "spike a door",                            chore<spiking>},
  {'A', "bash",      "bash a door, or attack anyone",           chore<bashing>},
  {'D', "disarm",    "disarm a trap or a chest",                chore<disarming>},
  {'T', "tunnel",    "tunnel",                                  chore<tunnelling>},
  {';', "look",      "what is in view, and where",              show<view_page>},
  {'O', "map",       "a map of the whole level",                show<overview_page>},
  {'C', "character", "your character",                          show<character_page>},
  {'V', "kills",     "what you have beaten",                    show<kills_page>},
  {'P', "messages",  "earlier messages",                        show<messages_page>},
  {'/', "legend",    "what the glyphs mean",                    show<legend_page>},
  {'?', "help",      "how to play",                             show<help_page>},
  {'=', "walls",     "change how walls are drawn",              toggle_walls},
  {'Q', "quit",      "save and leave, or retire",               offer_to_leave},
  {'&', "wizard",    "wizard mode, for staff",                  offer_wizardry},
});
// clang-format on

}  // namespace

std::span<const Command> commands() { return command_table; }

void list_commands(Run& run) {
  Dialogue menu{.title = "Commands"};
  for (const Command& command : command_table) {
    if (command.act != offer_wizardry || run.is_staff)
      menu.choices.push_back(
          {command.key, std::string(command.summary), std::string(command.word), command.act});
  }
  run.ask(std::move(menu));
}

}  // namespace mudlark::dungeon
