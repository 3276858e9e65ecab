#include <algorithm>

#include "realm/combat/fight.hpp"
#include "realm/commands/call.hpp"
#include "realm/magic/casting.hpp"
#include "realm/mobs/services.hpp"
#include "realm/rules/classes.hpp"
#include "realm/rules/growth.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using enum Position;
using Trait = Spell::Trait;

/// Takes a name from the start of `text`: in quotes, or else as many words as make one.
const Skill* take_skill(std::string_view& text, const Character& user) {
  if (text.starts_with('\'') || text.starts_with('"')) {
    const std::size_t close = std::min(text.find(text[0], 1), text.size());
    const std::string_view name = text.substr(1, close - 1);
    text.remove_prefix(std::min(close + 1, text.size()));
    return skill_named(name, user);
  }
  const Skill* found = nullptr;
  const std::string_view whole = text;
  for (std::string_view rest = text; !take_word(rest).empty(); text = rest) {
    const Skill* longer = skill_named(whole.substr(0, whole.size() - rest.size()), user);
    if (!longer) break;
    found = longer;
  }
  return found;
}

std::optional<SpellTarget> aim(Call& call, const Spell& spell, std::string_view words) {
  Character& caster = call.actor;
  if (!spell.takes_character() && !spell.takes_object()) return SpellTarget{.words = trim(words)};
  Wanted wanted(take_word(words));
  SpellTarget target{.words = trim(words)};
  if (wanted.empty()) {
    target.character = spell.is(Trait::at_self) ? &caster : caster.opponent.get();
  } else if (spell.takes_character()) {
    target.character =
        spell.is(Trait::at_anyone) ? call.find_anyone(wanted) : call.find_person(wanted);
  }
  Flags<Reach> reach;
  reach.set(Reach::carried, spell.is(Trait::at_carried));
  reach.set(Reach::worn, spell.is(Trait::at_worn));
  reach.set(Reach::floor, spell.is(Trait::at_floor));
  if (!spell.takes_character()) target.character = nullptr;
  if (!target.character) target.object = call.find_thing(wanted, reach);

  const bool only_self = !spell.traits.has_any({Trait::at_others, Trait::at_anyone});
  if (!target.character && !target.object) {
    call.reply("{}", wanted.empty() ? "Say what to cast it on."
                                    : "You see nothing of that name to cast it on.");
  } else if (target.character == &caster && !spell.is(Trait::at_self)) {
    call.reply("That is not a spell to cast on yourself.");
  } else if (target.character && target.character != &caster && only_self) {
    call.reply("That spell works only on yourself.");
  } else {
    return target;
  }
  return std::nullopt;
}

void cast(Call& call) {
  Character& caster = call.actor;
  std::string_view words = call.rest();
  if (words.empty()) return call.usage();
  const Skill* skill = take_skill(words, caster);
  const Spell* spell = skill ? spell_numbered(skill->number) : nullptr;
  if (!spell) return call.reply("There is no such spell.");
  if (!skill->is_open_to(caster)) return call.reply("You do not know {}.", skill->name);
  if (skill->percent(caster) == 0)
    return call.reply("You must practise {} at your guild first.", skill->name);
  if (caster.position < fighting) return call.reply("You would have to stand up for that.");
  if (caster.position == fighting && !spell->is(Trait::in_fight))
    return call.reply("That spell needs more calm than a fight allows.");
  const auto target = aim(call, *spell, words);
  if (!target || !magic_works_here(caster, *spell)) return;
  Character* victim = spell->is(Trait::violent) ? target->character : nullptr;
  if (victim && !may_attack(call.realm, caster, *victim)) return;
  const int mana = caster.is_staff() ? 0 : spell->mana_for(caster);
  if (caster.mana < mana)
    return call.reply("That takes {} mana, and you have {}.", mana, caster.mana);

  lag(call.realm, caster, round_length);
  caster.drifted();
  if (call.realm.dice.between(0, 101) <= skill->percent(caster)) {
    caster.mana -= mana;
    return cast(call.realm, caster, *spell, *target);
  }
  caster.mana -= mana / 2;
  call.reply("You stumble over the words, and the spell slips away.");
  if (victim && victim->is_mob() && victim->is_awake() && !victim->opponent)
    strike(call.realm, *victim, caster);
}

/// What a scroll or wand is pointed at, which is the user if nothing is named.
std::optional<SpellTarget> aim_item(Call& call, Character* otherwise) {
  Wanted wanted(call.word());
  SpellTarget target{.character = wanted.empty() ? otherwise : call.find_person(wanted),
                     .words = wanted.name};
  if (!target.character)
    target.object = call.find_thing(wanted, {Reach::carried, Reach::worn, Reach::floor});
  if (target.character || target.object) return target;
  call.reply("You see nothing of that name to use it on.");
  return std::nullopt;
}

void quaff(Call& call) {
  Object* potion = call.thing({Reach::carried, Reach::worn});
  if (!potion) return;
  if (!potion->is(ItemType::potion)) return call.reply("{} is not a potion.", potion->name());
  if (!trigger::allows_consuming(call.realm, call.actor, *potion, "quaff")) return;
  use_magic_item(call.realm, call.actor, *potion, {&call.actor});
}

void recite(Call& call) {
  Object* scroll = call.thing({Reach::carried, Reach::worn});
  if (!scroll) return;
  if (!scroll->is(ItemType::scroll)) return call.reply("{} is not a scroll.", scroll->name());
  if (const auto target = aim_item(call, &call.actor))
    use_magic_item(call.realm, call.actor, *scroll, *target);
}

void use(Call& call) {
  Object* item = call.thing({Reach::carried, Reach::worn});
  if (!item) return;
  if (!item->has_charges()) return call.reply("{} is neither a wand nor a staff.", item->name());
  if (item->slot != Slot::hold) return call.reply("You must hold {} first.", item->name());
  const Spell* spell = spell_numbered(item->values[3]);
  if (item->is(ItemType::staff) || !spell || (!spell->takes_character() && !spell->takes_object()))
    return use_magic_item(call.realm, call.actor, *item, {.words = call.rest()});
  Character* otherwise = spell->is(Trait::at_self) ? &call.actor : call.actor.opponent.get();
  if (!otherwise && call.rest().empty()) return call.usage();
  if (const auto target = aim_item(call, otherwise))
    use_magic_item(call.realm, call.actor, *item, *target);
}

void list_skills(Call& call) {
  const Character& learner = call.actor;
  Table table{{{"Skill or spell"}, {"Known", true}, {"Mana", true}}};
  const Skill* next = nullptr;
  for (const Skill* skill : all_skills()) {
    const int level = skill->level_for(learner);
    if (!skill->is_open_to(learner)) {
      if (level < (next ? next->level_for(learner) : Skill::never)) next = skill;
      continue;
    }
    const Spell* spell = spell_numbered(skill->number);
    table.rows.push_back({std::string(skill->name),
                          fmt::format("{}%", std::min(skill->percent(learner), 100)),
                          spell ? std::to_string(spell->mana_for(learner)) : ""});
  }
  std::ranges::sort(table.rows);
  Text text = lay_out(table);
  text.line(fmt::format("You have {} to spend at your guild.",
                        counted(call.player().practices, "practice")));
  if (next)
    text.line(fmt::format("Next comes {}, at level {}.", next->name, next->level_for(learner)));
  learner.page(text);
}

void practice(Call& call) {
  Character& learner = call.actor;
  std::string_view words = call.rest();
  if (words.empty()) return list_skills(call);
  const auto guild = find_service<Guild>(call.realm, learner);
  if (!guild) return call.reply("There is nobody here to teach you. Find your guild.");
  const auto refuse = [&](std::string_view why) { confide(*guild.mob, learner, why); };
  const Skill* skill = take_skill(words, learner);
  const int best = rules_of(learner.character_class()).best_skill;
  if (!guild.service->classes.empty() && !guild.service->classes.has(learner.character_class()))
    return refuse("I teach only my own trade.");
  const int level = skill ? skill->level_for(learner) : Skill::never;
  if (level == Skill::never) return refuse("That is no part of your trade.");
  if (learner.level < level) return refuse(fmt::format("Come back for that at level {}.", level));
  if (skill->percent(learner) >= best) return refuse("You know all that I do about that.");
  if (call.player().practices <= 0)
    return refuse("You have no practices left. Come back when you have gained a level.");

  --call.player().practices;
  int& percent = call.player().skills[skill->number];
  percent = std::min(percent + gain_per_practice(learner), best);
  learner.changed();
  call.reply("You practise {}, and now know it to {}%.", skill->name, percent);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"cast", Who::players, sitting, cast, "'SPELL' | 'SPELL' TARGET",
   "Casts a spell that you have practised. Its name can be cut short, and the quotes left out."},
  {"quaff", Who::anyone, resting, quaff, "POTION", "Drinks a potion."},
  {"recite", Who::anyone, resting, recite, "SCROLL | SCROLL TARGET",
   "Reads out a scroll, at yourself or at a target."},
  {"use", Who::anyone, sitting, use, "WAND TARGET | STAFF",
   "Spends a charge of what you hold. A wand works on one target, a staff on everyone else here."},
  {"practice practise skills spells", Who::players, resting, practice, " | SKILL",
   "Lists what you know; or, at your guild, spends a practice on a skill or spell."},
});
// clang-format on

}  // namespace

std::span<const Verb> magic_verbs() { return verbs; }

}  // namespace mudlark::realm
