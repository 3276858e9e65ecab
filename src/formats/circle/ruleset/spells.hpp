#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "formats/circle/ruleset/formulas.hpp"

// Skills, and spells with their effects.
namespace mudlark::circle {

/// Something that can be practised.
struct Skill {
  std::string id;
  std::string name;
  std::optional<int> number;  ///< In objects' values, combat messages and old player files.
  std::string help;
};

/// What becomes of an affect of the same spell and stat that is already there.
enum class Stacking : std::uint8_t {
  replaces,
  lengthens,
  deepens,  ///< The amounts add up, as well as the hours.
  joins,    ///< It stays, and the new one is added beside it.
};

// clang-format off
/// What a spell can be aimed at. `self` without `others` means only the caster.
enum class Aim : std::uint8_t { self, others, anyone, carried, worn, floor };
inline constexpr Names<6> aim_names{"self", "others", "anyone", "carried", "worn", "floor"};

/// The effects that need code.
enum class Procedure : std::uint8_t {
  dispel_evil, dispel_good, charm, teleport, summon, recall, clone, create_food, control_weather,
  darkness, ventriloquate, locate_object, identify, detect_poison };
inline constexpr Names<14> procedure_names{
  "dispel-evil", "dispel-good", "charm", "teleport", "summon", "recall", "clone", "create-food",
  "control-weather", "darkness", "ventriloquate", "locate-object", "identify", "detect-poison"};
enum class ItemProcedure : std::uint8_t {
  bless, hide, curse, poison, remove_curse, remove_poison, enchant_weapon, create_water,
  animate_dead, identify, detect_poison };
inline constexpr Names<11> item_procedure_names{
  "bless", "hide", "curse", "poison", "remove-curse", "remove-poison", "enchant-weapon",
  "create-water", "animate-dead", "identify", "detect-poison"};
// clang-format on

/// What a spell leaves on someone.
struct SpellAffect {
  Formula hours;
  Flags<AffectFlag> flags;
  std::vector<std::pair<Stat, Formula>> applies;
  /// One that merely replaces cannot be cast on someone who is under it.
  Stacking stacking = Stacking::lengthens;
};

struct Spell : Skill {
  struct Cost {
    int highest = 0;
    int lowest = 0;
    int step = 0;  ///< For each level above that at which it is learnt.
  };
  enum class Area : std::uint8_t { none, room, group };

  SourceLocation location;
  Cost cost;
  Flags<Aim> aims;
  bool in_fight = false;  ///< Otherwise it must be cast standing.
  bool is_violent = false;

  // Its effects, in the order in which they come.
  Vnum ingredient = no_vnum;
  std::string announcement;
  Area area = Area::none;
  std::optional<ItemProcedure> on_item;  ///< All that it does to an item.
  std::optional<Formula> fails;
  std::optional<Formula> immune;
  std::string casts;                   ///< The id of a spell that it does instead of the rest.
  std::optional<Procedure> procedure;  ///< Likewise. It may use what follows.
  std::optional<Formula> damage;
  std::optional<Stat> save;  ///< Otherwise that against spells, or against rods for an item.
  bool can_be_halved = true;
  std::optional<Formula> heals;
  std::optional<Formula> gives_mana;
  std::optional<Formula> gives_moves;
  std::vector<std::string> cures;
  std::optional<SpellAffect> affect;
  Vnum summons = no_vnum;
  int summons_fail = 0;  ///< A percentage.
  Vnum creates = no_vnum;

  // $n is whom it is cast on.
  std::string to_target;
  std::string to_room;
  std::string when_cured;

  bool takes_character() const { return aims.has_any({Aim::self, Aim::others, Aim::anyone}); }
  bool takes_object() const { return aims.has_any({Aim::carried, Aim::worn, Aim::floor}); }
};

}  // namespace mudlark::circle
