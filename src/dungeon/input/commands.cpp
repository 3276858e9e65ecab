#include "dungeon/input/commands.hpp"

#include "dungeon/actions/skill_use.hpp"
#include "dungeon/actions/travel.hpp"
#include "dungeon/actions/turn.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/input/item_commands.hpp"
#include "dungeon/input/movement_commands.hpp"
#include "dungeon/input/prompts.hpp"
#include "dungeon/input/wizard.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/monster_pages.hpp"
#include "dungeon/view/pages.hpp"

namespace mudlark::dungeon {
namespace {

template <Dialogue (*Page)(const Run&)>
void show(Run& run) {
  run.open(Page);
}

template <const SquareAction& What>
void act_on_square(Run& run) {
  choose_where(run, What);
}

void toggle_searching(Run& run) {
  run.hero.is_searching = !run.hero.is_searching;
  run.say("{}", run.hero.is_searching ? "You tap every wall as you go, which slows you."
                                      : "You stop tapping the walls.");
}

void examine_monster(Run& run) {
  Dialogue menu{.title = "Examine whom?"};
  std::set<const Species*> listed;
  for (const Monster* monster : monsters_in_view(run)) {
    if (listed.insert(monster->species).second)
      menu.offer(describe(run, *monster), offset_of(run, monster->at),
                 [one = *monster](Run& chosen) { chosen.ask(monster_page(chosen, one)); });
  }
  if (menu.choices.empty()) return run.open(local_monsters_page);
  ask_or_assume(run, std::move(menu), {});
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

constexpr auto command_table = std::to_array<Command>({
    {.key = '0',
     .word = "explore",
     .summary = "explore, or hit a foe beside you (Tab)",
     .act = explore,
     .is_bare = true,
     .is_long = true},
    {.key = '_',
     .word = "go",
     .summary = "walk to a store or some other landmark",
     .act = choose_destination},
    {.key = '>',
     .word = "down",
     .summary = "take the stairs down, or walk to them",
     .act = [](Run& run) { seek_stairs(run, Ground::down_stairs); },
     .is_bare = true,
     .is_long = true},
    {.key = '<',
     .word = "up",
     .summary = "walk to the stairs up, and take them",
     .act = [](Run& run) { seek_stairs(run, Ground::up_stairs); },
     .is_bare = true,
     .is_long = true},
    {.key = '.', .word = "run", .summary = "run in a direction", .act = choose_dash},
    {.key = '5',
     .word = "wait",
     .summary = "wait a turn",
     .act = [](Run& run) { spend_turn(run); },
     .is_bare = true},
    {.key = 'R',
     .word = "rest",
     .summary = "rest until you are whole",
     .act = rest,
     .is_bare = true,
     .is_long = true},
    {.key = 'i',
     .word = "inventory",
     .summary = "your pack, and what to do with it",
     .act = browse_pack},
    {.key = 'e', .word = "equipment", .summary = "what you are wearing", .act = browse_equipment},
    {.key = 'f', .word = "fire", .summary = "fire your gun", .act = fire_gun},
    {.key = 'v', .word = "throw", .summary = "throw something", .act = throw_something},
    {.key = 'm',
     .word = "use",
     .summary = "use a skill: tech, a prayer or a trick",
     .act = choose_skill},
    {.key = 'G', .word = "study", .summary = "learn new skills from your books", .act = study},
    {.key = 'W',
     .word = "berserk",
     .summary = "go berserk, if you are a Wrestler",
     .act = berserk,
     .is_bare = true},
    {.key = 'q', .word = "drink", .summary = "drink a potion", .act = drink},
    {.key = 'E', .word = "eat", .summary = "eat", .act = eat},
    {.key = 'r', .word = "disk", .summary = "run a floppy disk", .act = run_disk},
    {.key = 'a', .word = "aim", .summary = "aim a ray gun", .act = aim_ray_gun},
    {.key = 'z', .word = "device", .summary = "use an alien device", .act = use_device},
    {.key = 'M', .word = "mix", .summary = "mix two potions", .act = mix_potions},
    {.key = 'F',
     .word = "batteries",
     .summary = "put batteries in your lantern",
     .act = change_batteries},
    {.key = 'w', .word = "wear", .summary = "wear or wield", .act = put_on},
    {.key = 't', .word = "remove", .summary = "take something off", .act = remove_something},
    {.key = 'x',
     .word = "swap",
     .summary = "swap to your spare weapon",
     .act = swap_to_spare,
     .is_bare = true},
    {.key = 'g', .word = "get", .summary = "pick up what is here", .act = get},
    {.key = 'd', .word = "drop", .summary = "drop something", .act = drop_something},
    {.key = 's',
     .word = "search",
     .summary = "search for hidden doors and traps",
     .act = search,
     .is_bare = true},
    {.key = 'S',
     .word = "creep",
     .summary = "search at every step, or stop",
     .act = toggle_searching,
     .is_bare = true},
    {.key = 'o',
     .word = "open",
     .summary = "open a door or a chest",
     .act = act_on_square<opening>},
    {.key = 'c', .word = "close", .summary = "close a door", .act = act_on_square<closing>},
    {.key = 'Z', .word = "spike", .summary = "spike a door", .act = act_on_square<spiking>},
    {.key = 'A',
     .word = "bash",
     .summary = "bash a door, or attack anyone",
     .act = act_on_square<bashing>},
    {.key = 'D',
     .word = "disarm",
     .summary = "disarm a trap or a chest",
     .act = act_on_square<disarming>},
    {.key = 'T', .word = "tunnel", .summary = "tunnel", .act = act_on_square<tunnelling>},
    {.key = ';', .word = "look", .summary = "what is in view, and where", .act = show<view_page>},
    {.key = 'X', .word = "examine", .summary = "size up a monster", .act = examine_monster},
    {.key = 'O', .word = "map", .summary = "a map of the whole level", .act = show<overview_page>},
    {.key = 'C', .word = "character", .summary = "your character", .act = show<character_page>},
    {.key = 'V', .word = "kills", .summary = "what you have beaten", .act = show<kills_page>},
    {.key = 'P', .word = "messages", .summary = "earlier messages", .act = show<messages_page>},
    {.key = '/', .word = "legend", .summary = "what the glyphs mean", .act = show<legend_page>},
    {.key = '?', .word = "help", .summary = "how to play", .act = show<help_page>},
    {.key = '=',
     .word = "walls",
     .summary = "change how walls are drawn",
     .act = toggle_walls,
     .is_bare = true},
    {.key = 'Q', .word = "quit", .summary = "save and leave, or retire", .act = offer_to_leave},
    {.key = '&', .word = "wizard", .summary = "wizard mode, for staff", .act = open_wizard_menu},
});

}  // namespace

std::span<const Command> commands() { return command_table; }

void list_commands(Run& run) {
  Dialogue menu{.title = "Commands"};
  for (const Command& command : command_table) {
    if (command.act != open_wizard_menu || run.is_staff)
      menu.choices.push_back(
          {command.key, std::string(command.summary), std::string(command.word), command.act});
  }
  run.ask(std::move(menu));
}

}  // namespace mudlark::dungeon
