#include "dungeon/bot/trial.hpp"

#include "dungeon/bot/veteran.hpp"
#include "dungeon/input/keys.hpp"

namespace mudlark::dungeon {

Run play_trial(const Data& data, std::uint64_t seed, const OnKey& on_key) {
  constexpr std::uint64_t max_keys = 100'000;
  Run run(data, "Bot", seed);
  Veteran veteran(class_dealt_by(seed));
  begin(run);
  while (!run.is_over() && run.wins == 0 && run.day() < data.constants.last_day &&
         run.keys < max_keys) {
    const std::string key = veteran.next_key(Observer(run));
    if (on_key) on_key(run, key);
    press(run, key);
  }
  return run;
}

}  // namespace mudlark::dungeon
