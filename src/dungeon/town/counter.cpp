#include "dungeon/town/counter.hpp"

#include "base/strings.hpp"

namespace mudlark::dungeon {

bool pay(Run& run, Money price) {
  if (run.hero.cash < price) {
    run.warn("You are {} short.", dollars(price - run.hero.cash));
    return false;
  }
  run.hero.cash -= price;
  return true;
}

Dialogue counter(const Run& run, std::string_view title) {
  // A narrow window cuts a title short, and it is the money that must be seen.
  return {.title = fmt::format("{} in hand at {}. {}", dollars(run.hero.cash), time_of_day(run),
                               capitalised(title)),
          .stays = true};
}

void ask_for_sum(Run& run, std::string_view question, Money most,
                 std::function<void(Run&, Money)> then) {
  if (most <= 0) return run.say("There is nothing to do that with.");
  Dialogue dialogue{Dialogue::Kind::words,
                    fmt::format("{} Up to {}, or 'all'.", question, dollars(most))};
  dialogue.answer = [most, then = std::move(then)](Run& answered, std::string_view words) {
    std::string digits(trim(words));
    std::erase(digits, '$');
    const auto sum = iequals(digits, "all") ? most : parse_with_commas(digits);
    if (sum > 0 && sum <= most) return then(answered, *sum);
    if (!digits.empty()) answered.warn("That is not a sum from $1 to {}.", dollars(most));
  };
  run.ask(std::move(dialogue));
}

}  // namespace mudlark::dungeon
