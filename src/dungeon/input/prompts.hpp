#pragma once

#include "dungeon/effects/effect.hpp"

// Questions that commands put. One that has only one answer is not put, unless `Run::must_ask`.
namespace mudlark::dungeon {

using ItemTest = std::function<bool(const Item&)>;
using WithItem = std::function<void(Run&, std::size_t position)>;
using WithWay = std::function<void(Run&, Point way)>;

/// Puts a menu; or takes its only choice; or with none, says `refusal`.
void ask_or_assume(Run& run, Dialogue menu, std::string_view refusal);
/// The things in the pack that pass a test, each under the letter of its slot.
Dialogue pack_menu(const Run& run, std::string title, const ItemTest& test, const WithItem& then);
void ask_direction(Run& run, std::string question, WithWay then);

}  // namespace mudlark::dungeon
