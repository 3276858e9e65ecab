// The commands that move people, hurt them and make them act.

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/combat/fight.hpp"
#include "realm/scripts/order.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using Range = Viewpoint::Range;
constexpr Flags<TriggerOwner> mobs{TriggerOwner::mob};

void set_down(Realm& realm, Character& traveller, Room& to) {
  // Someone who has drifted out of the world comes back to where the script would have put them.
  if (Player* player = traveller.player.get(); player && player->away_from != no_vnum) {
    player->away_from = to.vnum();
    return traveller.drifted();
  }
  realm.world.move(traveller, to);
  trigger::room_admits(realm, traveller, std::nullopt);
}

void teleport(Order& order) {
  const std::vector<Id<Character>> travellers = order.take_victims();
  Room* to = travellers.empty() ? nullptr : order.take_room();
  if (!to) return;
  for (const Id<Character> traveller : travellers) {
    if (traveller) set_down(order.realm, *traveller.get(), *to);
  }
}

void go_to(Order& order) {
  if (Room* to = order.take_room()) set_down(order.realm, order.mob(), *to);
}

void force(Order& order) {
  for (const Id<Character> victim : order.take_victims()) {
    if (victim && !order.realm.scripts.is_spent()) order.compel(*victim.get());
  }
}

/// A mob must really go there to use the game's commands, but its fights wait for it.
void visit(Order& order, Character& mob, Room& room) {
  Room& home = *mob.room;
  std::vector<std::pair<Id<Character>, Id<Character>>> fights;
  for (const Character& one : home.people) {
    if (one.opponent && (&one == &mob || one.opponent == mob.id))
      fights.emplace_back(one.id, one.opponent);
  }
  order.world.move(mob, room);
  order.pass_on(&mob, room);
  if (mob.room != &room) return;
  order.world.move(mob, home);
  for (const auto& [fighter, foe] : fights) {
    if (fighter && foe && fighter.get()->room == foe.get()->room)
      start_fighting(order.realm, *fighter.get(), *foe.get());
  }
}

void at(Order& order) {
  Room* room = order.take_room();
  if (!room) return;
  Character* mob = order.self.character();
  mob && mob->room != room ? visit(order, *mob, *room) : order.pass_on(order.self, *room);
}

void damage(Order& order) {
  constexpr std::int64_t max = 1'000'000'000;
  Character* victim =
      order.take_character(order.self.character() ? Range::nearby : Range::anywhere);
  if (!victim) return;
  if (order.rest().empty()) return order.misused();
  wound(order.realm, *victim, static_cast<int>(std::clamp(dg::number_in(order.rest()), -max, max)));
}

void attack(Order& order) {
  Character& mob = order.mob();
  Character* victim = order.take_character();
  if (!victim || victim == &mob || victim->room != mob.room || is_exempt(*victim)) return;
  if (!mob.opponent && mob.position > Position::stunned) strike(order.realm, mob, *victim);
}

void hunt(Order& order) {
  if (const Character* quarry = order.take_character(Range::anywhere))
    order.world.script_for(order.self).quarry = quarry->id;
}

void follow(Order& order) {
  Character& mob = order.mob();
  Character* leader = order.take_character();
  if (!leader || leader == mob.leader.get()) return;
  if (leader == &mob) return stop_following(mob);
  if (!would_circle(mob, *leader)) attach_follower(mob, *leader);
}

void remember(Order& order) {
  const Character* someone = order.take_character(Range::anywhere);
  if (!someone) return;
  auto& memories = order.world.script_for(order.self).memories;
  if (memories.size() >= script_limit::attachments) memories.erase(memories.begin());
  memories.push_back({order.realm.scripts.id_of(someone), undisguised(order.rest())});
}

void forget(Order& order) {
  const Character* someone = order.take_character(Range::anywhere);
  if (!someone) return;
  std::erase_if(order.world.script_for(order.self).memories,
                [&](const Script::Memory& memory) { return memory.serial == someone->serial; });
}

// clang-format off
constexpr auto commands = std::to_array<ScriptCommand>({
  {"force", any_owner, force, "WHO COMMAND"},
  {"teleport", any_owner, teleport, "WHO ROOM"},
  {"at", any_owner, at, "ROOM COMMAND"},
  {"damage", any_owner, damage, "WHO AMOUNT"},
  {"goto", mobs, go_to, "ROOM"},
  {"kill", mobs, attack, "WHO"},
  {"hunt", mobs, hunt, "WHO"},
  {"follow", mobs, follow, "WHO"},
  {"remember", mobs, remember, "WHO, and perhaps COMMAND"},
  {"forget", mobs, forget, "WHO"},
});
// clang-format on

}  // namespace

std::span<const ScriptCommand> script_deeds() { return commands; }

}  // namespace mudlark::realm
