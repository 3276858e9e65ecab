#include <gmock/gmock.h>

#include "bundle.hpp"
#include "targets.hpp"

namespace mudlark::test {
namespace {

// A reader whose seeds were all refused would fuzz nothing but the refusal.
void expect_most_seeds_taken(const fuzz::Target& target, std::size_t sample) {
  for (const fuzz::Reader& reader : target.readers) {
    const fuzz::Seeds seeds = reader.seeds();
    int tried = 0;
    int taken = 0;
    // The step is odd, since neighbouring seeds differ in what is done with them.
    for (std::size_t at = 0; at < seeds.size(); at += seeds.size() / sample | 1U, ++tried) {
      SCOPED_TRACE(seeds[at]);
      taken += reader.run(seeds[at]);
      reader.run(seeds[at].substr(0, seeds[at].size() / 2));
    }
    EXPECT_GT(2 * taken, tried) << target.name << ": " << reader.name;
  }
}

TEST(Fuzzing, EachParserTakesMostOfItsSeeds) {
  for (const fuzz::Target& target : fuzz::parse_targets()) expect_most_seeds_taken(target, 30);
}

class FuzzingByPlay : public testing::TestWithParam<fuzz::Target> {};

TEST_P(FuzzingByPlay, TakesMostOfItsSeeds) { expect_most_seeds_taken(GetParam(), 20); }

INSTANTIATE_TEST_SUITE_P(Targets, FuzzingByPlay, testing::ValuesIn(fuzz::play_targets()),
                         [](const auto& one) { return one.param.readers[0].name; });

TEST(Fuzzing, GivesEachSeedToTheReaderThatMadeIt) {
  std::string heard;
  const auto reader = [&](const std::string& name) {
    const auto run = [&heard, name](std::string_view input) {
      heard.append(name).append(input);
      return true;
    };
    return fuzz::Reader{name, run, [name] { return fuzz::Seeds{name + "1 ", name + "2 "}; }};
  };
  const fuzz::Target target{"both", {reader("a"), reader("b")}};
  for (const std::string& seed : target.seeds()) target.run(seed);
  EXPECT_EQ(heard, "aa1 aa2 bb1 bb2 ");
}

TEST(Bundle, NamesNoFileOutsideItsFolder) {
  const auto bundle =
      fuzz::Bundle::read("c\n@@@ ../a\n1\n@@@ /b\n2\n@@@ c/../../d\n3\n@@@ e/f\n4\n@@@ e/f/g\n5");
  EXPECT_EQ(bundle.bytes(), "c\n@@@ e/f\n4");
}

}  // namespace
}  // namespace mudlark::test
