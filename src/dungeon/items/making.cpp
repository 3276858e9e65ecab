#include "dungeon/items/making.hpp"

namespace mudlark::dungeon {
namespace {

enum class Gear : std::uint8_t { blade, missile, suit, boots, gloves, hat, cloak, other };

struct Property {
  Gear gear;
  bool is_rare;
  std::string_view name;
  Flags<Trait> traits;
  int most_p1;
  int worth;
};

using enum Trait;
// clang-format off
constexpr auto properties = std::to_array<Property>({
  {Gear::blade,   false, "of Deportation",      {slay_alien},                                     0,  4000},
  {Gear::blade,   false, "of Pest Control",     {slay_creature},                                  0,  2500},
  {Gear::blade,   false, "of Civic Duty",       {slay_scum},                                      0,  3000},
  {Gear::blade,   false, "of Natural Selection",{slay_mutant, see_invisible},                     0,  3500},
  {Gear::blade,   false, "of Voided Warranties",{slay_robot},                                     0,  2500},
  {Gear::blade,   false, "of Arson",            {flame},                                          0,  2000},
  {Gear::blade,   false, "of Cold Storage",     {frost},                                          0,  1500},
  {Gear::blade,   true,  "of Last Resort",      {strength, slay_scum, slay_mutant, see_invisible},3, 10000},
  {Gear::blade,   true,  "of Full Cover",       {stealth, regeneration, resist_acid, resist_cold, resist_lightning, free_action, feather_fall}, 0, 8000},
  {Gear::missile, false, "of Arson",            {flame},                                          0,    25},
  {Gear::missile, false, "of Pest Control",     {slay_creature},                                  0,    25},
  {Gear::missile, false, "of Civic Duty",       {slay_scum},                                      0,    25},
  {Gear::missile, true,  "of Deportation",      {slay_alien},                                     0,    40},
  {Gear::suit,    false, "(fireproof)",         {resist_fire},                                    0,   600},
  {Gear::suit,    false, "(acid-washed)",       {resist_acid},                                    0,  1000},
  {Gear::suit,    false, "(fleece-lined)",      {resist_cold},                                    0,   600},
  {Gear::suit,    false, "(earthed)",           {resist_lightning},                               0,   500},
  {Gear::suit,    true,  "(all-weather)",       {resist_gas, resist_fire, resist_acid, resist_cold, resist_lightning}, 0, 3000},
  {Gear::boots,   false, "of Sneaking Off",     {stealth},                                        0,   500},
  {Gear::boots,   false, "of Soft Landings",    {feather_fall},                                   0,   250},
  {Gear::boots,   true,  "of the Getaway",      {speed},                                          1,  8000},
  {Gear::gloves,  false, "of Wriggling Free",   {free_action},                                    0,  1000},
  {Gear::gloves,  true,  "of Light Fingers",    {dexterity},                                      3,  2000},
  {Gear::hat,     false, "of Bright Ideas",     {intelligence},                                   2,   500},
  {Gear::hat,     false, "of Hindsight",        {wisdom},                                         2,   500},
  {Gear::hat,     false, "of Night Shifts",     {infravision},                                    4,   250},
  {Gear::hat,     true,  "of the Private Eye",  {searching, see_invisible},                       3,  2000},
  {Gear::cloak,   false, "of No Fixed Abode",   {stealth},                                        0,   500},
  {Gear::cloak,   true,  "of Clean Living",     {regeneration, slow_digestion},                   0,  2500},
});

constexpr auto curses = std::to_array<Property>({
  {Gear::boots,   false, "of Squeaking",        {aggravation},  0, 0},
  {Gear::boots,   false, "of Wet Cement",       {speed},        1, 0},
  {Gear::gloves,  false, "of All Thumbs",       {dexterity},    3, 0},
  {Gear::hat,     false, "(three sizes large)", {blindness},    0, 0},
  {Gear::hat,     false, "of Second Thoughts",  {fear},         0, 0},
  {Gear::cloak,   false, "of Wandering Off",    {teleportation},0, 0},
});
// clang-format on

Gear gear_of(const Item& item) {
  if (item.is_weapon()) return boss::is_gun(item.tval) ? Gear::other : Gear::blade;
  if (item.is_missile()) return item.tval == Tval::grenade ? Gear::other : Gear::missile;
  switch (item.slot().value_or(Slot::spare)) {
    case Slot::body:
    case Slot::shield:
      return Gear::suit;
    case Slot::feet:
      return Gear::boots;
    case Slot::hands:
      return Gear::gloves;
    case Slot::head:
      return Gear::hat;
    case Slot::cloak:
      return Gear::cloak;
    default:
      return Gear::other;
  }
}

int roll_bonus(Dice& dice, int base, int cap, int power) {
  return base + std::abs(normal(dice, 0, std::min(cap, power * 5 / 4 + 7))) / 10;
}

void bestow(Dice& dice, Item& item, std::span<const Property> table, bool rare, int sign) {
  std::vector<const Property*> fitting;
  for (const Property& one : table) {
    if (one.gear == gear_of(item) && one.is_rare == rare && (one.most_p1 == 0 || item.p1 == 0))
      fitting.push_back(&one);
  }
  if (fitting.empty()) return;
  const Property& chosen = *dice.pick(fitting);
  item.property = chosen.name;
  item.flags |= static_cast<std::uint32_t>(chosen.traits.bits());
  if (chosen.most_p1 > 0) item.p1 = sign * dice.between(1, chosen.most_p1);
  item.cost += chosen.worth;
}

void add_pluses(Dice& dice, Item& item, int power, int sign) {
  if (item.is_armour()) {
    item.to_ac += sign * roll_bonus(dice, 1, 30, power);
    return;
  }
  if (item.tval != Tval::grenade) item.to_hit += sign * roll_bonus(dice, 1, 40, power);
  // An automatic keeps its burst size there.
  if (!boss::is_gun(item.tval)) item.to_damage += sign * roll_bonus(dice, 0, 40, power);
}

void enchant(Dice& dice, Item& item, Luck luck) {
  const auto happens = [&](int one_part_in) {
    return dice.between(1, 100 * one_part_in) <= luck.chance;
  };
  if (happens(1)) {
    add_pluses(dice, item, luck.power, 1);
    if (happens(7)) {
      bestow(dice, item, properties, false, 1);
    } else if (happens(14)) {
      bestow(dice, item, properties, true, 1);
    }
  } else if (luck.may_curse && happens(2)) {
    add_pluses(dice, item, luck.power, -1);
    item.set(cursed);
    if (happens(2)) bestow(dice, item, curses, false, -1);
  }
}

/// A number that a ring's name shows, and that its record leaves at 0, is rolled.
void set_jewel(Dice& dice, Item& item, Luck luck) {
  const bool is_bad = item.has(cursed) || (luck.may_curse && dice.between(1, 400) <= luck.chance);
  for (const auto& [token, number] : {std::pair{"%P1", &item.p1},
                                      {"%P2", &item.to_hit},
                                      {"%P3", &item.to_damage},
                                      {"%P4", &item.to_ac}}) {
    if (*number != 0 || item.name.find(token) == std::string::npos) continue;
    *number = (is_bad ? -1 : 1) * (item.has(speed) ? 1 : roll_bonus(dice, 1, 20, luck.power));
    item.set(cursed, is_bad);
  }
}

void rig_chest(Dice& dice, Item& chest, int power) {
  const int cunning = dice.between(0, std::min(power, 16) + 2);
  chest.set(Catch::locked, cunning > 1);
  constexpr std::array traps{Catch::weakening_needle, Catch::poison_needle, Catch::sleep_gas,
                             Catch::explosion, Catch::alarm};
  for (int more = cunning / 6 + (cunning > 3 ? 1 : 0); more > 0; --more)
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
      return gear_of(item) == Gear::blade || item.tval == Tval::thrown;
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

int normal(Dice& dice, int mean, int deviation) {
  // Twelve dice of a thousand sides have a deviation of a thousand.
  const int thousandths = (dice.roll({12, 1000}) - 6006) * deviation;
  return mean + (thousandths + (thousandths < 0 ? -500 : 500)) / 1000;
}

Item make_item(Dice& dice, const boss::Object& record, Luck luck) {
  Item item{record};
  item.number = std::max(item.number, 1);
  if (const auto size = pile_size(item.tval)) {
    item.number = dice.roll(*size);
    if (!item.is_pile()) item.subval += Item::first_pile;
  }
  if (item.is_weapon() || item.is_armour() || item.is_missile()) enchant(dice, item, luck);
  if (item.is_jewellery()) set_jewel(dice, item, luck);
  if (item.tval == Tval::chest) rig_chest(dice, item, luck.power);
  // The stronger it is, the fewer its charges.
  if (item.is_charged() && item.p1 == 0)
    item.p1 = dice.roll({2, std::clamp(12 - item.level / 5, 2, 12), item.level < 10 ? 6 : 0});
  if (item.tval == Tval::coupon && item.p1 == 0)
    item.p1 = 10 * dice.between(2, 4) + (dice.one_in(20) ? 30 : 0);
  return item;
}

Item make_find(Run& run, int power, Treasure wanted) {
  const auto within_reach =
      run.dice.one_in(30) ? std::span(run.data->objects) : run.data->objects_to(power);
  constexpr int tries = 200;
  const boss::Object* record = &run.dice.pick(within_reach);
  for (int tried = 0; tried < tries && !is_of_sort({*record}, wanted); ++tried)
    record = &run.dice.pick(within_reach);
  return make_item(run.dice, *record, Luck::at_power(power));
}

Item make_cash(Run& run, int power) {
  const int grade = std::min(run.die(power / 2 + 4) - 1, 29);
  Item cash{
      {.name = run.data->word("cash", grade), .tval = Tval::cash, .glyph = grade < 20 ? '$' : '*'}};
  const int base = 4 + grade + grade * grade / 10;
  cash.cost = base + run.die(8 * base);
  return cash;
}

Item make_corpse(const Species& species) {
  return {{.name = fmt::format("what is left of {}", species.a()),
           .tval = Tval::corpse,
           .weight = 400,
           .glyph = ';'}};
}

}  // namespace mudlark::dungeon
