#include "dungeon/bot/trial.hpp"

#include "dungeon/bot/veteran.hpp"
#include "dungeon/input/keys.hpp"

namespace mudlark::dungeon {

Run play_trial(const Data& data, std::uint64_t seed, const Onlooker& onlooker) {
  constexpr std::uint64_t most_keys = 100'000;
  Run run(data, "Bot", seed);
  Veteran veteran(class_dealt_by(seed));
  begin(run);
  while (!run.is_over() && run.wins == 0 && run.day() < data.constants.last_day &&
         run.keys < most_keys) {
    const std::string key = veteran.next_key(Observer(run));
    if (onlooker) onlooker(run, key);
    press(run, key);
  }
  return run;
}

}  // namespace mudlark::dungeon
