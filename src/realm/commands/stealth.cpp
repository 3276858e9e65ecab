#include <algorithm>

#include "realm/actions/affects.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/paths.hpp"
#include "realm/actions/skills.hpp"
#include "realm/actions/still.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Thieves' skills.
namespace mudlark::realm {
namespace {

constexpr Coins max_coins_stolen = 1782;

bool knows(Call& call, std::string_view skill) {
  if (skill_percent(call.actor, skill) == 0) call.reply("You have not learnt how to {}.", skill);
  return skill_percent(call.actor, skill) > 0;
}

void do_hide(Call& call) {
  if (!knows(call, skill::hide)) return;
  call.reply("You make yourself as small as you can.");
  if (call.world.dice.between(1, 101) >
      skill_percent(call.actor, skill::hide) + figure(call.actor, Figure::hide_bonus))
    return;
  edit(call.actor)->innate.set(AffectFlag::hide);
}

void do_sneak(Call& call) {
  if (!knows(call, skill::sneak)) return;
  call.reply("You try to tread softly.");
  dispel(call.actor, skill::sneak);
  if (call.world.dice.between(1, 101) >
      skill_percent(call.actor, skill::sneak) + figure(call.actor, Figure::sneak_bonus))
    return;
  add_affect(
      call.actor,
      {.spell = std::string(skill::sneak), .hours = call.actor.level, .flags = {AffectFlag::sneak}},
      Stacking::replaces);
}

void do_visible(Call& call) {
  const bool was_unseen = call.actor.has(AffectFlag::invisible) || call.player().invisibility > 0;
  edit_player(call.actor)->invisibility = 0;
  reveal(call.actor);
  call.reply("{}", was_unseen ? "You let yourself be seen." : "You can be seen already.");
}

void get_caught(Call& call, const Character& victim) {
  if (victim.player && call.world.rules().player_theft == Permission::marked &&
      !call.actor.has(PlayerFlag::thief)) {
    edit_player(call.actor)->flags.set(PlayerFlag::thief);
    call.actor.tell(style::harm, "You are now marked as a thief.");
  }
  if (!victim.is_awake()) return call.reply("You fumble it, and {} stirs.", victim.name());
  Act(call.actor)
      .at(victim)
      .show({"$N catches you at it!", "You catch $n's hand in your things!",
             "$N catches $n stealing!"});
  if (victim.is_mob() && !victim.opponent) strike(call.world, victim, call.actor);
}

void steal_coins(Call& call, const Character& victim) {
  const Coins loot = std::min(victim.gold * call.world.dice.between(1, 10) / 100, max_coins_stolen);
  if (loot == 0) return call.reply("You come away with nothing but fluff.");
  edit(victim)->gold -= loot;
  edit(call.actor)->gold += loot;
  call.reply("You come away with {}.", counted(loot, "coin"));
}

void do_steal(Call& call) {
  const Character& thief = call.actor;
  if (!knows(call, skill::steal)) return;
  Selector wanted(call.word());
  const Character* victim = call.person();
  if (!victim) return;
  if (victim == &thief) return call.reply("You would only notice.");
  if (call.room().has(RoomFlag::peaceful))
    return call.reply("Nobody can bring themselves to steal here.");
  const bool is_forbidden = victim->player && call.world.rules().player_theft == Permission::never;
  if (is_forbidden && !call.world.play().crimes_may_be_tried)
    return call.reply("Players cannot rob each other in this world.");
  bool is_hopeless = victim->is_staff() || is_forbidden;
  if (!call.world.events.will_steal.allows({thief, *victim, is_hopeless})) return;

  const bool helpless = victim->position < Position::sleeping;
  if (is_hopeless) return get_caught(call, *victim);
  int roll = call.world.dice.between(1, 101) - figure(thief, Figure::steal_bonus) -
             (victim->is_awake() ? 0 : 50);
  if (wanted.is_coins()) {
    return victim->is_awake() && roll > skill_percent(thief, skill::steal)
               ? get_caught(call, *victim)
               : steal_coins(call, *victim);
  }

  std::vector<const Object*> belongings = victim->belongings();
  // What is carried comes before what is worn.
  std::ranges::rotate(belongings,
                      std::ranges::find(belongings, std::optional<Slot>(), &Object::slot));
  const std::vector<const Object*> found = select(call.actor, wanted, belongings);
  if (found.empty()) return call.reply("{} has no such thing.", victim->name());
  const Object& item = *found[0];
  if (item.slot && !helpless) return call.reply("They would notice that, even asleep.");
  if (carry_limit_for(thief, item) != CarryLimit::none)
    return call.reply("You could not carry {}.", item.name());
  roll += item.total_weight();
  if (!helpless && roll > skill_percent(thief, skill::steal)) return get_caught(call, *victim);
  // To a script, a theft is a gift that the victim did not mean to make.
  if (!call.world.events.will_give.allows({*victim, item, thief}, StillHeld(*victim, item)))
    return call.reply("You cannot get {} away.", item.name());
  call.world.move(item, thief);
  call.reply("You come away with {}.", item.name());
}

void do_track(Call& call) {
  if (!knows(call, skill::track)) return;
  const Character* quarry = call.anyone();
  if (!quarry) return;
  if (quarry->room == call.actor.room) return call.reply("The trail ends here.");
  Dice& dice = call.world.dice;
  std::optional<Direction> way;
  if (quarry->has(AffectFlag::no_track)) {
    way = std::nullopt;
  } else if (dice.between(0, 101) < skill_percent(call.actor, skill::track)) {
    way = first_step(call.room(), *quarry->room, call.world.track_through_doors);
  } else if (!call.room().exits.empty()) {
    way = dice.pick(call.room().exits).direction;
  }
  way ? call.reply("The trail leads {}.", call.world.ruleset().name_of(*way))
      : call.reply("You can find no trail.");
}

}  // namespace

void add_stealth_commands(Commands& commands) {
  commands.add({
      {.names = "hide",
       .who = Who::players,
       .position = Position::resting,
       .run = do_hide,
       .help = "A thief's skill: keeps you unseen until your next command. You cannot tell if it "
               "worked."},
      {.names = "sneak",
       .who = Who::players,
       .position = Position::standing,
       .run = do_sneak,
       .help = "A thief's skill: lets you come and go unannounced, for an hour per level."},
      {.names = "steal",
       .who = Who::players,
       .position = Position::standing,
       .run = do_steal,
       .usage = "THING from SOMEONE | coins from SOMEONE",
       .help = "A thief's skill. Light things are easier, and so are sleepers. A mob that notices "
               "will attack."},
      {.names = "track",
       .who = Who::players,
       .position = Position::standing,
       .run = do_track,
       .usage = "SOMEONE",
       .help = "A skill of thieves and warriors: finds the first step towards someone. It can be "
               "wrong."},
      {.names = "visible",
       .who = Who::players,
       .position = Position::resting,
       .run = do_visible,
       .help = "Ends your invisibility."},
  });
}

}  // namespace mudlark::realm
