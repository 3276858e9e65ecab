#pragma once

#include <deque>
#include <utility>

#include "formats/circle/vnum_index.hpp"

// A table of world records, by vnum.
namespace mudlark::circle {

/// Records of one kind, in the order they were read, found by vnum. They never move.
template <class Record>
class VnumTable {
 public:
  /// The record's vnum must be new.
  void add(Record&& record) {
    index_.add(record.vnum);
    records_.push_back(std::move(record));
  }

  /// Its place in that order.
  std::optional<std::size_t> position_of(Vnum vnum) const { return index_.position_of(vnum); }
  bool contains(Vnum vnum) const { return position_of(vnum).has_value(); }

  const Record* find(Vnum vnum) const {
    const auto position = position_of(vnum);
    return position ? &records_[*position] : nullptr;
  }

  Record* find(Vnum vnum) {
    const auto position = position_of(vnum);
    return position ? &records_[*position] : nullptr;
  }

  std::size_t size() const { return records_.size(); }
  auto begin() const { return records_.begin(); }
  auto end() const { return records_.end(); }
  auto begin() { return records_.begin(); }
  auto end() { return records_.end(); }

 private:
  std::deque<Record> records_;
  VnumIndex index_;
};

}  // namespace mudlark::circle
