// Has the veteran bot play whole runs of the dungeon, and says how they ended. Exits with 1 unless
// it wins 5 to 30% of them, every class wins some, and no city has over a third of the deaths.
//
//     dungeon_balance [--runs 200] [--seed 1] [--files DIR] [--each] [--trace]
//
// --each adds a line for each run, and --trace one for each key.

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "dungeon/bot/trial.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/view/descriptions.hpp"

namespace {

using namespace mudlark;
using namespace mudlark::dungeon;

struct Options {
  int runs = 200;
  int seed = 1;
  std::string files = DUNGEON_CONTENT;
  bool each = false;
  bool trace = false;
};

struct Tally {
  int runs = 0;
  int wins = 0;
  int deaths = 0;
};

struct Results {
  Tally all;
  EnumArray<Class, Tally, class_table.all.size()> by_class;
  std::array<Tally, cities.size()> by_city;  ///< Its runs are those that got so far.
  int sudden_deaths = 0;                     ///< By one key, from more than half health.
  int deaths_to_bosses = 0;
  std::vector<int> days_to_win;
};

Options options_from(std::span<char*> words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    const std::string_view value = i + 1 < words.size() ? words[i + 1] : "";
    if (word == "--each" || word == "--trace") {
      (word == "--each" ? options.each : options.trace) = true;
    } else if ((word == "--runs" || word == "--seed") && parse_int(value) > 0) {
      (word == "--runs" ? options.runs : options.seed) = *parse_int(words[++i]);
    } else if (word == "--files" && !value.empty()) {
      options.files = words[++i];
    } else {
      throw Failure(
          "Usage: dungeon_balance [--runs N] [--seed N] [--files DIR] [--each] [--trace]");
    }
  }
  return options;
}

boss::DataFiles read_files(const std::string& folder) {
  Diagnostics diagnostics;
  boss::DataFiles files = boss::read_folder(folder, DUNGEON_CONTENT, diagnostics);
  if (diagnostics.count(Severity::error) > 0)
    throw Failure("The files have errors, which `mudlark dungeon check` lists.");
  return files;
}

std::string summary_of(const Run& run) {
  const Hero& hero = run.hero;
  return fmt::format("{}, day {}, key {}, level {}, health {}/{}, armour {}, speed {:+}, {}",
                     describe_location(run), run.day(), run.keys, hero.level, hero.health,
                     hero.max_health(), hero.armour(), hero.speed(), dollars(hero.cash));
}

void trace(const Run& run, std::string_view key) {
  for (std::size_t i = run.messages.size() - run.fresh_messages; i < run.messages.size(); ++i)
    fmt::print("    {}\n", text_of(run.messages[i]));
  fmt::print("{}, turn {}: {}\n", summary_of(run), run.turn, key);
}

void play_one(const Data& data, const Options& options, int seed, Results& results) {
  bool was_healthy = false;
  const Run run = play_trial(data, seed, [&](const Run& now, std::string_view key) {
    was_healthy = 2 * now.hero.health > now.hero.max_health();
    if (options.trace && now.stage == Run::Stage::play) trace(now, key);
  });
  const bool has_won = run.wins > 0;
  const bool has_died = run.is_over() && !has_won;
  for (Tally* tally : {&results.all, &results.by_class[run.hero.character_class]}) {
    ++tally->runs;
    tally->wins += has_won ? 1 : 0;
    tally->deaths += has_died ? 1 : 0;
  }
  for (int city = 0; city <= run.city; ++city) ++results.by_city.at(city).runs;
  if (has_won) results.days_to_win.push_back(run.day_won);
  if (has_died) {
    ++results.by_city.at(run.city).deaths;
    results.sudden_deaths += was_healthy ? 1 : 0;
    results.deaths_to_bosses += run.fate.ends_with(data.boss_of(run.city).name) ? 1 : 0;
  }
  const std::string_view unless_dead = has_won ? "Won" : "Unfinished";
  if (options.each)
    fmt::print("{} {}: {}, {}\n", seed, run.hero.class_info().origin.name,
               has_died ? run.fate : unless_dead, summary_of(run));
}

/// Returns whether the goal is met.
bool report(Results& results) {
  const Tally& all = results.all;
  bool is_met = 100 * all.wins >= 5 * all.runs && 100 * all.wins <= 30 * all.runs;
  fmt::print("{} runs: {} won ({:.1f}%), {} died, {} unfinished\n\n", all.runs, all.wins,
             100.0 * all.wins / all.runs, all.deaths, all.runs - all.wins - all.deaths);
  for (std::size_t i = 0; i < class_table.all.size(); ++i) {
    const Tally& one = results.by_class.all.at(i);
    fmt::print("{:<14} won {:>3} of {:>3}\n", class_table.all.at(i).origin.name, one.wins,
               one.runs);
    is_met = is_met && one.wins > 0;
  }
  fmt::print("\n");
  for (std::size_t i = 0; i < cities.size(); ++i) {
    const Tally& one = results.by_city.at(i);
    fmt::print("{:<14} killed {:>3} of {:>3}, {:>2.0f}% of the deaths\n", cities.at(i).name,
               one.deaths, one.runs, 100.0 * one.deaths / std::max(all.deaths, 1));
    is_met = is_met && 3 * one.deaths <= all.deaths;
  }
  fmt::print("\nBosses dealt {} of the deaths. {} came by one key from over half health.\n",
             results.deaths_to_bosses, results.sudden_deaths);
  std::vector<int>& days = results.days_to_win;
  std::ranges::sort(days);
  if (!days.empty())
    fmt::print("Wins came on days {} to {}, median {}.\n", days.front(), days.back(),
               days[days.size() / 2]);
  fmt::print("The goal is {}.\n", is_met ? "met" : "not met");
  return is_met;
}

}  // namespace

int main(int argc, char** argv) try {
  const Options options = options_from(std::span(argv, argc).subspan(1));
  const Data data(read_files(options.files));
  Results results;
  for (int run = 0; run < options.runs; ++run) play_one(data, options, options.seed + run, results);
  return report(results) ? 0 : 1;
} catch (const Failure& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 2;
}
