#include "realm/town/quests.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/commands/call.hpp"
#include "realm/mobs/services.hpp"
#include "realm/world/scene.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

/// A quest, and the mob here who gives it.
struct Commission {
  const Character* master;
  const QuestRecord* quest;
};

/// Tells the actor if there are none.
std::vector<Commission> on_offer(Call& call) {
  std::vector<Commission> all;
  for (const QuestRecord& quest : call.realm.lib().quests) {
    const Character* master = call.room().people.find([&](const Character& mob) {
      return mob.is_mob() && mob.loaded_as == quest.master && mob.is_awake();
    });
    if (master) all.push_back({master, &quest});
  }
  if (all.empty()) call.reply("Nobody here has a quest to offer.");
  return all;
}

std::optional<Commission> chosen(Call& call) {
  const std::vector<Commission> all = on_offer(call);
  if (all.empty()) return std::nullopt;
  const auto number = call.rest().empty() && all.size() == 1 ? 1 : parse_int(call.rest());
  if (number >= 1 && number <= std::ssize(all))
    return all.at(static_cast<std::size_t>(*number - 1));
  call.reply("Give the number of a quest. 'quest list' shows them.");
  return std::nullopt;
}

std::string level_range(int min, int max) {
  if (max < 0 || max >= level::last_mortal) return min > 1 ? fmt::format("{} and up", min) : "any";
  return fmt::format("{} to {}", std::max(min, 1), max);
}

void describe_offer(Call& call) {
  const auto offer = chosen(call);
  if (!offer) return;
  const QuestRecord& quest = *offer->quest;
  Text text;
  text.line(style::heading, quest.name).prose(quest.briefing);
  text.line(fmt::format(
      "It is worth {}.{}", counted(quest.points, "quest point"),
      quest.hours > 0 ? fmt::format(" It must be done in {}.", counted(quest.hours, "hour")) : ""));
  call.actor.page(text);
}

void list(Call& call) {
  if (!call.rest().empty()) return describe_offer(call);
  Table table{{{"No.", true}, {"Quest"}, {"Levels"}, {"Done"}}};
  for (const auto& [master, quest] : on_offer(call)) {
    table.rows.push_back({std::to_string(table.rows.size() + 1), quest->name,
                          level_range(quest->min_level, quest->max_level),
                          call.player().quests_done.contains(quest->vnum) ? "yes" : "no"});
  }
  if (table.rows.empty()) return;
  call.actor.page(lay_out(table).line("'quest list 1' says more, and 'quest join 1' takes it on."));
}

void join(Call& call) {
  const auto offer = chosen(call);
  if (!offer) return;
  const std::string objection = objection_to(call.realm, call.actor, *offer->quest);
  if (!objection.empty()) return confide(*offer->master, call.actor, objection);
  Scene(call.actor).at(*offer->master).to_room("$n takes on a task for $N.");
  begin_quest(call.actor, *offer->quest);
}

void leave(Call& call) {
  quest_of(call.realm, call.actor) ? abandon_quest(call.realm, call.actor)
                                   : call.reply("You are not on a quest.");
}

void progress(Call& call) {
  const QuestRecord* quest = quest_of(call.realm, call.actor);
  if (!quest)
    return call.reply("You are not on a quest. Try 'quest list' where someone may have one.");
  const Undertaking& undertaking = *call.player().undertaking;
  Text text;
  text.line(style::heading, quest->name).prose(quest->briefing);
  if (quest->quantity > 1)
    text.line(fmt::format("You have {} of {} to go.", undertaking.remaining, quest->quantity));
  if (undertaking.hours > 0)
    text.line(fmt::format("You have {} left.", counted(undertaking.hours, "hour")));
  call.actor.page(text);
}

void history(Call& call) {
  Text text;
  for (const Vnum vnum : call.player().quests_done) {
    if (const QuestRecord* quest = call.realm.lib().quests.find(vnum))
      text.line("  " + quest->name);
  }
  call.actor.page(
      Text()
          .line(text.empty() ? "You have completed no quests." : "You have completed:")
          .add(text)
          .line(fmt::format("You have {}.", counted(call.player().quest_points, "quest point"))));
}

void quest(Call& call) {
  constexpr Names<5> actions{"list", "history", "join", "leave", "progress"};
  constexpr std::array handlers{list, history, join, leave, progress};
  // In CircleMUD the word only switches the quest channel.
  const bool is_switch = call.rest().empty()
                             ? call.realm.lib().quests.size() == 0
                             : position_of(call.rest(), Names<2>{"on", "off"}).has_value();
  if (is_switch) return flip_preference(call, Preference::questing);
  if (call.rest().empty()) return progress(call);
  const auto action = find_abbreviation(call.raw_word(), actions);
  action ? handlers.at (*action)(call) : call.usage();
}

void areas(Call& call) {
  const auto& zones = call.world.zones;
  const bool any_listed =
      std::ranges::any_of(zones, [](const Zone& zone) { return zone.has(ZoneFlag::grid); });
  Table table{{{"Area"}, {"Levels"}}};
  for (const Zone& zone : zones) {
    if (zone.has(ZoneFlag::closed) || (any_listed && !zone.has(ZoneFlag::grid))) continue;
    table.rows.push_back(
        {zone.record->name, level_range(zone.record->min_level, zone.record->max_level)});
  }
  call.actor.page(lay_out(table));
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"quest", Who::players, dead, quest,
   "list | list NUMBER | join NUMBER | progress | leave | history | on | off",
   "Lists the quests that someone here offers, takes one on, or says how yours is going. "
   "'on' and 'off' switch the quest channel."},
  {"areas", Who::players, dead, areas, "", "Lists the parts of the world, and whom they suit."},
});
// clang-format on

}  // namespace

std::span<const Verb> quest_verbs() { return verbs; }

}  // namespace mudlark::realm
