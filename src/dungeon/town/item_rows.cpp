#include "dungeon/town/item_rows.hpp"

#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

bool is_like(const Item& sample, const Item& item) {
  const auto features = [](const Item& one) {
    return std::tie(one.name, one.property, one.tval, one.subval, one.flags, one.p1, one.to_hit,
                    one.to_damage, one.to_ac, one.identified);
  };
  return features(sample) == features(item);
}

/// Its old row if it has come back, or a new one. An empty row is reused only for want of letters.
void find_row_for(std::vector<ListedItem>& listed, const Item& item, std::size_t position,
                  std::string_view letters) {
  auto row = std::ranges::find_if(listed, [&](const ListedItem& one) {
    return !one.position && is_like(one.row.sample, item);
  });
  if (row == listed.end() && listed.size() < letters.size())
    return listed.push_back({{letters[listed.size()], item}, position});
  if (row == listed.end())
    row = std::ranges::find_if(listed, [](const ListedItem& one) { return !one.position; });
  if (row != listed.end()) *row = {{row->row.key, item}, position};
}

}  // namespace

std::vector<ListedItem> list_items(const ItemRows& rows, const std::vector<Item>& list,
                                   std::string_view letters,
                                   const std::function<bool(const Item&)>& wanted) {
  std::vector<bool> has_row(list.size());
  std::vector<ListedItem> listed;
  listed.reserve(rows.size());
  for (const ItemRow& row : rows) {
    ListedItem& one = listed.emplace_back(ListedItem{row});
    for (std::size_t at = 0; at < list.size() && !row.is_empty && !one.position; ++at) {
      if (has_row[at] || !is_like(row.sample, list[at])) continue;
      has_row[at] = true;
      one.position = at;
    }
    one.row.is_empty = !one.position;
  }
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (!has_row[at] && (!wanted || wanted(list[at]))) find_row_for(listed, list[at], at, letters);
  }
  return listed;
}

ItemRows rows_of(const std::vector<ListedItem>& listed) {
  ItemRows rows;
  rows.reserve(listed.size());
  for (const ListedItem& one : listed) rows.push_back(one.row);
  return rows;
}

ItemRows rows_after_taking(const std::vector<ListedItem>& listed, const std::vector<Item>& list,
                           std::size_t position, int number) {
  ItemRows rows = rows_of(listed);
  // Or the row would pass to its thing's twin.
  for (std::size_t at = 0; at < rows.size(); ++at)
    rows[at].is_empty |= listed[at].position == position && number >= list.at(position).number;
  return rows;
}

Choice empty_row(const Run& run, const ItemRow& row) {
  const std::string name = short_name(run, row.sample);
  return {row.key, fmt::format("({})", name), "gone",
          [name](Run& chosen) { chosen.say("That was the last {}.", name); }, true};
}

}  // namespace mudlark::dungeon
