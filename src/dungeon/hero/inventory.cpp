#include "dungeon/hero/inventory.hpp"

#include "dungeon/hero/health.hpp"
#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int cursed_blindness_turns = 1000;
constexpr int cursed_fear_turns = 50;
constexpr int drop_reach = 3;
/// Unasked, the hero loads up only this far, but for things of at most `trifling_weight`.
constexpr int easy_load_percent = 75;
constexpr int trifling_weight = 10;

constexpr int max_in_a_slot = 999;

bool is_stuck(Run& run, Slot slot) {
  const std::optional<Item>& item = run.hero.worn[slot];
  if (!item || !item->is_cursed()) return false;
  run.say_bad("Your {} will not come off.", short_name(run, *item));
  return true;
}

bool check_pack_space(Run& run, const Item& item) {
  if (has_slot(run, run.hero.pack, Hero::pack_slots, item)) return true;
  run.say("Your pack has no room for {}.", name_of(run, item));
  return false;
}

/// Whether taking it would use up the room that is kept for what the player chooses.
bool is_a_burden(const Hero& hero, const Item& item) {
  const int weight = item.weight * item.number;
  return weight > trifling_weight &&
         100 * (hero.load() + weight) > easy_load_percent * hero.max_load();
}

void apply_wear_effects(Run& run, const Item& item) {
  if (item.is_cursed()) run.say_bad("It tightens with a small, final click.");
  if (item.has(Trait::blindness)) add_condition(run, Condition::blind, cursed_blindness_turns);
  if (item.has(Trait::fear)) add_condition(run, Condition::afraid, cursed_fear_turns);
}

}  // namespace

bool merges(const Run& run, const Item& a, const Item& b) {
  const auto numbers = [](const Item& one) {
    return std::tuple(one.kind(), one.p1, one.to_hit, one.to_damage, one.to_ac, one.dice,
                      one.has(Trait::cursed));
  };
  return a.stacks() && numbers(a) == numbers(b) && a.number + b.number <= max_in_a_slot &&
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
    place->is_second_hand |= item.is_second_hand;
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
  if (run.hero.load() + item.weight * item.number <= run.hero.max_load())
    return check_pack_space(run, item);
  run.say("You cannot manage the weight of {}.", name_of(run, item));
  return false;
}

bool place_item(Run& run, Point near, FloorItem floor_item) {
  Level& level = run.level;
  std::optional<Point> best;
  level.each_near(near, drop_reach, [&](Point at) {
    const bool is_free = level[at].ground == Ground::floor && !level.floor_items.contains(at);
    if (is_free && (!best || distance(near, at) < distance(near, *best)) &&
        level.has_sight(near, at))
      best = at;
  });
  if (!best || level.floor_items.size() >= Level::max_floor_items) return false;
  level.floor_items.emplace(*best, std::move(floor_item));
  return true;
}

bool pick_up(Run& run, bool asked) {
  const auto here = run.level.floor_items.find(run.at);
  if (here == run.level.floor_items.end()) return false;
  FloorItem& floor_item = here->second;
  const Tval tval = floor_item.item.tval;
  const bool is_ignored = std::exchange(floor_item.is_ignored, true) || tval == Tval::junk ||
                          tval == Tval::corpse || tval == Tval::chest;
  if (tval == Tval::cash) {
    run.hero.cash += floor_item.item.cost;
    run.say_quietly(Tone::good, fmt::format("You find {} in {}.", dollars(floor_item.item.cost),
                                            floor_item.item.name));
  } else if (is_ignored && !asked) {
    run.say_quietly(Tone::plain, fmt::format("Here lies {}.", name_of(run, floor_item.item)));
    if (tval == Tval::chest) run.is_disturbed = true;
    return false;
  } else if (!can_carry(run, floor_item.item)) {
    return false;
  } else if (!asked && is_a_burden(run.hero, floor_item.item)) {
    run.say("You leave {}, having enough to carry. Get (g) it if you want it.",
            name_of(run, floor_item.item));
    return false;
  } else {
    run.say("You take {}.", name_of(run, floor_item.item));
    add_to(run, run.hero.pack, std::move(floor_item.item));
  }
  run.level.floor_items.erase(here);
  return true;
}

std::string_view light_advice(const Run& run) {
  const Hero& hero = run.hero;
  const auto is_a_light = [](const Item& item) { return item.tval == Tval::light && item.p1 > 0; };
  if (std::ranges::any_of(hero.pack, is_a_light)) return "Wear (w) the one in your pack.";
  if (hero.worn[Slot::light] && std::ranges::count(hero.pack, Tval::batteries, &Item::tval) > 0)
    return "Your lantern wants batteries (F).";
  return "The general store sells them.";
}

bool drop(Run& run, std::size_t position) {
  if (!place_item(run, run.at, {unit_of(run.hero.pack.at(position)), true, true})) {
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
  if (worn && !keeps_as_spare && hero.pack.at(position).number > 1 && !check_pack_space(run, *worn))
    return false;

  std::optional<Item> old = std::exchange(worn, take_from(hero.pack, position, 1));
  run.say("You {} {}.", worn->is_armour() || worn->is_jewellery() ? "put on" : "ready",
          name_of(run, *worn));
  if (keeps_as_spare) {
    hero.worn[Slot::spare] = std::move(old);
  } else if (old) {
    add_to(run, hero.pack, std::move(*old));
  }
  apply_wear_effects(run, *worn);
  return true;
}

bool take_off(Run& run, Slot slot) {
  std::optional<Item>& worn = run.hero.worn[slot];
  if ((slot != Slot::spare && is_stuck(run, slot)) || !check_pack_space(run, *worn)) return false;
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
    apply_wear_effects(run, *weapon);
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
  light->p1 = std::min(light->p1 + take_from(run.hero.pack, position, 1).p1,
                       run.constants().lantern_capacity);
  run.say("Your {} brightens.", short_name(run, *light));
  return true;
}

}  // namespace mudlark::dungeon
