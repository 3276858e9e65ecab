#include "dungeon/items/pack.hpp"

#include "dungeon/items/naming.hpp"
#include "dungeon/rules/health.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int most_in_a_slot = 999;
constexpr int most_fuel = 15'000;

bool is_stuck(Run& run, Slot slot) {
  const std::optional<Item>& item = run.hero.worn[slot];
  if (!item || !item->is_cursed()) return false;
  run.warn("Your {} will not come off.", short_name(run, *item));
  return true;
}

bool finds_slot(Run& run, const Item& item) {
  if (has_slot(run, run.hero.pack, Hero::pack_slots, item)) return true;
  run.say("Your pack has no room for {}.", name_of(run, item));
  return false;
}

void feel_on_donning(Run& run, const Item& item) {
  if (item.is_cursed()) run.warn("It tightens with a small, final click.");
  if (item.has(Trait::blindness)) afflict(run, Condition::blind, 1000);
  if (item.has(Trait::fear)) afflict(run, Condition::afraid, 50);
}

}  // namespace

bool merges(const Run& run, const Item& a, const Item& b) {
  const auto numbers = [](const Item& one) {
    return std::tuple(one.kind(), one.p1, one.to_hit, one.to_damage, one.to_ac, one.dice,
                      one.has(Trait::cursed));
  };
  return a.stacks() && numbers(a) == numbers(b) && a.number + b.number <= most_in_a_slot &&
         name_of(run, a, 1) == name_of(run, b, 1);
}

bool has_slot(const Run& run, const std::vector<Item>& list, std::size_t slots, const Item& item) {
  return list.size() < slots ||
         std::ranges::any_of(list, [&](const Item& held) { return merges(run, held, item); });
}

std::size_t add_to(const Run& run, std::vector<Item>& list, Item item) {
  auto place =
      std::ranges::find_if(list, [&](const Item& held) { return merges(run, held, item); });
  if (place != list.end()) {
    place->number += item.number;
  } else {
    const auto after =
        std::ranges::find_if(list, [&](const Item& held) { return held.tval < item.tval; });
    place = list.insert(after, std::move(item));
  }
  return place - list.begin();
}

Item unit_of(const Item& item) {
  Item unit = item;
  unit.number = item.unit();
  return unit;
}

Item take_from(std::vector<Item>& list, std::size_t position, std::optional<int> number) {
  Item taken = unit_of(list.at(position));
  taken.number = number.value_or(taken.number);
  taken.markdown = 0;
  list[position].number -= taken.number;
  if (list[position].number <= 0) list.erase(list.begin() + static_cast<std::ptrdiff_t>(position));
  return taken;
}

bool can_carry(Run& run, const Item& item) {
  if (run.hero.load() + item.weight * item.number <= run.hero.most_load())
    return finds_slot(run, item);
  run.say("You cannot manage the weight of {}.", name_of(run, item));
  return false;
}

bool set_down(Run& run, Point near, Find find) {
  Level& level = run.level;
  std::optional<Point> best;
  level.each_near(near, 3, [&](Point at) {
    const bool is_free = level[at].ground == Ground::floor && !level.finds.contains(at);
    if (is_free && (!best || distance(near, at) < distance(near, *best)) &&
        level.has_sight(near, at))
      best = at;
  });
  if (!best || level.finds.size() >= Level::most_finds) return false;
  level.finds.emplace(*best, std::move(find));
  return true;
}

bool pick_up(Run& run, bool asked) {
  const auto here = run.level.finds.find(run.at);
  if (here == run.level.finds.end()) return false;
  Find& find = here->second;
  const Tval tval = find.item.tval;
  const bool is_spurned = std::exchange(find.is_spurned, true) || tval == Tval::junk ||
                          tval == Tval::corpse || tval == Tval::chest;
  if (tval == Tval::cash) {
    run.hero.cash += find.item.cost;
    run.mention(Tone::good,
                fmt::format("You find {} in {}.", dollars(find.item.cost), find.item.name));
  } else if (is_spurned && !asked) {
    run.mention(Tone::plain, fmt::format("Here lies {}.", name_of(run, find.item)));
    if (tval == Tval::chest) run.is_disturbed = true;
    return false;
  } else if (can_carry(run, find.item)) {
    run.say("You take {}.", name_of(run, find.item));
    add_to(run, run.hero.pack, std::move(find.item));
  } else {
    return false;
  }
  run.level.finds.erase(here);
  return true;
}

bool drop(Run& run, std::size_t position) {
  if (!set_down(run, run.at, {unit_of(run.hero.pack.at(position)), true, true})) {
    run.say("There is no clear floor to put it on.");
    return false;
  }
  run.say("You put down {}.", name_of(run, take_from(run.hero.pack, position)));
  return true;
}

bool wear(Run& run, std::size_t position, Slot slot) {
  Hero& hero = run.hero;
  if (is_stuck(run, slot)) return false;
  std::optional<Item>& worn = hero.worn[slot];
  const bool keeps_as_spare = slot == Slot::weapon && worn && !hero.worn[Slot::spare];
  if (worn && !keeps_as_spare && hero.pack.at(position).number > 1 && !finds_slot(run, *worn))
    return false;

  std::optional<Item> old = std::exchange(worn, take_from(hero.pack, position, 1));
  run.say("You {} {}.", worn->is_armour() || worn->is_jewellery() ? "put on" : "ready",
          name_of(run, *worn));
  if (keeps_as_spare) {
    hero.worn[Slot::spare] = std::move(old);
  } else if (old) {
    add_to(run, hero.pack, std::move(*old));
  }
  feel_on_donning(run, *worn);
  return true;
}

bool take_off(Run& run, Slot slot) {
  std::optional<Item>& worn = run.hero.worn[slot];
  if ((slot != Slot::spare && is_stuck(run, slot)) || !finds_slot(run, *worn)) return false;
  run.say("You put away {}.", name_of(run, *worn));
  add_to(run, run.hero.pack, *std::exchange(worn, std::nullopt));
  return true;
}

bool swap_weapons(Run& run) {
  if (is_stuck(run, Slot::weapon)) return false;
  std::optional<Item>& weapon = run.hero.worn[Slot::weapon];
  std::swap(weapon, run.hero.worn[Slot::spare]);
  if (weapon) {
    run.say("You switch to {}.", name_of(run, *weapon));
    feel_on_donning(run, *weapon);
  } else {
    run.say("You are down to your fists.");
  }
  return true;
}

bool load_batteries(Run& run, std::size_t position) {
  std::optional<Item>& light = run.hero.worn[Slot::light];
  if (!light || light->stacks()) {
    run.say("Batteries go in a lantern, and you are not holding one.");
    return false;
  }
  light->p1 = std::min(light->p1 + take_from(run.hero.pack, position, 1).p1, most_fuel);
  run.say("Your {} brightens.", short_name(run, *light));
  return true;
}

}  // namespace mudlark::dungeon
