#include "dungeon/modes/replaying.hpp"

#include "base/strings.hpp"
#include "base/undoable_alarm.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/modes/screen_reader_switch.hpp"
#include "dungeon/view/line_view.hpp"
#include "dungeon/view/panels.hpp"
#include "dungeon/view/view.hpp"
#include "session/talk_line.hpp"

namespace mudlark::dungeon {
namespace {

/// The time for a key, at each speed. The last is as fast as a player may press them.
constexpr std::array<Duration, 6> key_times{1000ms, 500ms, 250ms, 120ms, 60ms, 25ms};
/// While it hurries to the next level, it plays so many keys for each frame.
constexpr int keys_in_a_hurry = 4;

constexpr std::string_view skipped_notice =
    "Part of the run is left out: it was very long, or the rules have changed since.";

std::pair<int, int> place_of(const Run& run) { return {run.city, run.depth}; }

class ReplayOnScreen : public FullScreen {
 public:
  ReplayOnScreen(MainMenu& menu, Replayer replayer)
      : menu_(menu),
        state_{std::move(replayer)},
        timer_(menu.shared.hub.timers, menu.shared.hub.undo),
        screen_reader_(menu, *this,
                       [this] {
                         timer_.cancel();
                         show_replay(menu_, state_.replayer);
                       }),
        talk_(menu.shared.host, menu.session) {}

  /// Once it has been pushed, and after each change.
  void keep_going() {
    timer_.cancel();
    if (state_.is_paused || state_.replayer.is_finished()) return;
    timer_.set(state_.hurries ? key_times.back() : key_times.at(state_.speed),
               [this] { advance(); });
  }

  void on_key(std::string_view key) override {
    if (talk_.take_key(key)) return;
    const bool is_done = state_.replayer.is_finished() && key == "enter";
    if (is_done || key == "escape" || key == "backspace" || key == "q") return stop();
    menu_.shared.hub.undo.remember(state_);
    state_.hurries = key == ">";
    if (key == " ") state_.is_paused = !state_.is_paused;
    if (key == "+" || key == "=" || key == "up")
      state_.speed = std::min(state_.speed + 1, key_times.size() - 1);
    if ((key == "-" || key == "down") && state_.speed > 0) --state_.speed;
    if (key == "." || key == "right") {
      state_.is_paused = true;
      state_.replayer.step();
    }
    if (key == "b") state_.replayer.go_to_beginning();
    if (key == "e") state_.replayer.go_to_ending();
    if (state_.hurries) state_.is_paused = false;
    keep_going();
  }

  void on_line(std::string_view line) override {
    if (!menu_.shared.host.run_command(menu_.session, line, HostCommands::quick)) stop();
  }
  void on_text(const Text& text) override { talk_.hear(text); }
  void on_hang_up() override { timer_.cancel(); }

  void draw(Screen& screen) const override {
    const Replayer& replayer = state_.replayer;
    std::string pace = state_.is_paused ? "paused" : fmt::format("speed {}", state_.speed + 1);
    if (replayer.is_finished()) pace = "finished";
    Text footer;
    if (replayer.has_skipped()) footer.line(style::plain, skipped_notice);
    footer.line(style::place, fmt::format("Replay of {}: {}%, {}", replayer.run().hero.title(),
                                          replayer.percent(), pace));
    for (const Text& row : hint_rows(
             "Space pause  . step  + fast  - slow  > next level  b beginning  e end  Esc stop",
             screen.columns()))
      footer.add(row, 0, trim_end(row.str()).size()).line();
    view_.draw(replayer.run(), screen, footer);
    talk_.draw(screen);
    screen_reader_.check_while_drawing();
  }

 private:
  struct State {
    Replayer replayer;
    std::size_t speed = 2;
    bool is_paused = false;
    bool hurries = false;
  };

  void advance() {
    menu_.shared.hub.undo.remember(state_);
    const auto place = place_of(state_.replayer.run());
    for (int left = state_.hurries ? keys_in_a_hurry : 1; left > 0; --left) {
      state_.replayer.step();
      if (place_of(state_.replayer.run()) == place) continue;
      state_.hurries = false;
      break;
    }
    keep_going();
    menu_.session.refresh();
  }

  void stop() {
    timer_.cancel();
    menu_.come_back({});
  }

  MainMenu& menu_;
  State state_;
  mutable View view_;
  UndoableAlarm timer_;
  ScreenReaderSwitch screen_reader_;
  TalkLine talk_;
};

/// Nothing happens by itself, so a screen reader is never interrupted.
class ReplayInLines : public Mode {
 public:
  static constexpr std::string_view help =
      "Enter tells what came next. 'skip' hurries on, 'end' goes to the last moments, 'look' "
      "describes the scene, and 'quit' stops.";

  ReplayInLines(MainMenu& menu, Replayer replayer) : menu_(menu), replayer_(std::move(replayer)) {}

  void on_line(std::string_view line) override {
    line = trim(line);
    if (menu_.shared.host.run_command(menu_.session, line, HostCommands::quick)) return;
    if (abbreviates(line, "quit") || iequals(line, "back")) return menu_.come_back({});
    if (abbreviates(line, "look")) return menu_.session.send(describe_situation(replayer_.run()));
    menu_.shared.hub.undo.remember(replayer_);
    const bool had_skipped = replayer_.has_skipped();
    Text text;
    if (line.empty()) {
      text = play_on(lines_at_a_time);
    } else if (abbreviates(line, "skip")) {
      for (int left = keys_at_a_time; left > 0; --left) replayer_.step();
    } else if (abbreviates(line, "end")) {
      replayer_.go_to_ending();
    } else {
      return menu_.session.send_line(help);
    }
    if (!replayer_.is_finished()) {
      if (replayer_.has_skipped() && !had_skipped) text.line(skipped_notice);
      if (text.empty()) text.line(fmt::format("Later, {}.", describe_location(replayer_.run())));
      return menu_.session.send(text);
    }
    replayer_.run().is_over() ? text.add(describe_situation(replayer_.run()))
                              : text.line(skipped_notice);
    menu_.come_back(text);
  }

  Prompt prompt() const override {
    const Hero& hero = replayer_.run().hero;
    return {.text = {style::notice, fmt::format("Replay {}%, {}/{} hp > ", replayer_.percent(),
                                                hero.health, hero.max_health())},
            .spaced = true};
  }

 private:
  static constexpr int keys_at_a_time = 50;
  static constexpr int lines_at_a_time = 8;

  Text play_on(int lines) {
    Text text;
    for (int left = keys_at_a_time;
         left > 0 && !replayer_.is_finished() && std::ranges::count(text.str(), '\n') < lines;
         --left) {
      replayer_.step();
      text.add(fresh_messages(replayer_.run()));
    }
    return text;
  }

  MainMenu& menu_;
  Replayer replayer_;
};

}  // namespace

void show_replay(MainMenu& menu, Replayer replayer) {
  if (menu.in_lines) {
    Text text;
    text.line(style::place, "Replay of " + replayer.run().hero.title()).line(ReplayInLines::help);
    if (replayer.has_skipped()) text.line(skipped_notice);
    menu.session.push<ReplayInLines>(menu, std::move(replayer));
    return menu.session.send(text);
  }
  auto mode = std::make_unique<ReplayOnScreen>(menu, std::move(replayer));
  ReplayOnScreen& pushed = *mode;
  menu.session.push(std::move(mode));
  pushed.keep_going();
}

}  // namespace mudlark::dungeon
