#pragma once

#include <cstddef>

#include "base/undo_log.hpp"

// Makes a real command fail part of the way through, as it would if memory ran out.
namespace mudlark::test {

/// While it lives, the `nth` allocation that this thread makes within an attempt throws
/// std::bad_alloc. They count from 1, so with an `nth` of 0 it only counts. Those made inside a
/// shared library are not seen.
class AllocationFault {
 public:
  AllocationFault(const UndoLog& undo, std::size_t nth);
  AllocationFault(const AllocationFault&) = delete;
  AllocationFault& operator=(const AllocationFault&) = delete;
  ~AllocationFault();

  bool fired() const { return nth_ > 0 && counted_ >= nth_; }
  std::size_t counted() const { return counted_; }

  /// For operator new.
  static void count_allocation();

 private:
  const UndoLog& undo_;
  std::size_t nth_;
  std::size_t counted_ = 0;
  AllocationFault* outer_;
};

}  // namespace mudlark::test
