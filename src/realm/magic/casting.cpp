#include "realm/magic/casting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/combat/fight.hpp"
#include "realm/rules/saves.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

using Trait = Spell::Trait;

/// The level of a wand or staff whose record gives none.
constexpr int default_item_level = 12;

void utter(const Character& caster, const Spell& spell, const SpellTarget& target) {
  Scene scene(caster);
  scene.saying(spell.skill.name);
  std::string_view gesture = "$n";
  if (target.character && target.character != &caster && target.character->room == caster.room) {
    scene.at(*target.character);
    gesture = "$n points at $N and";
  }
  for (const Character& witness : caster.room->people) {
    if (&witness == &caster) continue;
    const bool understands = witness.player && spell.skill.level_for(witness) < Skill::never;
    scene.to(
        witness,
        fmt::format("{} {}", &witness == target.character ? "$n points at you and" : gesture,
                    understands ? "speaks the words of $T." : "speaks words that hurt to hear."));
  }
}

void announce_use(const Character& user, const Object& item, const SpellTarget& target) {
  Scene scene(user);
  scene.with(item);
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
    scene.and_with(*target.object);
    own = "You point $p at $P.";
    seen = "$n points $p at $P.";
  } else if (target.character == &user) {
    own = "You turn $p on yourself.";
  } else if (target.character) {
    scene.at(*target.character).to_target("$n points $p at you.");
    own = "You point $p at $N.";
    seen = "$n points $p at $N.";
  }
  scene.to_actor(own).to_room(item.record->action.empty() ? seen : trim(item.record->action));
}

void use_charge(Realm& realm, Character& user, Object& item, const SpellTarget& target, int level) {
  const Spell* spell = spell_numbered(item.values[3]);
  if (item.charges() <= 0 || !spell) return user.tell("It is spent. Nothing happens.");
  --item.charges();
  realm.world.changed(item);
  if (item.is(ItemType::wand) || !spell->takes_character()) {
    take_effect({realm, *spell, user, target, level, Stat::save_rod});
    return;
  }
  const Room* room = user.room;
  for (Character& other : room->people.snapshot()) {
    if (&other == &user || other.room != room || user.room != room) continue;
    if (!take_effect({realm, *spell, user, {&other}, level, Stat::save_rod})) return;
  }
}

}  // namespace

bool magic_works_here(const Character& caster, const Spell& spell) {
  if (caster.room->has(RoomFlag::no_magic)) {
    caster.tell("The magic drains away. It does not work here.");
    return false;
  }
  if (caster.room->has(RoomFlag::peaceful) && spell.is(Trait::violent)) {
    caster.tell("The calm of this place smothers the spell.");
    return false;
  }
  return true;
}

bool take_effect(const Casting& casting) {
  const Spell& spell = casting.spell;
  if (!trigger::allows_spell(casting) || !magic_works_here(casting.caster, spell)) return false;
  Casting aimed = casting;
  if (!spell.takes_character()) aimed.target.character = nullptr;
  if (!spell.takes_object()) aimed.target.object = nullptr;
  Character* victim = aimed.target.character;
  if ((spell.takes_character() || spell.takes_object()) && !victim && !aimed.target.object) {
    fizzle(casting);
    return true;
  }
  const bool hostile = spell.is(Trait::violent) && victim != nullptr && victim != &casting.caster;
  if (hostile && !may_attack(casting.realm, casting.caster, *victim)) return true;
  spell.effect(aimed);
  return true;
}

void cast(Realm& realm, Character& caster, const Spell& spell, SpellTarget target) {
  caster.tell("You cast {}.", spell.skill.name);
  utter(caster, spell, target);
  take_effect({realm, spell, caster, target, caster.level, Stat::save_spell});
}

void use_magic_item(Realm& realm, Character& user, Object& item, SpellTarget target) {
  announce_use(user, item, target);
  lag(realm, user, round_length);
  const int level = std::clamp(item.values[0], 0, 1000);
  if (item.has_charges())
    return use_charge(realm, user, item, target, level == 0 ? default_item_level : level);

  // It goes first, so that a spell that kills the user does not leave it in the corpse.
  const std::array<int, 4> values = item.values;
  realm.world.destroy(item);
  for (const int number : std::span(values).last(3)) {
    const Spell* spell = spell_numbered(number);
    const bool target_gone = (target.character != nullptr &&
                              (!target.character->id || target.character->room != user.room)) ||
                             (target.object != nullptr && !target.object->id);
    if (!spell || target_gone || !user.id ||
        !take_effect({realm, *spell, user, target, level, Stat::save_rod}))
      return;
  }
}

bool resists(const Casting& casting, const Character& victim, Stat save) {
  return casting.realm.dice.between(0, 99) > saving_target(victim, save, casting.caster);
}

bool resists(const Casting& casting) { return resists(casting, casting.victim(), casting.save); }

void fizzle(const Casting& casting) { casting.caster.tell("Nothing comes of it."); }

}  // namespace mudlark::realm
