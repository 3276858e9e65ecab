// Has a careful player and a bold one play the asylum from admission to escape, with many seeds,
// and says how long that takes. Exits with 1 if any career is outside three to six weeks.
//
//     asylum_pace [CAREERS]

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "asylum/bot.hpp"
#include "base/strings.hpp"

namespace {

using namespace mudlark::asylum;

constexpr int max_days = 100;

/// Returns whether every career took three to six weeks.
bool measure(std::string_view name, Temper temper, int careers, const Path& scratch) {
  const Content content = Content::load(ASYLUM_CONTENT);
  std::vector<int> days;
  BotResult total{.days_to_escape = 0};
  for (int seed = 1; seed <= careers; ++seed) {
    const Path folder = scratch / name / std::to_string(seed);
    GameFolder::create(folder, {}, 1);
    GameFolder game(folder);
    game.syncs = false;
    const BotResult career = run_bot(game, content, temper, seed, max_days);
    days.push_back(career.days_to_escape.value_or(max_days));
    *total.days_to_escape += days.back();
    total.deaths += career.deaths;
    total.keys += career.keys;
    total.words += career.words;
  }

  std::ranges::sort(days);
  fmt::print("{} {} careers: {} to {} days, median {}; {:.1f} deaths each\n", careers, name,
             days.front(), days.back(), days[days.size() / 2], 1.0 * total.deaths / careers);
  fmt::print("  a day: {} keys, {} words\n", total.keys / *total.days_to_escape,
             total.words / *total.days_to_escape);
  return days.front() >= 21 && days.back() <= 42;
}

}  // namespace

int main(int argc, char** argv) {
  const int careers = std::max(argc > 1 ? mudlark::parse_int(argv[1]).value_or(1) : 30, 1);
  std::string scratch = std::filesystem::temp_directory_path() / "asylum-pace-XXXXXX";
  if (!mkdtemp(scratch.data())) return 2;
  const bool careful = measure("careful", Temper::careful, careers, scratch);
  const bool bold = measure("bold", Temper::bold, careers, scratch);
  std::filesystem::remove_all(scratch);
  return careful && bold ? 0 : 1;
}
