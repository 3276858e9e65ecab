#include "net/connection_limiter.hpp"

#include <gmock/gmock.h>

#include "net/metrics.hpp"

namespace mudlark::test {
namespace {

TEST(ConnectionLimiter, AnAddressMayCallInABurstAndThenAtASteadyRate) {
  net::ConnectionLimiter limiter(0);
  const Limits limits;
  auto now = net::TokenBucket::Clock::time_point(1h);
  const auto calls_let_in = [&](const std::string& address) {
    int count = 0;
    for (int i = 0; i < 1000; ++i) count += limiter.admit(limits)->claim(address, limits, now);
    return count;
  };
  EXPECT_EQ(calls_let_in("192.0.2.1"), 128);
  // Enough others to make it tidy its table.
  for (int i = 0; i < 100; ++i) EXPECT_EQ(calls_let_in("198.51.100." + std::to_string(i)), 128);
  now += 1s;
  EXPECT_EQ(calls_let_in("192.0.2.1"), 32);
  now += 1h;
  EXPECT_EQ(calls_let_in("192.0.2.1"), 128);
}

TEST(ConnectionLimiter, CountsAnIPv6NetworkAsOneAddress) {
  net::ConnectionLimiter limiter(0);
  const Limits limits{.connections_per_address = 1};
  const auto first = limiter.admit(limits);
  EXPECT_TRUE(first->claim("2001:db8:0:1::1", limits));
  EXPECT_FALSE(limiter.admit(limits)->claim("2001:db8:0:1:ffff::2", limits));
  EXPECT_TRUE(limiter.admit(limits)->claim("2001:db8:0:2::1", limits));
}

TEST(Metrics, AHistogramsBucketsAreCumulativeAndInclusive) {
  net::Histogram times;
  for (const double seconds : {0.25, 0.5, 64.0}) times.observe(net::Seconds(seconds));
  net::MetricsPage page;
  page.histogram("wait", "How long.", times);
  EXPECT_THAT(page.text, testing::StartsWith("# HELP wait How long.\n# TYPE wait histogram\n"
                                             "wait_bucket{le=\"0.0001\"} 0\n"));
  EXPECT_THAT(page.text,
              testing::HasSubstr("wait_bucket{le=\"0.1\"} 0\nwait_bucket{le=\"0.25\"} 1\n"
                                 "wait_bucket{le=\"0.5\"} 2\n"));
  EXPECT_THAT(page.text,
              testing::EndsWith("wait_bucket{le=\"+Inf\"} 3\nwait_sum 64.75\nwait_count 3\n"));
}

}  // namespace
}  // namespace mudlark::test
