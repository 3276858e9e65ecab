#include "dungeon/items/generation.hpp"

namespace mudlark::dungeon {
namespace {

enum class GearKind : std::uint8_t { blade, missile, suit, boots, gloves, hat, cloak, other };

struct Property {
  GearKind gear;
  bool is_rare;
  std::string_view name;
  Flags<Trait> traits;
  int max_p1;
  int worth;
};

using enum Trait;
constexpr auto properties = std::to_array<Property>({
    {.gear = GearKind::blade, .name = "of Deportation", .traits = {slay_alien}, .worth = 4000},
    {.gear = GearKind::blade, .name = "of Pest Control", .traits = {slay_creature}, .worth = 2500},
    {.gear = GearKind::blade, .name = "of Civic Duty", .traits = {slay_scum}, .worth = 3000},
    {.gear = GearKind::blade,
     .name = "of Natural Selection",
     .traits = {slay_mutant, see_invisible},
     .worth = 3500},
    {.gear = GearKind::blade,
     .name = "of Voided Warranties",
     .traits = {slay_robot},
     .worth = 2500},
    {.gear = GearKind::blade, .name = "of Arson", .traits = {flame}, .worth = 2000},
    {.gear = GearKind::blade, .name = "of Cold Storage", .traits = {frost}, .worth = 1500},
    {.gear = GearKind::blade,
     .is_rare = true,
     .name = "of Last Resort",
     .traits = {strength, slay_scum, slay_mutant, see_invisible},
     .max_p1 = 3,
     .worth = 10000},
    {.gear = GearKind::blade,
     .is_rare = true,
     .name = "of Full Cover",
     .traits = {stealth, regeneration, resist_acid, resist_cold, resist_lightning, free_action,
                feather_fall},
     .worth = 8000},
    {.gear = GearKind::missile, .name = "of Arson", .traits = {flame}, .worth = 25},
    {.gear = GearKind::missile, .name = "of Pest Control", .traits = {slay_creature}, .worth = 25},
    {.gear = GearKind::missile, .name = "of Civic Duty", .traits = {slay_scum}, .worth = 25},
    {.gear = GearKind::missile,
     .is_rare = true,
     .name = "of Deportation",
     .traits = {slay_alien},
     .worth = 40},
    {.gear = GearKind::suit, .name = "(fireproof)", .traits = {resist_fire}, .worth = 600},
    {.gear = GearKind::suit, .name = "(acid-washed)", .traits = {resist_acid}, .worth = 1000},
    {.gear = GearKind::suit, .name = "(fleece-lined)", .traits = {resist_cold}, .worth = 600},
    {.gear = GearKind::suit, .name = "(earthed)", .traits = {resist_lightning}, .worth = 500},
    {.gear = GearKind::suit,
     .is_rare = true,
     .name = "(all-weather)",
     .traits = {resist_gas, resist_fire, resist_acid, resist_cold, resist_lightning},
     .worth = 3000},
    {.gear = GearKind::boots, .name = "of Sneaking Off", .traits = {stealth}, .worth = 500},
    {.gear = GearKind::boots, .name = "of Soft Landings", .traits = {feather_fall}, .worth = 250},
    {.gear = GearKind::boots,
     .is_rare = true,
     .name = "of the Getaway",
     .traits = {speed},
     .max_p1 = 1,
     .worth = 8000},
    {.gear = GearKind::gloves, .name = "of Wriggling Free", .traits = {free_action}, .worth = 1000},
    {.gear = GearKind::gloves,
     .is_rare = true,
     .name = "of Light Fingers",
     .traits = {dexterity},
     .max_p1 = 3,
     .worth = 2000},
    {.gear = GearKind::hat,
     .name = "of Bright Ideas",
     .traits = {intelligence},
     .max_p1 = 2,
     .worth = 500},
    {.gear = GearKind::hat, .name = "of Hindsight", .traits = {wisdom}, .max_p1 = 2, .worth = 500},
    {.gear = GearKind::hat,
     .name = "of Night Shifts",
     .traits = {infravision},
     .max_p1 = 4,
     .worth = 250},
    {.gear = GearKind::hat,
     .is_rare = true,
     .name = "of the Private Eye",
     .traits = {searching, see_invisible},
     .max_p1 = 3,
     .worth = 2000},
    {.gear = GearKind::cloak, .name = "of No Fixed Abode", .traits = {stealth}, .worth = 500},
    {.gear = GearKind::cloak,
     .is_rare = true,
     .name = "of Clean Living",
     .traits = {regeneration, slow_digestion},
     .worth = 2500},
});

constexpr auto curses = std::to_array<Property>({
    {.gear = GearKind::boots, .name = "of Squeaking", .traits = {aggravation}},
    {.gear = GearKind::boots, .name = "of Wet Cement", .traits = {speed}, .max_p1 = 1},
    {.gear = GearKind::gloves, .name = "of All Thumbs", .traits = {dexterity}, .max_p1 = 3},
    {.gear = GearKind::hat, .name = "(three sizes large)", .traits = {blindness}},
    {.gear = GearKind::hat, .name = "of Second Thoughts", .traits = {fear}},
    {.gear = GearKind::cloak, .name = "of Wandering Off", .traits = {teleportation}},
});

GearKind gear_of(const Item& item) {
  if (item.is_weapon()) return boss::is_gun(item.tval) ? GearKind::other : GearKind::blade;
  if (item.is_missile()) return item.tval == Tval::grenade ? GearKind::other : GearKind::missile;
  switch (item.slot().value_or(Slot::spare)) {
    case Slot::body:
    case Slot::shield:
      return GearKind::suit;
    case Slot::feet:
      return GearKind::boots;
    case Slot::hands:
      return GearKind::gloves;
    case Slot::head:
      return GearKind::hat;
    case Slot::cloak:
      return GearKind::cloak;
    default:
      return GearKind::other;
  }
}

int roll_bonus(Run& run, int base, int cap, int power) {
  const Constants& constants = run.constants();
  const int spread = power * constants.bonus_spread_percent / 100 + constants.min_bonus_spread;
  return base + std::abs(roll_normal(run.dice, 0, std::min(cap, spread))) / 10;
}

void add_property(Dice& dice, Item& item, std::span<const Property> table, bool rare, int sign) {
  std::vector<const Property*> fitting;
  for (const Property& one : table) {
    if (one.gear == gear_of(item) && one.is_rare == rare && (one.max_p1 == 0 || item.p1 == 0))
      fitting.push_back(&one);
  }
  if (fitting.empty()) return;
  const Property& chosen = *dice.pick(fitting);
  item.property = chosen.name;
  item.flags |= static_cast<std::uint32_t>(chosen.traits.bits());
  if (chosen.max_p1 > 0) item.p1 = sign * dice.between(1, chosen.max_p1);
  item.cost += chosen.worth;
}

void add_pluses(Run& run, Item& item, int power, int sign) {
  if (item.is_armour()) {
    item.to_ac += sign * roll_bonus(run, 1, 30, power);
    return;
  }
  if (item.tval != Tval::grenade) item.to_hit += sign * roll_bonus(run, 1, 40, power);
  // An automatic keeps its burst size there.
  if (!boss::is_gun(item.tval)) item.to_damage += sign * roll_bonus(run, 0, 40, power);
}

void enchant(Run& run, Item& item, MagicOdds odds) {
  Dice& dice = run.dice;
  const Constants& constants = run.constants();
  const auto happens = [&](int one_part_in) {
    return dice.between(1, 100 * one_part_in) <= odds.chance;
  };
  if (happens(1)) {
    add_pluses(run, item, odds.power, 1);
    if (happens(constants.property_divisor)) {
      add_property(dice, item, properties, false, 1);
    } else if (happens(constants.rare_property_divisor)) {
      add_property(dice, item, properties, true, 1);
    }
  } else if (odds.may_curse && happens(constants.curse_divisor)) {
    add_pluses(run, item, odds.power, -1);
    item.set(cursed);
    if (happens(2)) add_property(dice, item, curses, false, -1);
  }
}

/// A number that a ring's name shows, and that its record leaves at 0, is rolled.
void roll_jewellery(Run& run, Item& item, MagicOdds odds) {
  const bool is_bad =
      item.has(cursed) || (odds.may_curse && run.dice.between(1, 400) <= odds.chance);
  for (const auto& [token, number] : {std::pair{"%P1", &item.p1},
                                      {"%P2", &item.to_hit},
                                      {"%P3", &item.to_damage},
                                      {"%P4", &item.to_ac}}) {
    if (*number != 0 || item.name.find(token) == std::string::npos) continue;
    *number = (is_bad ? -1 : 1) * (item.has(speed) ? 1 : roll_bonus(run, 1, 20, odds.power));
    item.set(cursed, is_bad);
  }
}

void add_chest_traps(Dice& dice, Item& chest, int power) {
  const int difficulty = dice.between(0, std::min(power, 16) + 2);
  chest.set(ChestFlag::locked, difficulty > 1);
  constexpr std::array traps{ChestFlag::weakening_needle, ChestFlag::poison_needle,
                             ChestFlag::sleep_gas, ChestFlag::explosion, ChestFlag::alarm};
  for (int more = difficulty / 6 + (difficulty > 3 ? 1 : 0); more > 0; --more)
    chest.set(dice.pick(traps));
}

std::optional<Roll> pile_size(Tval tval) {
  if (boss::is_ammunition(tval) || tval == Tval::spike) return Roll{7, 6};
  if (tval == Tval::thrown) return Roll{1, 4, 1};
  return tval == Tval::grenade ? std::optional(Roll{3, 2}) : std::nullopt;
}

bool is_of_sort(const Item& item, Treasure sort) {
  switch (sort) {
    case Treasure::any:
      return true;
    case Treasure::weapons:
      return gear_of(item) == GearKind::blade || item.tval == Tval::thrown;
    case Treasure::armour:
      return item.is_armour();
    case Treasure::guns:
      return boss::is_gun(item.tval) || boss::is_ammunition(item.tval) ||
             item.tval == Tval::grenade;
    case Treasure::food:
      return item.tval == Tval::food || item.is_potion();
    case Treasure::computers:
      return item.tval == Tval::computer || item.is_floppy();
    case Treasure::alien_gear:
      return item.is_charged();
    case Treasure::jewellery:
      return item.is_jewellery();
    case Treasure::books:
      return item.is_book();
  }
  return false;
}

}  // namespace

int roll_normal(Dice& dice, int mean, int deviation) {
  // Twelve dice of a thousand sides have a deviation of a thousand.
  const int thousandths = (dice.roll({12, 1000}) - 6006) * deviation;
  return mean + (thousandths + (thousandths < 0 ? -500 : 500)) / 1000;
}

Item make_item(Run& run, const boss::Object& record, MagicOdds odds) {
  Dice& dice = run.dice;
  Item item{record};
  item.number = std::max(item.number, 1);
  if (const auto size = pile_size(item.tval)) {
    item.number = dice.roll(*size);
    if (!item.is_pile()) item.subval += Item::first_pile;
  }
  if (item.is_weapon() || item.is_armour() || item.is_missile()) enchant(run, item, odds);
  if (item.is_jewellery()) roll_jewellery(run, item, odds);
  if (item.tval == Tval::chest) add_chest_traps(dice, item, odds.power);
  // The stronger it is, the fewer its charges.
  if (item.is_charged() && item.p1 == 0)
    item.p1 = dice.roll({2, std::clamp(12 - item.level / 5, 2, 12), item.level < 10 ? 6 : 0});
  if (item.tval == Tval::coupon && item.p1 == 0)
    item.p1 = 10 * dice.between(2, 4) + (dice.one_in(20) ? 30 : 0);
  return item;
}

Item make_random_item(Run& run, int power, Treasure wanted) {
  const auto within_reach = run.dice.one_in(run.constants().deep_object_one_in)
                                ? std::span(run.data->objects)
                                : run.data->objects_to(power);
  constexpr int tries = 200;
  const boss::Object* record = &run.dice.pick(within_reach);
  for (int tried = 0; tried < tries && !is_of_sort({*record}, wanted); ++tried)
    record = &run.dice.pick(within_reach);
  return make_item(run, *record, MagicOdds::at_power(run.constants(), power));
}

Item make_cash(Run& run, int power) {
  const int grade = std::min(run.roll_die(power / 2 + 4) - 1, 29);
  Item cash{
      {.name = run.data->word("cash", grade), .tval = Tval::cash, .glyph = grade < 20 ? '$' : '*'}};
  const int base = 4 + grade + grade * grade / 10;
  cash.cost = base + run.roll_die(8 * base);
  return cash;
}

Item make_corpse(const Species& species) {
  return {{.name = fmt::format("what is left of {}", species.a()),
           .tval = Tval::corpse,
           .weight = 400,
           .glyph = ';'}};
}

}  // namespace mudlark::dungeon
