#include "realm/town/quests.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/rules/growth.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

/// Rewards can complete quests, which may follow each other in a ring.
constexpr int max_reviews = 10;

void add_points(Player& player, std::int64_t points) {
  player.quest_points =
      static_cast<int>(std::clamp<std::int64_t>(player.quest_points + points, 0, 1'000'000'000));
}

void end_quest(Character& player) {
  player.player->undertaking.reset();
  player.changed();
}

void reward(Realm& realm, Character& player, const QuestRecord& quest) {
  const auto report = [&](const std::string& what) {
    player.tell(style::good, "You receive {}.", what);
  };
  add_points(*player.player, quest.points);
  if (quest.points > 0) report(counted(quest.points, "quest point"));
  if (quest.gold > 0) {
    player.add_gold(quest.gold);
    report(counted(quest.gold, "coin"));
  }
  if (quest.experience > 0 && !player.is_staff()) {
    report(with_commas(quest.experience) + " experience");
    gain_experience(player, quest.experience, realm.dice);
  }
  if (const ObjectRecord* record = realm.lib().objects.find(quest.reward)) {
    Object& prize = realm.world.create_object(*record);
    realm.world.move(prize, player);
    report(prize.name());
    trigger::load(realm, &prize);
  }
}

void advance(Realm& realm, Character& player, const QuestRecord& quest) {
  player.changed();
  if (const int left = --player.player->undertaking->remaining; left > 0) {
    return player.tell(style::notice, "{}: {} to go.", quest.name, left);
  }
  end_quest(player);
  if (!quest.repeatable) player.player->quests_done.insert(quest.vnum);
  player.send(Text().line(style::good, "Quest complete: " + quest.name).prose(quest.on_completion));
  reward(realm, player, quest);
  const QuestRecord* next = realm.lib().quests.find(quest.next);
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

bool is_served_by(const QuestRecord& quest, const Tidings::Step& step, const Room& room) {
  if (step.object != no_vnum) return quest.asks(QuestType::obtain) && step.object == quest.target;
  if (quest.asks(QuestType::reach)) return room.vnum() == quest.target;
  return quest.asks(QuestType::find) && is_in(room, quest.target);
}

}  // namespace

const QuestRecord* quest_of(const Realm& realm, const Character& character) {
  const bool has_one = character.player && character.player->undertaking;
  return has_one ? realm.lib().quests.find(character.player->undertaking->quest) : nullptr;
}

std::string objection_to(const Realm& realm, const Character& player, const QuestRecord& quest) {
  const std::set<Vnum>& done = player.player->quests_done;
  if (quest_of(realm, player))
    return "One thing at a time. Finish the quest that you are on, or leave it.";
  if (done.contains(quest.vnum) && !quest.repeatable) return "You have done that already.";
  if (player.level < quest.min_level)
    return fmt::format("Come back for that at level {}.", quest.min_level);
  if (player.level > quest.max_level) return "That is work for someone greener than you.";
  if (const QuestRecord* before = realm.lib().quests.find(quest.previous);
      before && !done.contains(before->vnum)) {
    return "There is something else to be done first: " + before->name;
  }
  const ObjectRecord* needed = realm.lib().objects.find(quest.required_object);
  const auto is_needed = [&](const Object* item) { return item->vnum() == needed->vnum; };
  if (needed && std::ranges::none_of(player.belongings(), is_needed))
    return fmt::format("For that you will need {}.", needed->name);
  return {};
}

void begin_quest(Character& player, const QuestRecord& quest) {
  player.player->undertaking = {quest.vnum, std::max(quest.quantity, 1),
                                quest.hours > 0 ? quest.hours : Undertaking::no_limit};
  player.changed();
  player.send(Text().line(style::notice, "Quest begun: " + quest.name).prose(quest.briefing));
  if (quest.hours > 0) player.tell("You have {}.", counted(quest.hours, "hour"));
}

void abandon_quest(Realm& realm, Character& player) {
  const QuestRecord& quest = *quest_of(realm, player);
  end_quest(player);
  player.send(
      Text().line(style::notice, "Quest given up: " + quest.name).prose(quest.on_abandoning));
  const int lost = std::clamp(quest.penalty, 0, std::max(player.player->quest_points, 0));
  add_points(*player.player, -lost);
  if (lost > 0) player.tell("You lose {}.", counted(lost, "quest point"));
}

void note_kill(Realm& realm, Character& killer, Vnum victim, const Room& room) {
  for (Character* member : group_here(killer)) {
    const QuestRecord* quest = member->id ? quest_of(realm, *member) : nullptr;
    if (quest && is_served_by_kill(*quest, victim, room)) advance(realm, *member, *quest);
  }
}

void note_gift(Realm& realm, Character& giver, Object& item, const Character& receiver) {
  const QuestRecord* quest = quest_of(realm, giver);
  if (!quest || !quest->asks(QuestType::deliver) || item.vnum() != quest->target) return;
  if (receiver.player || receiver.loaded_as != quest->deliver_to) return;
  realm.world.destroy(item);
  advance(realm, giver, *quest);
}

void review_quests(Realm& realm) {
  std::vector<Tidings::Step>& steps = realm.world.tidings.steps;
  for (int review = 0; review < max_reviews && !steps.empty(); ++review) {
    for (const Tidings::Step& step : std::exchange(steps, {})) {
      Character* player = step.player.get();
      const QuestRecord* quest = player ? quest_of(realm, *player) : nullptr;
      if (quest && is_served_by(*quest, step, *player->room)) advance(realm, *player, *quest);
    }
  }
  steps.clear();
}

void pass_quest_hour(Realm& realm, Character& player) {
  const QuestRecord* quest = quest_of(realm, player);
  if (!quest || player.player->undertaking->hours == Undertaking::no_limit) return;
  player.changed();
  if (--player.player->undertaking->hours > 0) return;
  end_quest(player);
  player.tell(style::notice, "Time has run out for your quest: {}", quest->name);
}

}  // namespace mudlark::realm
