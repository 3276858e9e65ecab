#include "realm/features/quests/quests.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/levels.hpp"

namespace mudlark::realm {
namespace {

/// Rewards can complete quests, which may follow each other in a ring.
constexpr int max_reviews = 10;

void add_points(const Character& player, std::int64_t points) {
  edit_player(player)->quest_points = static_cast<int>(
      std::clamp<std::int64_t>(player.player->quest_points + points, 0, 1'000'000'000));
}

void end_quest(const Character& player) { edit_player(player)->quest.reset(); }

void reward(World& world, const Character& player, const QuestRecord& quest) {
  const auto report = [&](const std::string& what) {
    player.tell(style::good, "You receive {}.", what);
  };
  const int points = world.happy_hour.quest_points_for(quest.points);
  const Coins gold = world.happy_hour.gold_for(quest.gold);
  const std::int64_t experience = world.happy_hour.experience_for(quest.experience);
  add_points(player, points);
  if (points > 0) report(counted(points, "quest point"));
  if (gold > 0) {
    edit(player)->gold += gold;
    report(counted(gold, "coin"));
  }
  if (experience > 0 && !player.is_staff()) {
    report(with_commas(experience) + " experience");
    gain_experience(player, experience);
  }
  if (const ObjectRecord* record = world.lib().objects.find(quest.reward)) {
    const Object& prize = world.create_object(*record);
    world.move(prize, player);
    report(prize.name());
    world.events.did_load.announce({&prize});
  }
}

void advance_quest(World& world, const Character& player, const QuestRecord& quest) {
  if (const int left = --edit_player(player)->quest->remaining; left > 0) {
    return player.tell(style::notice, "{}: {} to go.", quest.name, left);
  }
  end_quest(player);
  if (!quest.repeatable) edit_player(player)->quests_done.insert(quest.vnum);
  player.send(Text().line(style::good, "Quest complete: " + quest.name).prose(quest.on_completion));
  reward(world, player, quest);
  const QuestRecord* next = world.lib().quests.find(quest.next);
  if (next && next != &quest && !player.player->quests_done.contains(next->vnum))
    begin_quest(player, *next);
}

bool is_in(const Room& room, Vnum mob) {
  return room.people.find(
             [&](const Character& one) { return one.is_mob() && one.loaded_as == mob; }) != nullptr;
}

bool is_served_by_kill(const QuestRecord& quest, Vnum victim, const Room& room) {
  const auto has_other_than = [&](Vnum spared) {
    return room.people.find([&](const Character& one) {
      return one.is_mob() && !one.master() && one.loaded_as != spared;
    });
  };
  if (quest.asks(QuestType::kill)) return victim == quest.target;
  if (quest.asks(QuestType::rescue))
    return victim != quest.target && is_in(room, quest.target) && !has_other_than(quest.target);
  return quest.asks(QuestType::clear) && room.vnum() == quest.target && !has_other_than(no_vnum);
}

/// A player who is on a quest has come by an object or, with none, arrived somewhere.
struct QuestStep {
  Id<const Character> player;
  Vnum object = no_vnum;
};

bool is_served_by(const QuestRecord& quest, const QuestStep& step, const Room& room) {
  if (step.object != no_vnum) return quest.asks(QuestType::obtain) && step.object == quest.target;
  if (quest.asks(QuestType::reach)) return room.vnum() == quest.target;
  return quest.asks(QuestType::find) && is_in(room, quest.target);
}

void note_kill(const event::Kill& kill, World& world) {
  const auto& [killer, victim, room] = kill;
  for (const Character* member : group_of(killer)) {
    const QuestRecord* quest = member->id ? quest_of(world, *member) : nullptr;
    if (!quest) continue;
    const bool is_near = member->room == killer.room ||
                         (quest->asks(QuestType::kill) && member->room->zone == room.zone);
    if (is_near && is_served_by_kill(*quest, victim, room)) advance_quest(world, *member, *quest);
  }
}

void note_gift(const event::Gift& gift, World& world) {
  const auto& [giver, item, receiver] = gift;
  const QuestRecord* quest = quest_of(world, giver);
  if (!quest || !quest->asks(QuestType::deliver) || item.vnum() != quest->target) return;
  if (receiver.player || receiver.loaded_as != quest->deliver_to) return;
  world.destroy(item);
  advance_quest(world, giver, *quest);
}

void review_quests(World& world, std::vector<QuestStep>& steps) {
  for (int review = 0; review < max_reviews && !steps.empty(); ++review) {
    for (const QuestStep& step : std::exchange(steps, {})) {
      const Character* player = step.player.get();
      const QuestRecord* quest = player ? quest_of(world, *player) : nullptr;
      if (quest && is_served_by(*quest, step, *player->room)) advance_quest(world, *player, *quest);
    }
  }
  steps.clear();
}

void pass_quest_hour(const event::Someone& hour, World& world) {
  const Character& player = hour.actor;
  const QuestRecord* quest = quest_of(world, player);
  if (!quest || player.player->quest->hours == ActiveQuest::no_limit) return;
  if (--edit_player(player)->quest->hours > 0) return;
  end_quest(player);
  player.tell(style::notice, "Time has run out for your quest: {}", quest->name);
}

}  // namespace

const QuestRecord* quest_of(const World& world, const Character& character) {
  const bool has_one = character.player && character.player->quest;
  return has_one ? world.lib().quests.find(character.player->quest->quest) : nullptr;
}

std::string objection_to(const World& world, const Character& player, const QuestRecord& quest) {
  const std::set<Vnum>& done = player.player->quests_done;
  if (quest_of(world, player))
    return "One thing at a time. Finish the quest that you are on, or leave it.";
  if (done.contains(quest.vnum) && !quest.repeatable) return "You have done that already.";
  if (player.level < quest.min_level)
    return fmt::format("Come back for that at level {}.", quest.min_level);
  if (player.level > quest.max_level) return "That is work for someone greener than you.";
  if (const QuestRecord* before = world.lib().quests.find(quest.previous);
      before && !done.contains(before->vnum)) {
    return "There is something else to be done first: " + before->name;
  }
  const ObjectRecord* needed = world.lib().objects.find(quest.required_object);
  const auto is_needed = [&](const Object* item) { return item->vnum() == needed->vnum; };
  if (needed && std::ranges::none_of(player.belongings(), is_needed))
    return fmt::format("For that you will need {}.", needed->name);
  return {};
}

void begin_quest(const Character& player, const QuestRecord& quest) {
  edit_player(player)->quest = {quest.vnum, std::max(quest.quantity, 1),
                                quest.hours > 0 ? quest.hours : ActiveQuest::no_limit};
  player.send(Text().line(style::notice, "Quest begun: " + quest.name).prose(quest.briefing));
  if (quest.hours > 0) player.tell("You have {}.", counted(quest.hours, "hour"));
}

void abandon_quest(World& world, const Character& player) {
  const QuestRecord& quest = *quest_of(world, player);
  end_quest(player);
  player.send(
      Text().line(style::notice, "Quest given up: " + quest.name).prose(quest.on_abandoning));
  const int lost = std::clamp(quest.penalty, 0, std::max(player.player->quest_points, 0));
  add_points(player, -lost);
  if (lost > 0) player.tell("You lose {}.", counted(lost, "quest point"));
}

void listen_for_quests(World& world) {
  Events& events = world.events;
  events.did_kill.listen(with(note_kill, world));
  events.did_give.listen(with(note_gift, world));
  events.did_live_hour.listen(with(pass_quest_hour, world));

  // Moves come in the middle of a change, so they are answered when the turn ends.
  const auto steps = std::make_shared<std::vector<QuestStep>>();
  const auto note = [&world, steps](const Character& mover, Vnum object) {
    // What a player is loaded with, before they are anywhere, is no find.
    if (!mover.player || !mover.player->quest || !mover.room) return;
    world.undo.truncate_on_undo(*steps);
    steps->push_back({mover.id, object});
  };
  events.did_move.listen([note](const event::Someone& move) { note(move.actor, no_vnum); });
  events.did_acquire.listen([note](const event::Handling& find) {
    if (!find.item.own_record) note(find.actor, find.item.vnum());
  });
  events.turn_ending.listen(
      [&world, steps](const event::Nothing&) { review_quests(world, *steps); });
}

}  // namespace mudlark::realm
