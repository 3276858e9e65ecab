#include "dungeon/state/run.hpp"

#include "base/strings.hpp"

namespace mudlark::dungeon {

void Dialogue::offer(std::string label, std::string detail, Action act) {
  const auto used =
      static_cast<std::size_t>(std::ranges::count_if(choices, is_letter, &Choice::key));
  if (used < menu_letters.size())
    choices.push_back({menu_letters[used], std::move(label), std::move(detail), std::move(act)});
}

std::string key_for_square(Point at) { return fmt::format("at {} {}", at.x, at.y); }

std::optional<Point> point_in_key(std::string_view key, std::string_view word) {
  if (take_word(key) != word) return std::nullopt;
  const std::optional<int> x = parse_int(take_word(key));
  const std::optional<int> y = parse_int(trim(key));
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

void Run::use_daily_dice(int occasion) {
  constexpr std::uint64_t seed_step = 0xA076'1D64'78BD'642F;
  if (daily) dice = Dice(seed + (occasion + 1) * seed_step);
}

void Run::tell(Tone tone, std::string_view text) {
  is_disturbed = true;
  say_quietly(tone, text);
}

void Run::say_quietly(Tone tone, std::string_view text) {
  if (is_over()) return;
  std::string sentence = capitalised(text);
  if (!messages.empty() && messages.back().text == sentence) {
    ++messages.back().times;
    fresh_messages = std::max<std::size_t>(fresh_messages, 1);
    return;
  }
  messages.push_back({std::move(sentence), tone});
  if (messages.size() > max_messages) messages.pop_front();
  fresh_messages = std::min(fresh_messages + 1, messages.size());
}

void Run::open(DialogueSource source) {
  is_disturbed = true;
  if (!is_over()) dialogues.push_back(std::move(source));
}

void Run::ask(Dialogue dialogue) {
  open([dialogue = std::move(dialogue)](const Run&) { return dialogue; });
}

void Run::report_news(std::string_view deed) {
  // What staff stage for a test is not news.
  if (wizard_uses == 0)
    notices.push_back({Notice::Kind::news, fmt::format("{} {}", hero.title(), deed)});
}

std::optional<Dialogue> open_dialogue(const Run& run) {
  return run.dialogues.empty() ? std::nullopt : std::optional(run.dialogues.back()(run));
}

std::string time_of_day(const Run& run) {
  return fmt::format("{:02}:{:02}", run.hour(),
                     run.turn % turns_in_an_hour * 60 / turns_in_an_hour);
}

std::string dollars(Money amount) { return "$" + with_commas(amount); }

}  // namespace mudlark::dungeon
