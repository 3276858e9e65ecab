#pragma once

#include "dungeon/state/run.hpp"

// Names an item by what the hero knows of it.
namespace mudlark::dungeon {

/// As much as the hero knows: "2 Teal Potions of Heroism", "a Crowbar (+1,+0)".
std::string name_of(const Run& run, const Item& item);
/// The same, as if there were so many.
std::string name_of(const Run& run, const Item& item, int number);
/// With no article, and nothing from the first bracket on: "Crowbar".
std::string short_name(const Run& run, const Item& item);

bool knows_kind(const Run& run, const Item& item);
/// Whether there is nothing left to learn of it.
bool knows_fully(const Run& run, const Item& item);
void learn_kind(Run& run, const Item& item);
void identify(Run& run, Item& item);

}  // namespace mudlark::dungeon
