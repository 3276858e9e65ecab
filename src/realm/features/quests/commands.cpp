#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/preferences.hpp"
#include "realm/features/quests/quests.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

// The `quest` command.
namespace mudlark::realm {
namespace {

/// A quest, and the mob here who gives it.
struct QuestOffer {
  const Character* master;
  const QuestRecord* quest;
};

/// Tells the actor if there are none.
std::vector<QuestOffer> on_offer(Call& call) {
  std::vector<QuestOffer> all;
  for (const QuestRecord& quest : call.world.lib().quests) {
    const Character* master = call.room().people.find([&](const Character& mob) {
      return mob.is_mob() && mob.loaded_as == quest.master && mob.is_awake();
    });
    if (master) all.push_back({master, &quest});
  }
  if (all.empty()) call.reply("Nobody here has a quest to offer.");
  return all;
}

std::optional<QuestOffer> chosen_quest(Call& call) {
  const std::vector<QuestOffer> all = on_offer(call);
  if (all.empty()) return std::nullopt;
  const auto number = call.rest().empty() && all.size() == 1 ? 1 : parse_int(call.rest());
  if (number >= 1 && number <= std::ssize(all))
    return all.at(static_cast<std::size_t>(*number - 1));
  call.reply("Give the number of a quest. 'quest list' shows them.");
  return std::nullopt;
}

void describe_offer(Call& call) {
  const auto offer = chosen_quest(call);
  if (!offer) return;
  const QuestRecord& quest = *offer->quest;
  Text text;
  text.line(style::heading, quest.name).prose(quest.briefing);
  text.line(fmt::format(
      "It is worth {}.{}", counted(quest.points, "quest point"),
      quest.hours > 0 ? fmt::format(" It must be done in {}.", counted(quest.hours, "hour")) : ""));
  call.actor.page(text);
}

void quest_list(Call& call) {
  if (!call.rest().empty()) return describe_offer(call);
  Table table{{{"No.", true}, {"Quest"}, {"Levels"}, {"Done"}}};
  for (const auto& [master, quest] : on_offer(call)) {
    table.rows.push_back({std::to_string(table.rows.size() + 1), quest->name,
                          level_range(call.world.levels(), quest->min_level, quest->max_level),
                          call.player().quests_done.contains(quest->vnum) ? "yes" : "no"});
    table.offers.push_back({fmt::format("quest list {}", table.rows.size()),
                            fmt::format("quest join {}", table.rows.size())});
  }
  if (table.rows.empty()) return;
  call.actor.page(lay_out(table).line("'quest list 1' says more, and 'quest join 1' takes it on."));
}

void quest_join(Call& call) {
  const auto offer = chosen_quest(call);
  if (!offer) return;
  const std::string objection = objection_to(call.world, call.actor, *offer->quest);
  if (!objection.empty()) return tell_privately(*offer->master, call.actor, objection);
  Act(call.actor).at(*offer->master).to_room("$n takes on a task for $N.");
  begin_quest(call.actor, *offer->quest);
}

void quest_leave(Call& call) {
  quest_of(call.world, call.actor) ? abandon_quest(call.world, call.actor)
                                   : call.reply("You are not on a quest.");
}

void quest_progress(Call& call) {
  const QuestRecord* quest = quest_of(call.world, call.actor);
  if (!quest)
    return call.reply("You are not on a quest. Try 'quest list' where someone may have one.");
  const ActiveQuest& active = *call.player().quest;
  Text text;
  text.line(style::heading, quest->name).prose(quest->briefing);
  if (quest->quantity > 1)
    text.line(fmt::format("You have {} of {} to go.", active.remaining, quest->quantity));
  if (active.hours > 0) text.line(fmt::format("You have {} left.", counted(active.hours, "hour")));
  call.actor.page(text);
}

void quest_history(Call& call) {
  Text text;
  for (const Vnum vnum : call.player().quests_done) {
    if (const QuestRecord* quest = call.world.lib().quests.find(vnum))
      text.line("  " + quest->name);
  }
  call.actor.page(
      Text()
          .line(text.empty() ? "You have completed no quests." : "You have completed:")
          .add(text)
          .line(fmt::format("You have {}.", counted(call.player().quest_points, "quest point"))));
}

void do_quest(Call& call) {
  constexpr Names<5> actions{"list", "history", "join", "leave", "progress"};
  constexpr std::array handlers{quest_list, quest_history, quest_join, quest_leave, quest_progress};
  // In CircleMUD the word only switches the quest channel.
  const bool is_switch = call.rest().empty()
                             ? call.world.lib().quests.size() == 0
                             : position_of(call.rest(), Names<2>{"on", "off"}).has_value();
  if (is_switch) return flip_preference(call.actor, Preference::questing, call.raw_word());
  if (call.rest().empty()) return quest_progress(call);
  const auto action = find_abbreviation(call.raw_word(), actions);
  action ? handlers.at (*action)(call) : call.usage();
}

}  // namespace

void add_quest_commands(Commands& commands) {
  commands.add({
      {.names = "quest",
       .who = Who::players,
       .run = do_quest,
       .usage = "list | list NUMBER | join NUMBER | progress | leave | history | on | off",
       .help =
           "Lists the quests that someone here offers, takes one on, or says how yours is going. "
           "'on' and 'off' switch the quest channel."},
  });
}

}  // namespace mudlark::realm
