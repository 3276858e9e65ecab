#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/call.hpp"
#include "realm/magic/affects.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/rules/skills.hpp"
#include "realm/town/shops.hpp"
#include "realm/world/paths.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr Coins max_coins_stolen = 1782;

bool knows(Call& call, const Skill& skill) {
  if (skill.percent(call.actor) == 0) call.reply("You have not learnt how to {}.", skill.name);
  return skill.percent(call.actor) > 0;
}

void hide(Call& call) {
  if (!knows(call, skill::hide)) return;
  call.reply("You make yourself as small as you can.");
  if (call.realm.dice.between(1, 101) >
      skill::hide.percent(call.actor) + dexterity_of(call.actor).hide)
    return;
  call.actor.innate.set(AffectFlag::hide);
  call.actor.recalculate();
}

void sneak(Call& call) {
  if (!knows(call, skill::sneak)) return;
  call.reply("You try to tread softly.");
  dispel(call.actor, skill::sneak.number);
  if (call.realm.dice.between(1, 101) >
      skill::sneak.percent(call.actor) + dexterity_of(call.actor).sneak)
    return;
  add_affect(
      call.actor,
      {.spell = skill::sneak.number, .hours = call.actor.level, .flags = {AffectFlag::sneak}},
      Stacking::replaces);
}

void visible(Call& call) {
  const bool was_unseen = call.actor.has(AffectFlag::invisible) || call.player().invisibility > 0;
  call.player().invisibility = 0;
  call.actor.changed();
  reveal(call.actor);
  call.reply("{}", was_unseen ? "You let yourself be seen." : "You can be seen already.");
}

void get_caught(Call& call, Character& victim) {
  if (!victim.is_awake()) return call.reply("You fumble it, and {} stirs.", victim.name());
  Scene(call.actor)
      .at(victim)
      .show({"$N catches you at it!", "You catch $n's hand in your things!",
             "$N catches $n stealing!"});
  if (victim.is_mob() && !victim.opponent) strike(call.realm, victim, call.actor);
}

void steal_coins(Call& call, Character& victim) {
  const Coins loot = std::min(victim.gold * call.realm.dice.between(1, 10) / 100, max_coins_stolen);
  if (loot == 0) return call.reply("You come away with nothing but fluff.");
  victim.add_gold(-loot);
  call.actor.add_gold(loot);
  call.reply("You come away with {}.", counted(loot, "coin"));
}

void steal(Call& call) {
  Character& thief = call.actor;
  if (!knows(call, skill::steal)) return;
  Wanted wanted(call.word());
  Character* victim = call.person();
  if (!victim) return;
  if (victim == &thief) return call.reply("You would only notice.");
  if (call.room().has(RoomFlag::peaceful))
    return call.reply("Nobody can bring themselves to steal here.");
  if (keeper_in(call.realm, call.room()))
    return call.reply("The shopkeeper is watching your hands.");

  const bool helpless = victim->position < sleeping;
  const bool beyond_reach = victim->is_staff() || shop_kept_by(call.realm, *victim) != nullptr ||
                            (victim->player && !call.realm.rules().player_killing);
  if (beyond_reach) return get_caught(call, *victim);
  int roll =
      call.realm.dice.between(1, 101) - dexterity_of(thief).steal - (victim->is_awake() ? 0 : 50);
  if (wanted.is_coins()) {
    return victim->is_awake() && roll > skill::steal.percent(thief) ? get_caught(call, *victim)
                                                                    : steal_coins(call, *victim);
  }

  std::vector<Object*> belongings = victim->belongings();
  // What is carried comes before what is worn.
  std::ranges::rotate(belongings,
                      std::ranges::find(belongings, std::optional<Slot>(), &Object::slot));
  const std::vector<Object*> found = call.select(wanted, belongings);
  if (found.empty()) return call.reply("{} has no such thing.", victim->name());
  Object& item = *found[0];
  if (item.slot && !helpless) return call.reply("They would notice that, even asleep.");
  if (burden_of(thief, item) != Burden::bearable)
    return call.reply("You could not carry {}.", item.name());
  roll += item.total_weight();
  if (!helpless && roll > skill::steal.percent(thief)) return get_caught(call, *victim);
  call.world.move(item, thief);
  call.reply("You come away with {}.", item.name());
}

void track(Call& call) {
  if (!knows(call, skill::track)) return;
  const Character* quarry = call.anyone();
  if (!quarry) return;
  if (quarry->room == call.actor.room) return call.reply("The trail ends here.");
  Dice& dice = call.realm.dice;
  std::optional<Direction> way;
  if (quarry->has(AffectFlag::no_track)) {
    way = std::nullopt;
  } else if (dice.between(0, 101) < skill::track.percent(call.actor)) {
    way = first_step(call.room(), *quarry->room, call.realm.track_through_doors);
  } else if (!call.room().exits.empty()) {
    way = dice.pick(call.room().exits).direction;
  }
  way ? call.reply("The trail leads {}.", name_of(*way)) : call.reply("You can find no trail.");
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"hide", Who::players, resting, hide, "",
   "A thief's skill: keeps you unseen until your next command. You cannot tell if it worked."},
  {"sneak", Who::players, standing, sneak, "",
   "A thief's skill: lets you come and go unannounced, for an hour per level."},
  {"steal", Who::players, standing, steal, "THING from SOMEONE | coins from SOMEONE",
   "A thief's skill. Light things are easier, and so are sleepers. A mob that notices will attack."},
  {"track", Who::players, standing, track, "SOMEONE",
   "A skill of thieves and warriors: finds the first step towards someone. It can be wrong."},
  {"visible", Who::players, resting, visible, "", "Ends your invisibility."},
});
// clang-format on

}  // namespace

std::span<const Verb> stealth_verbs() { return verbs; }

}  // namespace mudlark::realm
