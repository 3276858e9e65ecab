#include "dungeon/actions/item_use.hpp"

#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int min_safe_mix_roll = 6;
constexpr int min_useful_mix_roll = 16;
constexpr int min_great_mix_roll = 20;

constexpr int identify_bit = 3;

/// Every bit fires, lowest first. `item` is a copy, since the pack may change meanwhile.
bool take_effect(Run& run, const Item& item, Point aim = {}) {
  const std::span<const Effect> effects = item_effects(item.tval);
  bool noticed = false;
  for (std::size_t bit = 0; bit < effects.size() && !run.is_over(); ++bit) {
    if (item.has(bit)) noticed |= effects[bit].act({run, aim, item.level, item.to_hit});
  }
  // What does nothing at all is known by that.
  if ((noticed || item.flags == 0) && !knows_kind(run, item)) {
    learn_kind(run, item);
    run.say("So that is {}.", name_of(run, item, 1));
  }
  if (noticed)
    gain_experience(run,
                    experience_point * ((2 * item.level + run.hero.level) / (2 * run.hero.level)));
  return noticed;
}

bool fumbles(Run& run, const Item& item) {
  int skill = run.hero.talent(Talent::device) - item.level + (item.tval == Tval::ray_gun ? 5 : 0);
  if (run.hero.is(Condition::confused)) skill /= 2;
  return run.roll_die(skill) < run.constants().device_difficulty;
}

}  // namespace

void consume(Run& run, std::size_t position) {
  const Item item = take_from(run.hero.pack, position, 1);
  run.say("You {} {}.", item.is_potion() ? "drink" : "eat", name_of(run, item));
  run.hero.food = std::min(run.hero.food + item.p1, run.constants().food_limit);
  if (!take_effect(run, item) && item.flags != 0) run.say("Nothing seems to come of it.");
  if (item.tval == Tval::food && run.hero.food > run.constants().food_full)
    run.say("You are full.");
}

void run_floppy(Run& run, std::size_t position) {
  const Item disk = unit_of(run.hero.pack.at(position));
  const int unreliability = run.hero.worn[Slot::computer]->subval - Item::perfect_computer_subval;
  const bool is_lost =
      run.roll_die(100) <
      (disk.tval == Tval::floppy && disk.has(identify_bit) ? unreliability / 2 : unreliability);
  if (is_lost) take_from(run.hero.pack, position, 1);
  if (unreliability > 90 && run.dice.one_in(3)) {
    run.say_bad("The computer crashes.");
  } else if (!take_effect(run, disk)) {
    run.say("The program runs, and prints OK.");
  }
  run.say("{}", is_lost ? "The drive chews up the disk." : "The disk survives.");
}

void use_charge(Run& run, std::size_t position, Point aim) {
  Item& held = run.hero.pack.at(position);
  if (fumbles(run, held)) return run.say("You cannot find the right button.");
  if (held.p1 <= 0) return run.say("It is flat.");
  --held.p1;
  if (const Item item = held; !take_effect(run, item, aim))
    run.say("It hums, and nothing seems to come of it.");
}

void mix(Run& run, std::size_t first, std::size_t second) {
  std::vector<Item>& pack = run.hero.pack;
  int level = take_from(pack, std::max(first, second), 1).level;
  level += take_from(pack, std::min(first, second), 1).level;
  const int roll = run.roll_die(20) + bonus::of_mind(run.hero.stat(Stat::intelligence));
  if (roll < min_safe_mix_roll) {
    run.say_bad("The mixture explodes.");
    return hurt(run, run.dice.roll({4, 8}), "amateur chemistry");
  }
  if (roll >= min_great_mix_roll) level *= 2;
  std::vector<const boss::Object*> possible;
  for (const boss::Object& record : run.data->objects) {
    if (Item{record}.is_potion() && std::abs(record.level - std::min(level, 50)) <= 10)
      possible.push_back(&record);
  }
  if (roll < min_useful_mix_roll || possible.empty()) return run.say("You have made brown.");
  const Item made{*run.dice.pick(possible)};
  run.say_good("It settles into {}.", name_of(run, made));
  if (has_slot(run, pack, Hero::pack_slots, made)) {
    add_to(run, pack, made);
  } else {
    place_item(run, run.at, {made, true});
  }
}

Target target_of(const Run& run, const Item& item) {
  if (item.tval != Tval::ray_gun) return Target::none;
  const std::span<const Effect> effects = item_effects(item.tval);
  for (std::size_t bit = 0; bit < effects.size() && knows_kind(run, item); ++bit) {
    if (item.has(bit) && effects[bit].target == Target::ground) return Target::ground;
  }
  return Target::foe;
}

}  // namespace mudlark::dungeon
