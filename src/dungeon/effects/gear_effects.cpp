#include "dungeon/effects/gear_effects.hpp"

#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

bool improve(Run& run, int& plus, int tries) {
  const int before = plus;
  for (; tries > 0; --tries) {
    if (run.roll_die(12) > plus || run.dice.one_in(20)) ++plus;
  }
  return plus > before;
}

bool report_enchantment(Run& run, Item& item, bool improved) {
  if (improved) {
    item.set(Trait::cursed, false);
    run.say_good("Your {} gets an upgrade.", short_name(run, item));
  } else {
    run.say("Your {} hums, and stays as it was.", short_name(run, item));
  }
  return true;
}

/// A cursed piece first, since that frees it.
Item* random_armour(Run& run) {
  std::vector<Item*> pieces;
  for (std::optional<Item>& item : run.hero.worn.all) {
    if (item && item->is_armour()) pieces.push_back(&*item);
  }
  const auto cursed = std::ranges::find_if(pieces, &Item::is_cursed);
  if (cursed != pieces.end()) return *cursed;
  return pieces.empty() ? nullptr : run.dice.pick(pieces);
}

bool ruin(Run& run, Item& item) {
  item.flags = 0;
  item.property.clear();
  item.set(Trait::cursed);
  run.say_bad("Your {} goes black at the edges, and clings.", short_name(run, item));
  return true;
}

}  // namespace

bool sharpen_weapon(Run& run, int tries_to_hit, int tries_to_damage) {
  std::optional<Item>& weapon = run.hero.worn[Slot::weapon];
  if (!weapon) return false;
  const bool truer = improve(run, weapon->to_hit, tries_to_hit);
  const bool harder =
      !boss::is_gun(weapon->tval) && improve(run, weapon->to_damage, tries_to_damage);
  return report_enchantment(run, *weapon, truer || harder);
}

bool harden_armour(Run& run, int tries) {
  Item* piece = random_armour(run);
  return piece != nullptr && report_enchantment(run, *piece, improve(run, piece->to_ac, tries));
}

bool spoil_weapon(Run& run) {
  std::optional<Item>& weapon = run.hero.worn[Slot::weapon];
  if (!weapon) return false;
  weapon->to_hit = -run.dice.roll({2, 5});
  if (!boss::is_gun(weapon->tval)) weapon->to_damage = -run.dice.roll({2, 5});
  return ruin(run, *weapon);
}

bool spoil_armour(Run& run) {
  Item* piece = random_armour(run);
  if (!piece) return false;
  piece->to_ac = -run.dice.roll({2, 5});
  return ruin(run, *piece);
}

bool uncurse(Run& run, bool everything) {
  bool any = false;
  const auto free = [&](Item& item) {
    if (!item.is_cursed()) return;
    item.set(Trait::cursed, false);
    run.say_good("Your {} lets go.", short_name(run, item));
    any = true;
  };
  for (std::optional<Item>& item : run.hero.worn.all) {
    if (item) free(*item);
  }
  if (everything) std::ranges::for_each(run.hero.pack, free);
  return any;
}

void recharge(Run& run, std::size_t position, int strength) {
  Item& item = run.hero.pack.at(position);
  if (run.dice.one_in(8))
    return run.say_bad("Your {} goes off pop.",
                       short_name(run, take_from(run.hero.pack, position)));
  item.p1 = std::min(item.p1 + 2 + run.roll_die(strength / (item.level + 2) + 1), 99);
  run.say_good("Your {} purrs.", short_name(run, item));
}

}  // namespace mudlark::dungeon
