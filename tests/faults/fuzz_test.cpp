#include <gmock/gmock.h>

#include "bundle.hpp"
#include "targets.hpp"

namespace mudlark::test {
namespace {

class Fuzzing : public testing::TestWithParam<const fuzz::Target*> {};

// A target whose seeds were all refused would fuzz nothing but the refusal.
TEST_P(Fuzzing, TakesMostOfItsSeedsWithoutComplaint) {
  const fuzz::Seeds seeds = GetParam()->seeds();
  int tried = 0;
  int taken = 0;
  // The step is odd, since neighbouring seeds differ in what is done with them.
  for (std::size_t at = 0; at < seeds.size(); at += seeds.size() / 30 | 1U, ++tried) {
    SCOPED_TRACE(seeds[at]);
    taken += GetParam()->run(seeds[at]);
    GetParam()->run(seeds[at].substr(0, seeds[at].size() / 2));
  }
  EXPECT_GT(2 * taken, tried);
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzzing, testing::ValuesIn(fuzz::targets),
                         [](const auto& one) { return std::string(one.param->name); });

TEST(Bundle, NamesNoFileOutsideItsFolder) {
  const auto bundle =
      fuzz::Bundle::read("c\n@@@ ../a\n1\n@@@ /b\n2\n@@@ c/../../d\n3\n@@@ e/f\n4\n@@@ e/f/g\n5");
  EXPECT_EQ(bundle.bytes(), "c\n@@@ e/f\n4");
}

}  // namespace
}  // namespace mudlark::test
