#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "formats/circle/constants.hpp"

// A hash table from vnums to positions.
namespace mudlark::circle {

class VnumIndex {
 public:
  VnumIndex();
  VnumIndex(const VnumIndex&) = delete;
  VnumIndex& operator=(const VnumIndex&) = delete;
  ~VnumIndex();

  /// The vnum must be new.
  void add(Vnum vnum, std::size_t position);
  void erase(Vnum vnum);
  std::optional<std::size_t> position_of(Vnum vnum) const;

 private:
  struct Table;  // Its header is slow to compile, and every file of the realm includes this one.
  std::unique_ptr<Table> table_;
};

}  // namespace mudlark::circle
