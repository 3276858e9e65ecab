#include "realm/magic/casting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/still.hpp"
#include "realm/combat/fight.hpp"

namespace mudlark::realm {
namespace {

/// The level of a wand or staff whose record gives none.
constexpr int default_item_level = 12;

void utter(const Character& caster, const Spell& spell, const SpellTarget& target) {
  Act act(caster);
  act.saying(spell.name);
  std::string_view gesture = "$n";
  if (target.character && target.character != &caster && target.character->room == caster.room) {
    act.at(*target.character);
    gesture = "$n points at $N and";
  }
  for (const Character& witness : caster.room->people) {
    if (&witness == &caster) continue;
    const bool understands = level_to_learn(witness, spell.id).has_value();
    act.to(
        witness,
        fmt::format("{} {}", &witness == target.character ? "$n points at you and" : gesture,
                    understands ? "speaks the words of $T." : "speaks words that hurt to hear."));
  }
}

void announce_use(const Character& user, const Object& item, const SpellTarget& target) {
  Act act(user);
  act.with(item);
  std::string_view own = "You point $p at nothing in particular.";
  std::string_view seen = "$n waves $p about.";
  if (item.is(ItemType::potion)) {
    own = "You drink down $p.";
    seen = "$n drinks down $p.";
  } else if (item.is(ItemType::scroll)) {
    own = "You read out $p, and it crumbles.";
    seen = "$n reads out $p.";
  } else if (item.is(ItemType::staff)) {
    own = "You strike the ground with $p.";
    seen = "$n strikes the ground with $p.";
  } else if (target.object) {
    act.and_with(*target.object);
    own = "You point $p at $P.";
    seen = "$n points $p at $P.";
  } else if (target.character == &user) {
    own = "You turn $p on yourself.";
  } else if (target.character) {
    act.at(*target.character).to_target("$n points $p at you.");
    own = "You point $p at $N.";
    seen = "$n points $p at $N.";
  }
  act.to_actor(own).to_room(item.record->action.empty() ? seen : trim(item.record->action));
}

void use_charge(World& world, const Character& user, const Object& item, const SpellTarget& target,
                int level) {
  const Spell* spell = world.ruleset().spell_numbered(item.values[3]);
  if (item.charges() <= 0 || !spell) return user.tell("It is spent. Nothing happens.");
  --edit(item)->charges();
  const Room* room = user.room;
  if (item.is(ItemType::wand) || !spell->takes_character()) {
    // A staff's attack on the whole room comes once for each person in it.
    int times = item.is(ItemType::staff) && spell->is_violent ? room->people.size() : 1;
    while (times-- > 0 && user.room == room) {
      if (!take_effect({world, *spell, user, target, level, Stat::save_rod})) return;
    }
    return;
  }
  for (const Character& other : room->people.snapshot()) {
    if (&other == &user || other.room != room || user.room != room) continue;
    if (!take_effect({world, *spell, user, {&other}, level, Stat::save_rod})) return;
  }
}

}  // namespace

bool magic_works_here(const Character& caster, const Spell& spell) {
  if (caster.room->has(RoomFlag::no_magic)) {
    caster.tell("The magic drains away. It does not work here.");
    return false;
  }
  if (caster.room->has(RoomFlag::peaceful) && spell.is_violent) {
    caster.tell("The calm of this place smothers the spell.");
    return false;
  }
  return true;
}

bool take_effect(const Casting& casting) {
  const Spell& spell = casting.spell;
  const event::Cast cast{casting.caster, casting.target.character, casting.target.object, spell};
  if (!casting.world.events.will_cast.allows(cast, StillThere(casting.caster)) ||
      !magic_works_here(casting.caster, spell))
    return false;
  Casting aimed = casting;
  if (!spell.takes_character()) aimed.target.character = nullptr;
  if (!spell.takes_object()) aimed.target.object = nullptr;
  const Character* victim = aimed.target.character;
  if ((spell.takes_character() || spell.takes_object()) && !victim && !aimed.target.object) {
    fail_spell(casting);
    return true;
  }
  if (victim && victim != &casting.caster && victim->flags.has(MobFlag::no_kill)) {
    Act(casting.caster).at(*victim).to_actor("The spell slides off $N.");
    return false;
  }
  const bool hostile = spell.is_violent && victim != nullptr && victim != &casting.caster;
  if (hostile && !may_attack(casting.world, casting.caster, *victim)) return true;
  apply_effects(aimed);
  return true;
}

bool cast(World& world, const Character& caster, const Spell& spell, SpellTarget target) {
  caster.tell("You cast {}.", spell.name);
  utter(caster, spell, target);
  return take_effect({world, spell, caster, target, caster.level, Stat::save_spell});
}

void use_magic_item(World& world, const Character& user, const Object& item, SpellTarget target) {
  announce_use(user, item, target);
  lag(world, user, round_length);
  const int level = std::clamp(item.values[0], 0, 1000);
  if (item.has_charges())
    return use_charge(world, user, item, target, level == 0 ? default_item_level : level);

  // It goes first, so that a spell that kills the user does not leave it in the corpse.
  const std::array<int, 4> values = item.values;
  world.destroy(item);
  for (const int number : std::span(values).last(3)) {
    const Spell* spell = world.ruleset().spell_numbered(number);
    const bool target_gone = (target.character != nullptr &&
                              (!target.character->id || target.character->room != user.room)) ||
                             (target.object != nullptr && !target.object->id);
    if (!spell || target_gone || !user.id ||
        !take_effect({world, *spell, user, target, level, Stat::save_rod}))
      return;
  }
}

}  // namespace mudlark::realm
