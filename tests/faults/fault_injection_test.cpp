#include "support/fault_injection.hpp"

#include <list>
#include <memory>

#include <gtest/gtest.h>

namespace mudlark::test {
namespace {

TEST(FaultInjection, FailsTheChosenAllocationWithinAnAttemptAndNoOther) {
  const auto undo = std::make_unique<UndoLog>();
  std::list<int> nodes;
  const auto add_five = [&] {
    for (int i = 0; i < 5; ++i) nodes.push_back(i);
  };
  const AllocationFault fault(*undo, 8);

  add_five();
  EXPECT_EQ(fault.counted(), 0U);
  EXPECT_TRUE(undo->attempt(add_five));
  EXPECT_EQ(fault.counted(), 5U);
  EXPECT_FALSE(fault.fired());

  EXPECT_FALSE(undo->attempt(add_five));
  EXPECT_TRUE(fault.fired());
  EXPECT_EQ(nodes.size(), 12U);
  EXPECT_TRUE(undo->attempt(add_five));
}

}  // namespace
}  // namespace mudlark::test
