#include "support/fault_injection.hpp"

#include <new>
#include <utility>

namespace mudlark::test {
namespace {

thread_local AllocationFault* armed_fault = nullptr;

}  // namespace

AllocationFault::AllocationFault(const UndoLog& undo, std::size_t nth)
    : undo_(undo), nth_(nth), outer_(std::exchange(armed_fault, this)) {}

AllocationFault::~AllocationFault() { armed_fault = outer_; }

void AllocationFault::count_allocation() {
  AllocationFault* fault = armed_fault;
  if (fault && fault->undo_.is_recording() && ++fault->counted_ == fault->nth_)
    throw std::bad_alloc();
}

}  // namespace mudlark::test

// The tests are linked with --wrap=_Znwm, which sends calls of operator new here. Replacing that
// operator instead would displace AddressSanitizer's.
void* real_operator_new(std::size_t size) __asm__("__real__Znwm");
// NOLINTNEXTLINE(misc-use-internal-linkage): the linker looks for it.
void* wrapped_operator_new(std::size_t size) __asm__("__wrap__Znwm");

void* wrapped_operator_new(std::size_t size) {
  mudlark::test::AllocationFault::count_allocation();
  return real_operator_new(size);
}
