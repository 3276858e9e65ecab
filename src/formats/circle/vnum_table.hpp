#pragma once

#include <deque>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "formats/circle/vnum_index.hpp"

// A table of world records, by vnum.
namespace mudlark::circle {

/// Records of one kind, in the order they were read, found by vnum. They never move.
template <class Record>
class VnumTable {
 public:
  template <class Table, class Seen>
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Record;
    using difference_type = std::ptrdiff_t;
    using pointer = Seen*;
    using reference = Seen&;

    Iterator() = default;
    Iterator(Table& table, std::size_t position) : table_(&table), position_(position) {
      skip_erased();
    }
    Seen& operator*() const { return table_->records_[position_]; }
    Seen* operator->() const { return &**this; }
    Iterator& operator++() {
      ++position_;
      skip_erased();
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, Iterator(*table_, position_ + 1)); }
    bool operator==(const Iterator&) const = default;

   private:
    void skip_erased() {
      while (position_ < table_->records_.size() && table_->is_erased_[position_]) ++position_;
    }

    Table* table_ = nullptr;
    std::size_t position_ = 0;
  };

  /// The record's vnum must be new.
  void add(Record&& record) {
    index_.add(record.vnum, records_.size());
    records_.push_back(std::move(record));
    is_erased_.push_back(false);
  }

  /// Adds it, or puts it in the place of the last that had its vnum, which is then returned.
  std::optional<Record> put(Record&& record) {
    if (const auto erased = erased_.extract(record.vnum)) {
      index_.add(record.vnum, erased.mapped());
      is_erased_[erased.mapped()] = false;
    }
    if (Record* old = find(record.vnum)) return std::exchange(*old, std::move(record));
    add(std::move(record));
    return std::nullopt;
  }

  /// It stays in memory, for whatever still points to it.
  void erase(Vnum vnum) {
    const auto position = position_of(vnum);
    if (!position) return;
    erased_[vnum] = *position;
    is_erased_[*position] = true;
    index_.erase(vnum);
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

  std::size_t size() const { return records_.size() - erased_.size(); }
  Iterator<const VnumTable, const Record> begin() const { return {*this, 0}; }
  Iterator<const VnumTable, const Record> end() const { return {*this, records_.size()}; }
  Iterator<VnumTable, Record> begin() { return {*this, 0}; }
  Iterator<VnumTable, Record> end() { return {*this, records_.size()}; }

 private:
  std::deque<Record> records_;
  std::vector<bool> is_erased_;
  std::map<Vnum, std::size_t> erased_;
  VnumIndex index_;
};

}  // namespace mudlark::circle
