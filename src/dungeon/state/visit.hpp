#pragma once

#include <memory>
#include <set>

#include "dungeon/state/item.hpp"

// What lasts only while the hero is indoors: the letters of things, and the trades to take back.
namespace mudlark::dungeon {

/// A row of a list of things. It keeps its letter whatever becomes of the other rows.
struct ItemRow {
  char key;
  Item sample;
  bool is_empty = false;
};
using ItemRows = std::vector<ItemRow>;

struct Lettering {
  ItemRows shelves;  ///< A store's, or the cupboard's.
  ItemRows pack;
};

/// How things stood before a trade.
struct BeforeTrade {
  std::string deal;  ///< Such as "the sale of a Hat".
  Money cash;
  std::vector<Item> pack;
  std::vector<Item> shelves;
  std::size_t things_sold;
  std::set<std::uint64_t> known_kinds;
  Lettering letters;
};

struct Visit {
  Lettering letters;
  /// Oldest first. They are shared, since a run is copied at every key.
  std::vector<std::shared_ptr<const BeforeTrade>> trades;
};

}  // namespace mudlark::dungeon
