#include "realm/magic/effects.hpp"

#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/magic/procedures.hpp"

namespace mudlark::realm {
namespace {

constexpr int max_affect_number = 30'000;

int amount_of(const Casting& casting, const Formula& formula) {
  return formula::whole(evaluate(formula, casting.caster,
                                 {.other = &casting.victim(),
                                  .spell_level = casting.level,
                                  .save = casting.spell.save.value_or(casting.save)}));
}

int amount_of(const Casting& casting, const std::optional<Formula>& formula) {
  return formula ? amount_of(casting, *formula) : 0;
}

void tell_effect(const Casting& casting) {
  Act(casting.victim()).to_actor(casting.spell.to_target).to_room(casting.spell.to_room);
}

/// Takes an ingredient from what the caster carries, or says that it is missing.
bool use_up(const Casting& casting, Vnum ingredient) {
  const Character& caster = casting.caster;
  const Object* item =
      caster.inventory.find([&](const Object& one) { return one.vnum() == ingredient; });
  if (item) {
    Act(caster).with(*item).to_actor("The spell uses up $p.");
    spill(casting.world, *item);
  } else if (const ObjectRecord* record = casting.world.lib().objects.find(ingredient)) {
    caster.tell("The spell needs {}.", record->name);
  } else {
    fail_spell(casting);
  }
  return item != nullptr;
}

void restore_points(const Casting& casting) {
  const Spell& spell = casting.spell;
  const Character& patient = casting.victim();
  const auto gain = [&](const auto& formula) { return std::max(amount_of(casting, formula), 0); };
  recover(patient, {gain(spell.heals), gain(spell.gives_mana), gain(spell.gives_moves)});
  if (spell.to_target.empty())
    patient.tell(style::good, "Warmth spreads through {}.", spell.heals ? "your wounds" : "you");
  if (&patient != &casting.caster)
    Act(casting.caster).at(patient).to_actor("$N looks the better for it.");
}

/// Returns whether there was anything to cure.
bool cure(const Casting& casting) {
  bool is_cured = false;
  for (const std::string& ailment : casting.spell.cures)
    is_cured |= dispel(casting.victim(), ailment);
  if (is_cured) Act(casting.victim()).to_actor(casting.spell.when_cured);
  return is_cured;
}

bool create_item(const Casting& casting) {
  const ObjectRecord* record = casting.world.lib().objects.find(casting.spell.creates);
  if (record) hand_to_caster(casting, casting.world.create_object(*record));
  return record != nullptr;
}

/// Returns whether the spell took.
bool apply_listed_effects(const Casting& casting) {
  const Spell& spell = casting.spell;
  const bool restores = spell.heals || spell.gives_mana || spell.gives_moves;
  if (spell.damage) {
    if (!spell.affect) tell_effect(casting);
    if (inflict(casting, casting.victim()) == Fate::died) return false;
  }
  if (restores) restore_points(casting);
  const bool only_cures = !spell.cures.empty() && !spell.damage && !restores && !spell.affect;
  if ((!cure(casting) && only_cures) || (spell.creates != no_vnum && !create_item(casting))) {
    fail_spell(casting);
    return false;
  }
  if (spell.affect && !lay_affect(casting)) return false;
  if (spell.summons != no_vnum) {
    const Character* servant = raise_servant(casting);
    if (!servant) return false;
    Act(casting.caster)
        .at(*servant)
        .to_actor("$N answers your call.")
        .to_room("$N appears beside $n.");
  }
  if (!spell.affect && !spell.damage) tell_effect(casting);
  return true;
}

void affect_one(const Casting& casting) {
  const Spell& spell = casting.spell;
  const bool is_one_of_many = spell.area != Spell::Area::none;
  if (const Object* item = casting.target.object) {
    if (spell.on_item) run_procedure(casting, *spell.on_item, *item);
  } else if (amount_of(casting, spell.fails) != 0) {
    return is_one_of_many ? void() : fail_spell(casting);
  } else if (amount_of(casting, spell.immune) != 0) {
    return is_one_of_many ? void() : tell_resisted(casting);
  } else if (spell.procedure) {
    run_procedure(casting, *spell.procedure);
  } else if (!apply_listed_effects(casting)) {
    return;
  }
  casting.world.events.did_cast.announce({casting.caster, casting.target.character,
                                          casting.target.object, spell, casting.level,
                                          casting.target.words});
}

/// A player's attack on a room spares other players, and creatures under a charm.
bool is_spared(const Casting& casting, const Character& other) {
  const Character& caster = casting.caster;
  if (!casting.spell.is_violent) return false;
  if (&other == &caster || other.is_staff()) return true;
  if (!caster.player && !caster.master()) return false;
  if (other.is_mob()) return other.master() != nullptr;
  return casting.world.rules().player_killing == Permission::never ||
         (casting.world.play().area_spells_spare_group && caster.group &&
          caster.group == other.group);
}

std::vector<Id<const Character>> those_reached(const Casting& casting) {
  std::vector<Id<const Character>> all;
  if (casting.spell.area == Spell::Area::group) {
    for (const Character* member : group_here(casting.caster)) all.push_back(member->id);
    return all;
  }
  for (const Character& other : casting.caster.room->people) {
    if (!is_spared(casting, other)) all.push_back(other.id);
  }
  return all;
}

}  // namespace

void apply_effects(const Casting& casting) {
  const Spell& spell = casting.spell;
  if (spell.ingredient != no_vnum && !use_up(casting, spell.ingredient)) return;
  const Room* room = casting.caster.room;
  if (!spell.announcement.empty()) send_to_room(*room, spell.announcement);
  const Spell* borrowed = casting.world.ruleset().spell(spell.casts);
  Casting each{casting.world,  borrowed ? *borrowed : spell,
               casting.caster, casting.target,
               casting.level,  casting.save};
  if (spell.area == Spell::Area::none) return affect_one(each);
  for (const Id<const Character> one : those_reached(casting)) {
    each.target.character = one.get();
    // A group may be carried off one by one, and its caster first.
    const bool has_left = spell.area == Spell::Area::room && casting.caster.room != room;
    if (one && one.get()->room == room && casting.caster.id && !has_left) affect_one(each);
  }
}

bool resists(const Casting& casting, const Character& victim) {
  return makes_save(victim, casting.spell.save.value_or(casting.save), casting.caster);
}

void fail_spell(const Casting& casting) { casting.caster.tell("Nothing comes of it."); }

void tell_resisted(const Casting& casting) {
  Act(casting.victim()).to_actor("You shake the spell off.").to_room("$n shakes the spell off.");
}

Fate inflict(const Casting& casting, const Character& victim, std::optional<int> amount) {
  if (!amount) {
    const double rolled = amount_of(casting, casting.spell.damage);
    amount = figure(casting.caster, Figure::spell_damage,
                    {.other = &victim, .amount = rolled, .spell_level = casting.level});
  }
  if (casting.spell.can_be_halved && resists(casting, victim)) *amount /= 2;
  return deal_damage(casting.world, casting.caster, victim, *amount,
                     cause::skill(casting.spell.id));
}

bool lay_affect(const Casting& casting) {
  const Spell& spell = casting.spell;
  if (!spell.affect) return false;
  const Character& victim = casting.victim();
  const SpellAffect& lasting = *spell.affect;
  if ((victim.is_mob() && victim.innate.has_any(lasting.flags)) ||
      (lasting.stacking == Stacking::replaces && victim.is_under(spell.id))) {
    fail_spell(casting);
    return false;
  }

  const auto bounded = [&](const Formula& formula, int min) {
    return std::clamp(amount_of(casting, formula), min, max_affect_number);
  };
  Affect affect{.spell = spell.id, .hours = bounded(lasting.hours, 0), .flags = lasting.flags};
  tell_effect(casting);
  if (spell.to_room.empty() && !spell.damage &&
      (&victim != &casting.caster || spell.to_target.empty()))
    Act(casting.caster)
        .at(victim)
        .to_actor(&victim == &casting.caster ? "The spell settles on you."
                                             : "The spell settles on $N.");
  if (lasting.applies.empty()) add_affect(victim, affect, lasting.stacking);
  for (const auto& [stat, amount] : lasting.applies) {
    affect.apply = {stat, bounded(amount, -max_affect_number)};
    add_affect(victim, affect, lasting.stacking);
  }
  if (lasting.flags.has(AffectFlag::sleep)) {
    stop_fighting(victim);
    edit(victim)->position = std::min(victim.position, Position::sleeping);
  }
  return true;
}

const Character* raise_servant(const Casting& casting) {
  const MobRecord* record = casting.world.lib().mobs.find(casting.spell.summons);
  if (!record || casting.caster.has(AffectFlag::charm) ||
      pets_of(casting.caster).size() >= max_pets ||
      casting.world.dice.percent(casting.spell.summons_fail)) {
    fail_spell(casting);
    return nullptr;
  }
  const Character& servant = casting.world.create_mob(*record, *casting.caster.room);
  attach_follower(servant, casting.caster);
  if (casting.world.play().groups_are_joined && leads_group(casting.caster))
    join_group(servant, casting.caster);
  edit(servant)->innate.set(AffectFlag::charm);
  casting.world.events.did_load.announce({&servant});
  return servant.id.get();
}

}  // namespace mudlark::realm
