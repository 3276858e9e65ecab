#include "faults/power_sweep.hpp"

#include <iostream>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "faults/volatile_disk.hpp"
#include "support/environment.hpp"

namespace mudlark::test {
namespace {

struct Outage {
  DiskImage image;
  std::size_t steps_done;
  bool is_within_step;
};

/// What a start finds. `again` becomes what a cut at one of its own syncs would leave.
std::string found_after(const PowerSweep& sweep, const TempFolder& folder, const DiskImage& image,
                        Dice& dice, std::optional<DiskImage>& again) {
  image.write_to(folder.path());
  VolatileDisk disk(folder.path());
  int syncs = 0;
  disk.before_sync = [&] {
    if (dice.one_in(++syncs)) again = disk.cut(dice);
  };
  try {
    return sweep.recover();
  } catch (const std::exception& error) {
    return fmt::format("it cannot start: {}", error.what());
  }
}

std::string list_of(const DiskImage& image) {
  std::string list;
  for (const auto& [path, entry] : image.entries)
    list += fmt::format(" {} ({})", path.native(), entry.bytes.size());
  return list;
}

}  // namespace

std::string PowerSweep::first_fault(const TempFolder& folder, bool ignores_syncs) const {
  const int cuts_at_each_sync = int_from_environment("MUDLARK_CUTS_AT_EACH_SYNC", 10);
  Dice dice(1);
  std::vector<Outage> outages;
  std::vector<std::string> states{describe()};
  {
    VolatileDisk disk(folder.path());
    if (ignores_syncs) disk.ignores_syncs_of = "";
    const auto cut = [&](bool is_within_step) {
      const std::size_t first = outages.size();
      for (int count = 0; count < cuts_at_each_sync; ++count) {
        DiskImage image = disk.cut(dice);
        if (std::ranges::count(std::span(outages).subspan(first), image, &Outage::image) == 0)
          outages.push_back({std::move(image), states.size() - 1, is_within_step});
      }
    };
    disk.before_sync = [&] { cut(true); };
    for (const auto& step : steps) {
      step();
      states.push_back(describe());
      EXPECT_NE(states.back(), states.end()[-2]) << "step " << states.size() - 1 << " did nothing";
      cut(false);
    }
  }

  int cuts = 0;
  for (const auto& [first_image, done, is_within_step] : outages) {
    std::optional<DiskImage> next = first_image;
    for (int restart = 1; restart <= 2 && next; ++restart, ++cuts) {
      const DiskImage image = *std::exchange(next, std::nullopt);
      const std::string found = found_after(*this, folder, image, dice, next);
      if (found == states[done] || (is_within_step && found == states[done + 1])) continue;
      return fmt::format(
          "A cut {} left{}\nStart {} found {}\nand not {}",
          is_within_step ? fmt::format("in step {}", done + 1) : fmt::format("after step {}", done),
          list_of(image), restart, found, states[done]);
    }
  }
  std::cout << fmt::format("{} power cuts\n", cuts);
  return "";
}

}  // namespace mudlark::test
