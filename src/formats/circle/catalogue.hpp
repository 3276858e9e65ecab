#pragma once

#include <deque>
#include <unordered_map>
#include <utility>

#include "formats/circle/vocabulary.hpp"

namespace mudlark::circle {

/// Records of one kind, in the order they were read, found by vnum. They never move.
template <class Record>
class Catalogue {
 public:
  /// The record's vnum must be new.
  void add(Record record) {
    positions_.emplace(record.vnum, records_.size());
    records_.push_back(std::move(record));
  }

  const Record* find(Vnum vnum) const {
    const auto found = positions_.find(vnum);
    return found == positions_.end() ? nullptr : &records_[found->second];
  }

  Record* find(Vnum vnum) {
    const auto found = positions_.find(vnum);
    return found == positions_.end() ? nullptr : &records_[found->second];
  }

  std::size_t size() const { return records_.size(); }
  auto begin() const { return records_.begin(); }
  auto end() const { return records_.end(); }
  auto begin() { return records_.begin(); }
  auto end() { return records_.end(); }

 private:
  std::deque<Record> records_;
  std::unordered_map<Vnum, std::size_t> positions_;
};

}  // namespace mudlark::circle
