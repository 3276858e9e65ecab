// Counts the key presses that the dungeon's stairs take, over many seeds.
// Usage: dungeon_stairs CONTENT [SEEDS]
// The hero is a new Wrestler who is healed after each key, so that every trip ends.

#include <algorithm>
#include <functional>
#include <vector>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/map/level_change.hpp"
#include "tools/dungeon.hpp"

namespace {

using namespace mudlark;
using namespace mudlark::dungeon;

constexpr int max_presses = 1000;

/// Presses a key until something is so, and returns how often. Questions are not counted.
int press_until(Run& run, std::string_view key, const std::function<bool()>& is_done) {
  int presses = 0;
  for (; !is_done() && !run.is_over() && presses < max_presses; ++presses) {
    press(run, key);
    for (int left = 9; left > 0 && !run.dialogues.empty(); --left) press(run, "escape");
    run.hero.health = run.hero.max_health();
  }
  return presses;
}

void print_row(std::string_view trip, std::vector<int> presses) {
  std::ranges::sort(presses);
  fmt::print("{:<38}{:>7}{:>8}{:>7}\n", trip, presses[presses.size() / 2],
             presses[presses.size() * 9 / 10], presses.back());
}

}  // namespace

int main(int argc, char** argv) {
  const int seeds = argc == 3 ? parse_int(argv[2]).value_or(0) : 200;
  if (argc < 2 || seeds < 1) return 2;
  const auto data = tools::load_dungeon({"", argv[1]});
  std::vector<int> in;
  std::vector<int> back;
  std::vector<int> home;
  std::vector<int> down;
  std::vector<int> far;
  for (int seed = 1; seed <= seeds; ++seed) {
    Run arrived(*data, "Ada", seed);
    begin(arrived);
    for (const char* key : {"a", "f", "a", "*", ":"}) press(arrived, key);
    in.push_back(press_until(arrived, ">", [&] { return !arrived.in_town(); }));

    Run run = arrived;
    const auto is_home = [&] { return run.in_town(); };
    back.push_back(press_until(run, "<", is_home));
    run = arrived;
    press_until(run, "0", [&] { return run.turn >= arrived.turn + 300; });
    home.push_back(press_until(run, "<", is_home));
    run = arrived;
    down.push_back(press_until(run, ">", [&] { return run.depth > 1; }));
    go_to_depth(run, 4);
    far.push_back(press_until(run, "<", is_home));
  }
  fmt::print("{:<38}{:>7}{:>8}{:>7}\n", "Presses", "median", "9 in 10", "most");
  print_row("town to 50 m", in);
  print_row("home from 50 m, on arriving", back);
  print_row("home from 50 m, after 300 turns", home);
  print_row("down from 50 m", down);
  print_row("home from a fall to 200 m", far);
}
