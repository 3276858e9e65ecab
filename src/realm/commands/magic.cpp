#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/actions/sight.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/casting.hpp"

// Casting spells, and using magic items.
namespace mudlark::realm {
namespace {

std::optional<SpellTarget> aim_spell(Call& call, const Spell& spell, std::string_view words) {
  const Character& caster = call.actor;
  if (!spell.takes_character() && !spell.takes_object()) return SpellTarget{.words = trim(words)};
  Selector wanted(take_word(words));
  SpellTarget target{.words = trim(words)};
  if (wanted.empty()) {
    target.character = spell.aims.has(Aim::self) ? &caster : caster.opponent.get();
  } else if (spell.takes_character()) {
    target.character =
        spell.aims.has(Aim::anyone) ? call.find_anyone(wanted) : call.find_person(wanted);
  }
  Flags<Reach> reach;
  reach.set(Reach::carried, spell.aims.has(Aim::carried));
  reach.set(Reach::worn, spell.aims.has(Aim::worn));
  reach.set(Reach::floor, spell.aims.has(Aim::floor));
  if (!spell.takes_character()) target.character = nullptr;
  if (!target.character) target.object = call.find_thing(wanted, reach);

  const bool only_self = !spell.aims.has_any({Aim::others, Aim::anyone});
  if (!target.character && !target.object) {
    call.reply("{}", wanted.empty() ? "Say what to cast it on."
                                    : "You see nothing of that name to cast it on.");
  } else if (target.character == &caster && !spell.aims.has(Aim::self)) {
    call.reply("That is not a spell to cast on yourself.");
  } else if (target.character && target.character != &caster && only_self) {
    call.reply("That spell works only on yourself.");
  } else {
    return target;
  }
  return std::nullopt;
}

void do_cast(Call& call) {
  const Character& caster = call.actor;
  std::string_view words = call.rest();
  if (words.empty()) return call.usage();
  const Skill* skill = take_skill(words, caster);
  const Spell* spell = as_spell(call.world.ruleset(), skill);
  if (!spell) return call.reply("There is no such spell.");
  if (!may_use_skill(caster, skill->id)) return call.reply("You do not know {}.", skill->name);
  if (skill_percent(caster, skill->id) == 0)
    return call.reply("You must practise {} at your guild first.", skill->name);
  if (caster.position < Position::fighting)
    return call.reply("You would have to stand up for that.");
  if (caster.position == Position::fighting && !spell->in_fight)
    return call.reply("That spell needs more calm than a fight allows.");
  const auto target = aim_spell(call, *spell, words);
  if (!target || !magic_works_here(caster, *spell)) return;
  const Character* victim = spell->is_violent ? target->character : nullptr;
  if (victim && !may_attack(call.world, caster, *victim)) return;
  const int mana = caster.is_staff() ? 0 : mana_cost(caster, *spell);
  if (caster.mana < mana)
    return call.reply("That takes {} mana, and you have {}.", mana, caster.mana);

  lag(call.world, caster, round_length);
  if (call.world.dice.between(0, 101) <= skill_percent(caster, skill->id)) {
    edit(caster)->mana -= mana;
    if (!cast(call.world, caster, *spell, *target)) edit(caster)->mana += mana;
    return;
  }
  edit(caster)->mana -= mana / 2;
  call.reply("You stumble over the words, and the spell slips away.");
  if (victim && victim->is_mob() && is_alert(*victim)) strike(call.world, *victim, caster);
}

/// What a scroll or wand is pointed at, which is the user if nothing is named.
std::optional<SpellTarget> aim_item(Call& call, const Character* otherwise) {
  Selector wanted(call.word());
  SpellTarget target{.character = wanted.empty() ? otherwise : call.find_person(wanted),
                     .words = wanted.name};
  if (!target.character) {
    const std::vector<const Object*> found = select(call.actor, wanted, call.worn_first());
    if (!found.empty()) target.object = found.front();
  }
  if (target.character || target.object) return target;
  call.reply("You see nothing of that name to use it on.");
  return std::nullopt;
}

void do_quaff(Call& call) {
  const Object* potion = call.thing({Reach::carried, Reach::worn});
  if (!potion) return;
  if (!potion->is(ItemType::potion)) return call.reply("{} is not a potion.", potion->name());
  if (!may_consume(call.world, call.actor, *potion, "quaff")) return;
  use_magic_item(call.world, call.actor, *potion, {&call.actor});
}

void do_recite(Call& call) {
  const Object* scroll = call.thing({Reach::carried, Reach::worn});
  if (!scroll) return;
  if (!scroll->is(ItemType::scroll)) return call.reply("{} is not a scroll.", scroll->name());
  if (const auto target = aim_item(call, &call.actor))
    use_magic_item(call.world, call.actor, *scroll, *target);
}

void do_use(Call& call) {
  const Object* item = call.thing({Reach::carried, Reach::worn});
  if (!item) return;
  if (!item->has_charges()) return call.reply("{} is neither a wand nor a staff.", item->name());
  if (item->slot != Slot::hold) return call.reply("You must hold {} first.", item->name());
  const Spell* spell = call.world.ruleset().spell_numbered(item->values[3]);
  if (item->is(ItemType::staff) || !spell || (!spell->takes_character() && !spell->takes_object()))
    return use_magic_item(call.world, call.actor, *item, {.words = call.rest()});
  const Character* otherwise = spell->aims.has(Aim::self) ? &call.actor : call.actor.opponent.get();
  if (!otherwise && call.rest().empty()) return call.usage();
  if (const auto target = aim_item(call, otherwise))
    use_magic_item(call.world, call.actor, *item, *target);
}

}  // namespace

void add_magic_commands(Commands& commands) {
  commands.add({
      {.names = "cast",
       .who = Who::players,
       .position = Position::sitting,
       .run = do_cast,
       .usage = "'SPELL' | 'SPELL' TARGET",
       .help = "Casts a spell that you have practised. Its name can be cut short, and the quotes "
               "left out."},
      {.names = "quaff",
       .position = Position::resting,
       .run = do_quaff,
       .usage = "POTION",
       .help = "Drinks a potion."},
      {.names = "recite",
       .position = Position::resting,
       .run = do_recite,
       .usage = "SCROLL | SCROLL TARGET",
       .help = "Reads out a scroll, at yourself or at a target."},
      {.names = "use",
       .position = Position::sitting,
       .run = do_use,
       .usage = "WAND TARGET | STAFF",
       .help = "Spends a charge of what you hold. A wand works on one target, a staff on everyone "
               "else here."},
  });
}

}  // namespace mudlark::realm
