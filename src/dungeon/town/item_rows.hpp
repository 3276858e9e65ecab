#pragma once

#include "dungeon/state/run.hpp"

// Lists things under letters that stay put, so that a second press never lands on something else.
namespace mudlark::dungeon {

/// A row, and where its thing is in the list. An empty row's is nowhere.
struct ListedItem {
  ItemRow row;
  std::optional<std::size_t> position;
};

/// Finds each row's thing in `list`. Any other that is `wanted` gets a row, and one of `letters`.
std::vector<ListedItem> list_items(const ItemRows& rows, const std::vector<Item>& list,
                                   std::string_view letters,
                                   const std::function<bool(const Item&)>& wanted = {});
/// The rows to keep once `number` have been taken from the entry at `position`.
ItemRows rows_after_taking(const std::vector<ListedItem>& listed, const std::vector<Item>& list,
                           std::size_t position, int number);
/// The rows to keep as they are.
ItemRows rows_of(const std::vector<ListedItem>& listed);
/// Holds the place of a thing that has gone.
Choice empty_row(const Run& run, const ItemRow& row);

}  // namespace mudlark::dungeon
