#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "realm/actions/skills.hpp"

// What a spell is, and finding one by its name or number.
namespace mudlark::realm {

struct Spell;

struct SpellTarget {
  const Character* character = nullptr;
  const Object* object = nullptr;
  std::string_view words;  ///< What the caster typed after the target, or in place of one.
};

/// One spell, in the moment of taking effect.
struct Casting {
  World& world;
  const Spell& spell;
  const Character& caster;
  SpellTarget target;
  int level;  ///< The caster's, or the item's.
  Stat save;

  const Character& victim() const { return *target.character; }
};

struct Spell {
  enum class Trait : std::uint8_t {
    in_fight,  ///< The rest must be cast standing.
    violent,
    // What it can be aimed at. With none of these it needs no target.
    at_self,  ///< And only that, unless `at_others` is there too.
    at_others,
    at_anyone,  ///< Anywhere in the world.
    at_carried,
    at_worn,
    at_floor,
  };
  struct Cost {
    int highest;
    int lowest;
    int step;  ///< For each level above that at which it is learnt.
  };

  Skill skill;
  Cost cost;
  Flags<Trait> traits;
  void (*effect)(const Casting&);
  std::string_view help;

  bool is(Trait trait) const { return traits.has(trait); }
  bool takes_character() const {
    return traits.has_any({Trait::at_self, Trait::at_others, Trait::at_anyone});
  }
  bool takes_object() const {
    return traits.has_any({Trait::at_carried, Trait::at_worn, Trait::at_floor});
  }
  int mana_for(const Character& caster) const;
};

/// In order of number.
std::span<const Spell* const> all_spells();
const Spell* spell_numbered(int number);

/// Spells, and then the other skills.
std::vector<const Skill*> all_skills();
const Skill* skill_numbered(int number);
/// Each word typed may be cut short: "c l" is "cure light". Those open to `user` come first.
const Skill* skill_named(std::string_view typed, const Character& user);
/// Takes a name from the start of `text`: in quotes, or else as many words as make one.
const Skill* take_skill(std::string_view& text, const Character& user);

// Each file of spells has its own table.
std::span<const Spell> attack_spells();
std::span<const Spell> blessings();
std::span<const Spell> curses();
std::span<const Spell> conjurations();
std::span<const Spell> divinations();

}  // namespace mudlark::realm
