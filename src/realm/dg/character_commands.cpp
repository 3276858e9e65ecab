// The commands that move people, hurt them and make them act.

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/sight.hpp"
#include "realm/combat/fight.hpp"
#include "realm/dg/script_call.hpp"
#include "realm/dg/triggers.hpp"

namespace mudlark::realm {
namespace {

void set_down(ScriptEngine& engine, const Character& traveller, const Room& to) {
  if (move_by_script(traveller, to)) trigger::room_admits(engine, traveller, std::nullopt);
}

void dg_teleport(ScriptCall& call) {
  const bool is_everyone = iequals(ScriptCall(call).word(), "all");
  std::vector<Id<const Character>> travellers = call.take_victims();
  if (is_everyone && call.self.character()) travellers.push_back(call.mob().id);
  const Room* to = travellers.empty() ? nullptr : call.take_room();
  if (!to) return;
  for (const Id<const Character> traveller : travellers) {
    if (traveller) set_down(call.engine, *traveller.get(), *to);
  }
}

void dg_goto(ScriptCall& call) {
  if (const Room* to = call.take_room()) set_down(call.engine, call.mob(), *to);
}

void dg_force(ScriptCall& call) {
  // A mob's `all` reaches only the players whom it can see, and who are below it.
  const Character* mob = iequals(ScriptCall(call).word(), "all") ? call.self.character() : nullptr;
  const auto is_reached = [&](const Character& one) {
    return !mob || (one.player && one.level < mob->level && can_see(*mob, one));
  };
  for (const Id<const Character> victim : call.take_victims()) {
    if (victim && is_reached(*victim.get()) && !call.engine.is_spent()) call.compel(*victim.get());
  }
}

/// A mob must really go there to use the game's commands, but its fights wait for it.
void do_elsewhere(ScriptCall& call, const Character& mob, const Room& room) {
  const Room& home = *mob.room;
  std::vector<std::pair<Id<const Character>, Id<const Character>>> fights;
  for (const Character& one : home.people) {
    if (one.opponent && (&one == &mob || one.opponent == mob.id))
      fights.emplace_back(one.id, one.opponent);
  }
  call.world.move(mob, room);
  call.pass_on(&mob, room);
  if (mob.room != &room) return;
  call.world.move(mob, home);
  for (const auto& [fighter, foe] : fights) {
    if (fighter && foe && fighter.get()->room == foe.get()->room)
      start_fighting(call.world, *fighter.get(), *foe.get());
  }
}

void dg_at(ScriptCall& call) {
  const Room* room = call.take_room();
  if (!room) return;
  const Character* mob = call.self.character();
  mob && mob->room != room ? do_elsewhere(call, *mob, *room) : call.pass_on(call.self, *room);
}

void dg_damage(ScriptCall& call) {
  constexpr std::int64_t max = 1'000'000'000;
  const Character* victim =
      call.take_character(call.self.character() ? SearchRange::nearby : SearchRange::anywhere);
  if (!victim) return;
  if (call.rest().empty()) return call.misused();
  change_health(call.world, *victim,
                static_cast<int>(std::clamp(dg::number_in(call.rest()), -max, max)));
}

void dg_kill(ScriptCall& call) {
  const Character& mob = call.mob();
  const Character* victim = call.take_character();
  if (!victim || victim == &mob || victim->room != mob.room || is_exempt(*victim)) return;
  if (!mob.opponent && mob.position > Position::stunned) strike(call.world, mob, *victim);
}

void dg_hunt(ScriptCall& call) {
  if (const Character* quarry = call.take_character(SearchRange::anywhere))
    edit(call.world.script_for(call.self))->hunting = quarry->id;
}

void dg_follow(ScriptCall& call) {
  const Character& mob = call.mob();
  const Character* leader = call.take_character();
  if (!leader || leader == mob.leader.get()) return;
  if (leader == &mob) return stop_following(mob);
  if (!would_circle(mob, *leader)) attach_follower(mob, *leader);
}

void dg_remember(ScriptCall& call) {
  const Character* someone = call.take_character(SearchRange::anywhere);
  if (!someone) return;
  const auto script = edit(call.world.script_for(call.self));
  auto& memories = script->memories;
  if (memories.size() >= script_limit::attachments) memories.erase(memories.begin());
  memories.push_back({call.engine.id_of(someone), unescape_percent(call.rest())});
}

void dg_forget(ScriptCall& call) {
  const Character* someone = call.take_character(SearchRange::anywhere);
  if (!someone) return;
  std::erase_if(edit(call.world.script_for(call.self))->memories,
                [&](const Script::Memory& memory) { return memory.serial == someone->serial; });
}

}  // namespace

std::span<const ScriptCommand> script_character_commands() {
  static constexpr auto commands = std::to_array<ScriptCommand>({
      {.name = "force", .owners = any_owner, .run = dg_force, .usage = "WHO COMMAND"},
      {.name = "teleport", .owners = any_owner, .run = dg_teleport, .usage = "WHO ROOM"},
      {.name = "at", .owners = any_owner, .run = dg_at, .usage = "ROOM COMMAND"},
      {.name = "damage", .owners = any_owner, .run = dg_damage, .usage = "WHO AMOUNT"},
      {.name = "goto", .owners = {TriggerOwner::mob}, .run = dg_goto, .usage = "ROOM"},
      {.name = "kill", .owners = {TriggerOwner::mob}, .run = dg_kill, .usage = "WHO"},
      {.name = "hunt", .owners = {TriggerOwner::mob}, .run = dg_hunt, .usage = "WHO"},
      {.name = "follow", .owners = {TriggerOwner::mob}, .run = dg_follow, .usage = "WHO"},
      {.name = "remember",
       .owners = {TriggerOwner::mob},
       .run = dg_remember,
       .usage = "WHO, and perhaps COMMAND"},
      {.name = "forget", .owners = {TriggerOwner::mob}, .run = dg_forget, .usage = "WHO"},
  });
  return commands;
}

}  // namespace mudlark::realm
