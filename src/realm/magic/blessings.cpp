#include <array>

#include "realm/actions/act.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"

// Spells that protect and mend.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;

void armour(const Casting& casting) {
  affect_victim(casting, {.hours = 24,
                          .applies = {{Stat::armour, -20}},
                          .to_victim = "The air hardens a little around you."});
}

void bless(const Casting& casting) {
  const Object* item = casting.target.object;
  if (!item) {
    affect_victim(casting, {.hours = 6,
                            .applies = {{Stat::hit_roll, 2}, {Stat::save_spell, -1}},
                            .to_victim = "Fortune takes an interest in you."});
  } else if (item->flags.has(ItemFlag::bless) || item->total_weight() > 5 * casting.caster.level) {
    fail_spell(casting);
  } else {
    edit(*item)->flags.set(ItemFlag::bless);
    show_change(casting, "$p catches a light that is not there.");
  }
}

void invisibility(const Casting& casting) {
  const Object* item = casting.target.object;
  if (!item) {
    affect_victim(casting, {.hours = 12 + casting.caster.level / 4,
                            .flags = {AffectFlag::invisible},
                            .applies = {{Stat::armour, -40}},
                            .to_victim = "Your hands go clear as water.",
                            .to_room = "$n thins like mist, and is gone."});
  } else if (item->flags.has_any({ItemFlag::invisible, ItemFlag::no_invisible})) {
    fail_spell(casting);
  } else {
    show_change(casting, "$p thins like mist, and is gone.");
    edit(*item)->flags.set(ItemFlag::invisible);
  }
}

void protection_from_evil(const Casting& casting) {
  affect_victim(casting,
                {.hours = 24,
                 .flags = {AffectFlag::protect_evil},
                 .to_victim = "A line is drawn round you that evil will not like to cross."});
}

void sanctuary(const Casting& casting) {
  affect_victim(casting, {.hours = 4,
                          .flags = {AffectFlag::sanctuary},
                          .to_victim = "A white halo closes round you.",
                          .to_room = "A white halo closes round $n."});
}

void strength(const Casting& casting) {
  if (casting.victim().percentile() == 100) return fail_spell(casting);
  affect_victim(casting, {.hours = 4 + casting.caster.level / 2,
                          .applies = {{Stat::strength, casting.level > 18 ? 2 : 1}},
                          .to_victim = "Everything you carry seems lighter.",
                          .stacking = Stacking::deepens});
}

void waterwalk(const Casting& casting) {
  affect_victim(casting, {.hours = 24,
                          .flags = {AffectFlag::waterwalk},
                          .to_victim = "Your feet feel curiously dry."});
}

void fly(const Casting& casting) {
  affect_victim(casting, {.hours = 24,
                          .flags = {AffectFlag::flying},
                          .to_victim = "The ground lets go of you.",
                          .to_room = "$n drifts up off the ground."});
}

void enchant_weapon(const Casting& casting) {
  const Object& item = *casting.target.object;
  if (!item.is(ItemType::weapon) || item.flags.has(ItemFlag::magic) ||
      !item.record->applies.empty()) {
    return fail_spell(casting);
  }
  edit(item)->flags.set(ItemFlag::magic);
  edit(item)->enchantments = {{Stat::hit_roll, casting.level >= 18 ? 2 : 1},
                              {Stat::damage_roll, casting.level >= 20 ? 2 : 1}};
  if (casting.caster.is_good()) edit(item)->flags.set(ItemFlag::anti_evil);
  if (casting.caster.is_evil()) edit(item)->flags.set(ItemFlag::anti_good);
  show_change(casting, "$p rings like a struck glass.");
}

void heal_by(const Casting& casting, Roll roll) {
  const Character& patient = casting.victim();
  recover(patient, {casting.world.dice.roll(roll), 0, 0});
  patient.tell(style::good, "Warmth spreads through your wounds.");
  if (&patient != &casting.caster)
    Act(casting.caster).at(patient).to_actor("$N looks the better for it.");
}

void cure_light(const Casting& casting) { heal_by(casting, {1, 8, 1 + casting.level / 4}); }

void cure_critic(const Casting& casting) { heal_by(casting, {3, 8, 3 + casting.level / 4}); }

void restore_vigour(const Casting& casting) { heal_by(casting, {3, 8, 100}); }

void heal(const Casting& casting) {
  restore_vigour(casting);
  if (dispel(casting.victim(), spell::blindness)) casting.victim().tell("You can see again.");
}

void lift(const Casting& casting, int spell, std::string_view relief) {
  if (!dispel(casting.victim(), spell)) return fail_spell(casting);
  Act(casting.victim()).to_actor(relief).to_room("$n looks much relieved.");
}

void cure_blind(const Casting& casting) { lift(casting, spell::blindness, "You can see again."); }

void remove_curse(const Casting& casting) {
  const Object* item = casting.target.object;
  if (!item) return lift(casting, spell::curse, "The curse lets go of you.");
  if (!item->flags.has(ItemFlag::no_drop)) return fail_spell(casting);
  edit(*item)->flags.clear(ItemFlag::no_drop);
  if (item->is(ItemType::weapon)) edit(*item)->values[2] = item->record->values[2];
  show_change(casting, "Something lets go of $p.");
}

void remove_poison(const Casting& casting) {
  const Object* item = casting.target.object;
  if (!item) return lift(casting, spell::poison, "The poison sweats out of you.");
  if (!item->is_poisoned()) return fail_spell(casting);
  edit(*item)->set_poisoned(false);
  show_change(casting, "A sour smell rises from $p, and is gone.");
}

void group_armour(const Casting& casting) {
  for (const Character* member : group_here(casting.caster)) {
    armour({casting.world,
            *spell_numbered(spell::armour),
            casting.caster,
            {member},
            casting.level,
            casting.save});
  }
}

void group_heal(const Casting& casting) {
  Casting each = casting;
  for (const Character* member : group_here(casting.caster)) {
    each.target.character = member;
    restore_vigour(each);
  }
}

constexpr auto blessing_table = std::to_array<Spell>({
    {.skill = {.number = 1, .name = "armor", .levels = {.mage = 4, .cleric = 1}},
     .cost = {.highest = 30, .lowest = 15, .step = 3},
     .traits = {in_fight, at_self, at_others},
     .effect = armour,
     .help = "Improves armour class by 20, for a day."},
    {.skill = {.number = 3, .name = "bless", .levels = {.cleric = 5}},
     .cost = {.highest = 35, .lowest = 5, .step = 3},
     .traits = {at_self, at_others, at_carried},
     .effect = bless,
     .help = "Gives +2 to hit and a better save against spells, for six hours. It can also bless "
             "an item."},
    {.skill = {.number = 14, .name = "cure blind", .levels = {.cleric = 4}},
     .cost = {.highest = 30, .lowest = 5, .step = 2},
     .traits = {at_self, at_others},
     .effect = cure_blind,
     .help = "Ends a spell of blindness."},
    {.skill = {.number = 15, .name = "cure critic", .levels = {.cleric = 9}},
     .cost = {.highest = 30, .lowest = 10, .step = 2},
     .traits = {in_fight, at_self, at_others},
     .effect = cure_critic,
     .help = "Heals 3d8+3, and one more for every four levels."},
    {.skill = {.number = 16, .name = "cure light", .levels = {.cleric = 1}},
     .cost = {.highest = 30, .lowest = 10, .step = 2},
     .traits = {in_fight, at_self, at_others},
     .effect = cure_light,
     .help = "Heals 1d8+1, and one more for every four levels."},
    {.skill = {.number = 24, .name = "enchant weapon", .levels = {.mage = 26}},
     .cost = {.highest = 150, .lowest = 100, .step = 10},
     .traits = {at_carried, at_worn},
     .effect = enchant_weapon,
     .help = "Makes a plain weapon hit more often, and harder, for ever."},
    {.skill = {.number = 28, .name = "heal", .levels = {.cleric = 16}},
     .cost = {.highest = 60, .lowest = 40, .step = 3},
     .traits = {in_fight, at_self, at_others},
     .effect = heal,
     .help = "Heals 100+3d8, and ends blindness."},
    {.skill = {.number = 29, .name = "invisibility", .levels = {.mage = 4}},
     .cost = {.highest = 35, .lowest = 25, .step = 1},
     .traits = {at_self, at_others, at_carried, at_floor},
     .effect = invisibility,
     .help = "Hides a person for half a day, or until they attack. It hides an item for ever."},
    {.skill = {.number = 34, .name = "protection from evil", .levels = {.cleric = 8}},
     .cost = {.highest = 40, .lowest = 10, .step = 3},
     .traits = {at_self},
     .effect = protection_from_evil,
     .help = "For a day, evil mobs no stronger than you do not attack first, and you save better "
             "against evil."},
    {.skill = {.number = 35, .name = "remove curse", .levels = {.cleric = 26}},
     .cost = {.highest = 45, .lowest = 25, .step = 5},
     .traits = {at_self, at_others, at_carried, at_worn},
     .effect = remove_curse,
     .help = "Frees a person or an item of a curse."},
    {.skill = {.number = 36, .name = "sanctuary", .levels = {.cleric = 15}},
     .cost = {.highest = 110, .lowest = 85, .step = 5},
     .traits = {at_self, at_others},
     .effect = sanctuary,
     .help = "Halves all damage, for four hours."},
    {.skill = {.number = 39, .name = "strength", .levels = {.mage = 6}},
     .cost = {.highest = 35, .lowest = 30, .step = 1},
     .traits = {at_self, at_others},
     .effect = strength,
     .help = "Adds to strength for a few hours. It can be cast again for more."},
    {.skill = {.number = 43, .name = "remove poison", .levels = {.cleric = 10}},
     .cost = {.highest = 40, .lowest = 8, .step = 4},
     .traits = {at_self, at_others, at_carried, at_floor},
     .effect = remove_poison,
     .help = "Cleanses a person, food or drink."},
    {.skill = {.number = 47, .name = "group armor", .levels = {.cleric = 9}},
     .cost = {.highest = 50, .lowest = 30, .step = 2},
     .effect = group_armour,
     .help = "Casts armor on all of your group who are here."},
    {.skill = {.number = 48, .name = "group heal", .levels = {.cleric = 22}},
     .cost = {.highest = 80, .lowest = 60, .step = 5},
     .effect = group_heal,
     .help = "Heals 100+3d8 for all of your group who are here."},
    {.skill = {.number = 51, .name = "waterwalk"},
     .cost = {.highest = 40, .lowest = 20, .step = 2},
     .traits = {at_self, at_others},
     .effect = waterwalk,
     .help = "As good as a boat, for a day."},
    {.skill = {.number = 53, .name = "fly", .levels = {.mage = 22}},
     .cost = {.highest = 40, .lowest = 20, .step = 2},
     .traits = {in_fight, at_self, at_others},
     .effect = fly,
     .help = "Carries someone through the air and over water, for a day."},
});

}  // namespace

std::span<const Spell> blessings() { return blessing_table; }

}  // namespace mudlark::realm
