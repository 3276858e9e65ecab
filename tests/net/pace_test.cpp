#include "net/pace.hpp"

#include <gtest/gtest.h>

namespace mudlark::test {
namespace {

TEST(Pace, IsBusyFromABurstUntilACalmTickHasPassed) {
  net::Pace pace;
  const auto calm_inputs = [&](Duration tick, int inputs) {
    int calm = 0;
    for (; inputs > 0; --inputs) calm += pace.count_input(Instant(tick)) ? 1 : 0;
    return calm;
  };
  EXPECT_EQ(calm_inputs(1ms, 8), 8);
  EXPECT_EQ(calm_inputs(2ms, 20), 8);
  EXPECT_EQ(calm_inputs(3ms, 2), 0);
  EXPECT_EQ(calm_inputs(4ms, 2), 2);
}

}  // namespace
}  // namespace mudlark::test
