#include "dungeon/town/payment.hpp"

#include "base/strings.hpp"

namespace mudlark::dungeon {

bool pay(Run& run, Money price) {
  if (run.hero.cash < price) {
    run.say_bad("You are {} short.", dollars(price - run.hero.cash));
    return false;
  }
  run.hero.cash -= price;
  return true;
}

Dialogue shop_menu(const Run& run, std::string_view title) {
  // A narrow window cuts a title short, and it is the money that must be seen.
  return {.title = fmt::format("{} in hand at {}. {}", dollars(run.hero.cash), time_of_day(run),
                               capitalised(title)),
          .stays = true,
          .subject = std::string(title)};
}

void ask_for_sum(Run& run, std::string_view question, Money max,
                 std::function<void(Run&, Money)> then) {
  if (max <= 0) return run.say("There is nothing to do that with.");
  Dialogue dialogue{Dialogue::Kind::words,
                    fmt::format("{} Up to {}, or 'all'.", question, dollars(max))};
  dialogue.answer = [max, then = std::move(then)](Run& answered, std::string_view words) {
    std::string digits(trim(words));
    std::erase(digits, '$');
    const auto sum = iequals(digits, "all") ? max : parse_with_commas(digits);
    if (sum > 0 && sum <= max) return then(answered, *sum);
    if (!digits.empty()) answered.say_bad("That is not a sum from $1 to {}.", dollars(max));
  };
  run.ask(std::move(dialogue));
}

}  // namespace mudlark::dungeon
