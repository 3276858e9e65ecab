#pragma once

#include "dungeon/state/run.hpp"

// Moving things between the floor, the pack and the body.
namespace mudlark::dungeon {

/// Whether two things are alike enough to share a slot.
bool merges(const Run& run, const Item& a, const Item& b);
/// Whether a list of at most `slots` entries can take it.
bool has_slot(const Run& run, const std::vector<Item>& list, std::size_t slots, const Item& item);
/// Merges it into a list, or inserts it by falling tval. Returns its position.
std::size_t add_to(const Run& run, std::vector<Item>& list, Item item);
/// Removes so many of an entry; by default, its unit.
Item take_from(std::vector<Item>& list, std::size_t position, std::optional<int> number = {});
/// A copy of an entry's unit.
Item unit_of(const Item& item);

/// Says why not, if not.
bool can_carry(Run& run, const Item& item);
/// Puts it on the nearest free square. With none in reach it is lost, and this returns false.
bool place_item(Run& run, Point near, FloorItem floor_item);
/// Takes what lies underfoot. Unless `asked`, it leaves rubbish, and what would weigh one down.
bool pick_up(Run& run, bool asked);
/// How to come by a light.
std::string_view light_advice(const Run& run);

// Each returns whether that took a turn.
bool drop(Run& run, std::size_t position);
bool wear(Run& run, std::size_t position, Slot slot);
bool take_off(Run& run, Slot slot);
bool swap_weapons(Run& run);
bool load_batteries(Run& run, std::size_t position);

}  // namespace mudlark::dungeon
