#include "asylum/door_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

constexpr int rows_to_a_page = 20;
constexpr int min_columns = 30;
constexpr int max_columns = 80;
constexpr int right_margin = 2;
/// Longer than any right answer, so that a wrong one is refused, and not cut down to a right one.
constexpr std::size_t max_answer_bytes = 40;
constexpr char escape = '\x1b';
constexpr Duration escape_time = 50ms;
constexpr char horizontal_line = '\xC4';

int width_of(std::string_view text) { return static_cast<int>(lunatix::uncoloured(text).size()); }

}  // namespace

DoorScreen::DoorScreen(DoorIo& io, const Options& options)
    : io_(io),
      options_(options),
      width_(std::clamp(options.columns, min_columns, max_columns) - right_margin),
      deadline_(io.now() + options.time_left) {}

void DoorScreen::put_line(std::string_view text) {
  unsent_ += lunatix::coloured(text) + "\r\n";
  after_gap_ = text.empty();
  if (!after_gap_) ++unread_rows_;
}

void DoorScreen::gap() {
  if (!after_gap_) put_line("");
}

void DoorScreen::row(std::string_view text, int indent) {
  std::string line = "`7";
  while (!text.empty()) {
    // A word, with the spaces before it.
    const std::string_view word = text.substr(0, text.find(' ', text.find_first_not_of(' ')));
    text.remove_prefix(word.size());
    if (width_of(line) > indent && width_of(line) + width_of(word) > width_) {
      put_line(line);
      line = std::string(static_cast<std::size_t>(indent), ' ').append(trim(word));
    } else {
      line += word;
    }
  }
  put_line(line);
}

void DoorScreen::picture(std::string_view art) {
  if (!is_wide() || !is_graphic() || art.empty()) return;
  while (!art.empty()) put_line(take_line(art));
  gap();
}

void DoorScreen::page(std::span<const std::string> rows) {
  for (const std::string& text : rows) {
    if (unread_rows_ >= rows_to_a_page && !options_.whole_lines &&
        choose("More? `8[`$Y`8/`$n`8]", "YN ", 'Y') == 'N')
      return;
    row(text);
  }
}

void DoorScreen::heading(std::string_view title) {
  pause();
  title_ = title;
  if (options_.whole_lines) return tell("`%{}", title);
  unsent_ += "\x1b[0m\x1b[2J\x1b[H";
  const auto rest = static_cast<std::size_t>(std::max(width_ - width_of(title) - 8, 0));
  put_line(fmt::format("`1\xB0\xB1\xB2\xDB `%{} `9{}`1{}", title,
                       std::string(rest / 3, horizontal_line),
                       std::string(rest - rest / 3 + 2, horizontal_line)));
  gap();
}

void DoorScreen::flush() {
  if (!unsent_.empty()) io_.write(std::exchange(unsent_, {}) + "\x1b[0m");
}

void DoorScreen::open_question(std::string_view prompt) {
  around_questions();
  // The last word holds the keys, and must not be split by the edge of a narrow screen.
  if (const std::size_t space = prompt.rfind(' ');
      width_of(prompt) >= width_ && space != std::string_view::npos) {
    row(fmt::format("`3{}", prompt.substr(0, space)));
    prompt.remove_prefix(space + 1);
  }
  unsent_ += lunatix::coloured(fmt::format("`3{} ", prompt));
  flush();
}

void DoorScreen::close_question() {
  echo("\r\n");
  unread_rows_ = 0;
  after_gap_ = false;
  around_questions();
}

void DoorScreen::echo(std::string_view bytes) {
  if (!options_.whole_lines) io_.write(bytes);
}

char DoorScreen::key() {
  using Why = CallerGone::Why;
  const Instant give_up = io_.now() + options_.idle_time;
  while (time_left() > 0ms) {
    if (io_.now() >= give_up) throw CallerGone(Why::idle);
    std::optional<char> key = std::exchange(typed_ahead_, std::nullopt);
    if (!key) key = io_.read(std::min(give_up - io_.now(), time_left()));
    if (key == escape) {
      skip_escape_sequence();
    } else if (key) {
      return *key;
    } else if (io_.has_hung_up()) {
      throw CallerGone(Why::hung_up);
    }
  }
  throw CallerGone(Why::out_of_time);
}

/// Otherwise the up arrow, whose sequence ends in A, would be read as the Attack key.
void DoorScreen::skip_escape_sequence() {
  typed_ahead_ = io_.read(escape_time);
  if (typed_ahead_ != '[' && typed_ahead_ != 'O') return;
  typed_ahead_.reset();
  while (io_.read(escape_time).value_or('@') < '@') continue;
}

/// An Enter that comes in one burst with a key is from a client that sends whole lines.
void DoorScreen::skip_enter() {
  typed_ahead_ = io_.read(0ms);
  if (typed_ahead_ == '\r') typed_ahead_.reset();
}

char DoorScreen::choose(std::string_view prompt, std::string_view keys, char usual) {
  gap();
  if (options_.whole_lines) {
    while (true) {
      const std::string answer = ask(prompt);
      const char chosen = answer.empty() ? usual : to_upper(answer[0]);
      if (keys.find(chosen) != std::string_view::npos) return chosen;
      say("Type one of the keys shown.");
    }
  }
  open_question(prompt);
  while (true) {
    const char typed = to_upper(key());
    const char chosen = typed == '\r' ? usual : typed;
    if (keys.find(chosen) == std::string_view::npos) continue;
    if (typed != '\r') skip_enter();
    echo({&chosen, 1});
    close_question();
    return chosen;
  }
}

bool DoorScreen::confirm(std::string_view question) {
  return choose(fmt::format("{} `8[`$y`8/`$N`8]", question), "YN", 'N') == 'Y';
}

std::string DoorScreen::ask(std::string_view prompt) {
  std::string answer;
  edit(prompt, answer, max_answer_bytes);
  return std::string(trim(answer));
}

void DoorScreen::edit(std::string_view prompt, std::string& text, std::size_t max_bytes) {
  open_question(prompt);
  if (!text.empty()) io_.write(text);
  bool is_cut = false;
  for (char typed = key(); typed != '\r'; typed = key()) {
    if (typed == '\b' && !text.empty()) {
      text.pop_back();
      echo("\b \b");
    } else if (!cp437::is_control(typed)) {
      is_cut = text.size() >= max_bytes;
      if (is_cut) continue;
      text += typed;
      echo({&typed, 1});
    }
  }
  close_question();
  if (is_cut) say("`8(There was room for only the first {} characters.)", max_bytes);
}

int DoorScreen::ask_amount(std::string_view question, int max) {
  while (true) {
    gap();
    const std::string answer =
        ask(fmt::format("{} `8[`$0`8-`${}`8, `$A`8ll]", question, with_commas(max)));
    if (abbreviates(answer, "all")) return max;
    const auto amount = answer.empty() ? 0 : parse_with_commas(answer);
    if (amount >= 0 && amount <= max) return static_cast<int>(*amount);
    say("That is not one of the amounts available.");
  }
}

void DoorScreen::pause() {
  if (unread_rows_ == 0 || options_.whole_lines) return;
  gap();
  open_question("`8[`3Press a key`8]");
  if (key() != '\r') skip_enter();
  close_question();
}

std::string padded(std::string_view text, std::size_t columns) {
  const auto width = static_cast<std::size_t>(width_of(text));
  return std::string(text).append(columns - std::min(columns, width), ' ');
}

std::string menu_row(char key, std::string_view label) {
  return fmt::format(" `5(`${}`5) `2{}", key, label);
}

}  // namespace mudlark::asylum
