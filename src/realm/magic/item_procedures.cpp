#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/magic/procedures.hpp"

// What spells do to items.
namespace mudlark::realm {
namespace {

void show_change(const Casting& casting, const Object& item, std::string_view line) {
  Act(casting.caster).with(item).to_actor(line).to_room(line);
}

void bless_item(const Casting& casting, const Object& item) {
  if (item.flags.has(ItemFlag::bless) || item.total_weight() > 5 * casting.caster.level)
    return fail_spell(casting);
  edit(item)->flags.set(ItemFlag::bless);
  show_change(casting, item, "$p catches a light that is not there.");
}

void hide_item(const Casting& casting, const Object& item) {
  if (item.flags.has_any({ItemFlag::invisible, ItemFlag::no_invisible})) return fail_spell(casting);
  show_change(casting, item, "$p thins like mist, and is gone.");
  edit(item)->flags.set(ItemFlag::invisible);
}

void curse_item(const Casting& casting, const Object& item) {
  if (item.flags.has(ItemFlag::no_drop)) return fail_spell(casting);
  edit(item)->flags.set(ItemFlag::no_drop);
  if (item.is(ItemType::weapon)) edit(item)->values[2] = std::max(item.values[2] - 1, 1);
  show_change(casting, item, "$p darkens, as if with age.");
}

void poison_item(const Casting& casting, const Object& item) {
  if (!item.is_edible() || item.is_poisoned()) return fail_spell(casting);
  edit(item)->set_poisoned(true);
  show_change(casting, item, "$p takes on a greenish sheen.");
}

void remove_curse(const Casting& casting, const Object& item) {
  if (!item.flags.has(ItemFlag::no_drop)) return fail_spell(casting);
  edit(item)->flags.clear(ItemFlag::no_drop);
  if (item.is(ItemType::weapon)) edit(item)->values[2] = item.record->values[2];
  show_change(casting, item, "Something lets go of $p.");
}

void remove_poison(const Casting& casting, const Object& item) {
  if (!item.is_poisoned()) return fail_spell(casting);
  edit(item)->set_poisoned(false);
  show_change(casting, item, "A sour smell rises from $p, and is gone.");
}

void enchant_weapon(const Casting& casting, const Object& item) {
  if (!item.is(ItemType::weapon) || item.flags.has(ItemFlag::magic) ||
      !item.record->applies.empty())
    return fail_spell(casting);
  edit(item)->flags.set(ItemFlag::magic);
  edit(item)->enchantments = {{Stat::hit_roll, casting.level >= 18 ? 2 : 1},
                              {Stat::damage_roll, casting.level >= 20 ? 2 : 1}};
  if (casting.caster.is_good()) edit(item)->flags.set(ItemFlag::anti_evil);
  if (casting.caster.is_evil()) edit(item)->flags.set(ItemFlag::anti_good);
  show_change(casting, item, "$p rings like a struck glass.");
}

void create_water(const Casting& casting, const Object& vessel) {
  const int room_left = vessel.capacity() - vessel.units();
  if (!vessel.is(ItemType::drink)) return fail_spell(casting);
  if (vessel.units() > 0 && vessel.liquid() != Liquid::water) {
    edit(vessel)->values[2] = static_cast<int>(Liquid::slime);
    return show_change(casting, vessel, "What is in $p curdles into slime.");
  }
  if (room_left <= 0) return fail_spell(casting);
  edit(vessel)->add_units(std::min(room_left, 1000));
  edit(vessel)->values[2] = static_cast<int>(Liquid::water);
  show_change(casting, vessel, "Water wells up in $p.");
}

void animate_dead(const Casting& casting, const Object& corpse) {
  if (!corpse.is_corpse() || corpse.is_player_corpse()) return fail_spell(casting);
  const Character* zombie = raise_servant(casting);
  if (!zombie) return;
  show_change(casting, corpse, "$p twitches, and gets to its feet.");
  for (const Object& item : corpse.contents.snapshot()) casting.world.move(item, *zombie);
  casting.world.destroy(corpse);
}

void identify_item(const Casting& casting, const Object& item) {
  casting.caster.send(appraise(item));
}

void test_for_poison(const Casting& casting, const Object& item) {
  casting.caster.tell("{} is {}.", item.name(), item.is_poisoned() ? "poisoned" : "free of poison");
}

/// In the order of ItemProcedure.
constexpr std::array<void (*)(const Casting&, const Object&), item_procedure_names.size()>
    item_procedures{bless_item,   hide_item,     curse_item,     poison_item,
                    remove_curse, remove_poison, enchant_weapon, create_water,
                    animate_dead, identify_item, test_for_poison};

}  // namespace

void run_procedure(const Casting& casting, ItemProcedure which, const Object& item) {
  item_procedures.at(ordinal(which))(casting, item);
}

}  // namespace mudlark::realm
