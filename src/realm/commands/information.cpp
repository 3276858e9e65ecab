#include <algorithm>

#include "base/ranking.hpp"
#include "realm/commands/call.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/rules/classes.hpp"
#include "realm/rules/growth.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr std::size_t max_whereabouts = 200;

std::string titled(const Character& character) {
  const Player& player = *character.player;
  return fmt::format(
      "{} {}", character.name(),
      player.title.empty() ? stock_title(player.character_class, character.level) : player.title);
}

std::string state_of(const Character& character) {
  const Player& player = *character.player;
  std::string state(name_of(character.position));
  if (player.fullness == 0) state += ", hungry";
  if (player.thirst == 0) state += ", thirsty";
  if (player.drunkenness > 10) state += ", drunk";
  if (character.is_marked(Mark::killer)) state += ", wanted for murder";
  if (character.is_marked(Mark::thief)) state += ", wanted for theft";
  return state;
}

void score(Call& call) {
  const Character& actor = call.actor;
  const Player& player = call.player();
  Text text;
  text.line(style::heading, titled(actor));
  text.line(fmt::format("Level {} {}, aged {}", actor.level, name_of(player.character_class),
                        age_in_years(actor, call.realm.now())));
  text.add(appraise(actor));
  text.add("Experience " + with_commas(actor.experience));
  if (actor.level < player.top_level()) {
    text.add(fmt::format(
        " ({} more for level {})",
        with_commas(experience_for(player.character_class, actor.level + 1) - actor.experience),
        actor.level + 1));
  }
  text.line(fmt::format("   Practices {}", player.practices));
  text.line(fmt::format("Gold {}   Bank {}   Load {}/{} in {}/{} items", with_commas(actor.gold),
                        with_commas(player.bank), actor.carried_weight(), strength_of(actor).carry,
                        actor.inventory.size(), max_items(actor)));
  if (player.quest_points > 0) text.line("Quest points " + with_commas(player.quest_points));
  text.line(fmt::format("You are {}, and have played for {}.", state_of(actor),
                        describe(player.played + (call.realm.now() - player.last_seen))));
  list_affects(text, actor);
  actor.send(text);
}

void affects(Call& call) {
  if (call.actor.affects.empty()) return call.reply("You are under no spell.");
  Text text;
  list_affects(text.line("You are under:"), call.actor);
  call.actor.send(text);
}

void gold(Call& call) { call.reply("You have {}.", counted(call.actor.gold, "coin")); }

void whoami(Call& call) { call.reply("You are {}.", call.actor.name()); }

bool passes_filter(const Character& other, std::string_view filter) {
  const std::size_t dash = filter.find('-');
  if (const auto min = parse_int(filter.substr(0, dash))) {
    const int max = dash == std::string_view::npos
                        ? level::implementor
                        : parse_int(filter.substr(dash + 1)).value_or(*min);
    return other.level >= *min && other.level <= max;
  }
  return filter.empty() || abbreviates(filter, other.name()) ||
         iequals(filter, name_of(other.character_class()));
}

void who(Call& call) {
  std::vector<const Character*> shown;
  for (const Character& other : call.world.players) {
    if (other.link && knows_of(call.actor, other) && passes_filter(other, call.rest()))
      shown.push_back(&other);
  }
  std::ranges::sort(shown, {}, [](const Character* one) {
    return std::pair(-one->level, std::string_view(one->name()));
  });
  Table table{{{"Level", true}, {"Class"}, {"Name"}}};
  for (const Character* other : shown) {
    std::string name = titled(*other);
    if (other->is_marked(Mark::killer)) name += " (killer)";
    if (other->is_marked(Mark::thief)) name += " (thief)";
    if (other->prefers(Preference::questing)) name += " (questing)";
    if (other->player->idle_hours > 4) name += " (idle)";
    table.rows.push_back(
        {std::to_string(other->level),
         other->is_staff() ? "staff" : std::string(name_of(other->character_class())), name});
  }
  call.actor.page(lay_out(table)
                      .line(counted(std::ssize(shown), "player") + " shown.")
                      .add(call.realm.host.who_else(&call.realm)));
}

void where(Call& call) {
  const Character& actor = call.actor;
  const std::string_view name = call.word();
  Table table{{{}, {}}};
  const auto add = [&](const std::string& what, const Room& room) {
    if (table.rows.size() >= max_whereabouts ||
        (!actor.is_staff() && room.zone != call.room().zone))
      return;
    table.rows.push_back(
        {capitalised(what),
         room.record->name.str() + (actor.is_staff() ? fmt::format(" [{}]", room.vnum()) : "")});
  };
  call.world.characters.each([&](const Character& other) {
    const bool wanted = name.empty()
                            ? !other.is_mob()
                            : call.names(name, other) && (actor.is_staff() || table.rows.empty());
    if (wanted && can_see(actor, other)) add(other.name(), *other.room);
  });
  if (actor.is_staff() && !name.empty()) {
    call.world.objects.each([&](const Object& item) {
      if (call.names(name, item)) add(item.name(), *item.location());
    });
  }
  if (table.rows.empty()) return call.reply("You can find nobody of that name nearby.");
  actor.page(lay_out(table));
}

void time(Call& call) {
  const Date date = call.realm.date();
  const Lib& lib = call.realm.lib();
  const bool darkover = lib.settings.darkover_months.value_or(lib.has_darkover_zone());
  call.reply("It is {}:00 on {}, day {} of the Month of {}, in the {} of the year {}.", date.hour,
             date.weekday_name(), date.day, date.month_name(darkover), date.season_name(),
             date.year);
}

void weather(Call& call) {
  if (call.room().has(RoomFlag::indoors)) return call.reply("You cannot see the sky from in here.");
  const Weather& now = call.realm.weather;
  call.reply("{}, and the air feels as though it will turn {}.", now.description(),
             now.trend < 0 ? "fouler" : "fairer");
}

void levels(Call& call) {
  const Class character_class = call.player().character_class;
  Table table{{{"Level", true}, {"Experience", true}, {"Title"}}};
  for (int level = 1; level <= call.player().top_level(); ++level) {
    table.rows.push_back({std::to_string(level),
                          with_commas(experience_for(character_class, level)),
                          std::string(stock_title(character_class, level))});
  }
  call.actor.page(lay_out(table));
}

void wizlist(Call& call) {
  std::vector<Summary> staff = call.realm.archive.summaries();
  std::erase_if(staff, [](const Summary& one) { return one.level < level::immortal; });
  if (staff.empty()) return call.reply("This world has no staff yet.");
  rank_by(staff, &Summary::level);
  Table table{{{"Name"}, {"Rank"}}};
  for (const Summary& one : staff)
    table.rows.push_back({one.name, std::string(stock_title(one.character_class, one.level))});
  call.actor.page(lay_out(table));
}

void version(Call& call) { call.reply("Mudlark {}", MUDLARK_VERSION); }

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"score", Who::players, dead, score, "",
   "Shows how you are doing, in numbers. For armour, lower is better: see 'help ac'."},
  {"affects", Who::anyone, dead, affects, "", "Lists the spells on you, and how long they will last."},
  {"gold", Who::anyone, resting, gold, "", "Counts your coins."},
  {"whoami", Who::anyone, dead, whoami, "", "Says which character you are."},
  {"who", Who::anyone, dead, who, " | NAME | CLASS | 5-10", "Lists who is playing."},
  {"where", Who::anyone, resting, where, " | NAME",
   "Says where the players in this zone are, or someone that you name."},
  {"time", Who::anyone, dead, time, "", "Tells the hour and date. A game hour is 75 seconds."},
  {"weather", Who::anyone, resting, weather, "", "Looks at the sky."},
  {"levels", Who::players, dead, levels, "", "Lists the experience that each level needs."},
  {"wizlist immlist", Who::anyone, dead, wizlist, "", "Lists the staff."},
  {"version", Who::anyone, dead, version, "", "Names the server that runs this world."},
});
// clang-format on

}  // namespace

std::span<const Verb> information_verbs() { return verbs; }

}  // namespace mudlark::realm
