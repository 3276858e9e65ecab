#include "dungeon/modes/playing.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/input/line_input.hpp"
#include "dungeon/modes/active_run.hpp"
#include "dungeon/modes/background_key.hpp"
#include "dungeon/modes/run_talk.hpp"
#include "dungeon/modes/screen_reader_switch.hpp"
#include "dungeon/view/line_view.hpp"
#include "dungeon/view/view.hpp"
#include "session/reports.hpp"
#include "session/talk_line.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Duration frame_time = 2s;

void report_hero(const Run& run, Client& client) {
  if (run.stage == Run::Stage::creation) return;
  const Hero& hero = run.hero;
  report_room_info(
      client, {RoomInfo::first_of_dungeon + run.city, cities.at(run.city).name, "Organised Grime"});
  report_vitals(client, {.health = {hero.health, hero.max_health()},
                         .mana = {hero.resources, hero.max_resources()},
                         .progress_percent = progress_of(hero)});
  report_status(client, {.name = hero.name,
                         .level = hero.level,
                         .character_class = hero.class_info().origin.name,
                         .experience = hero.experience,
                         .money = hero.cash});
}

bool is_showing(const Run& run, Dialogue::Kind kind) {
  const std::optional<Dialogue> dialogue = open_dialogue(run);
  return dialogue && dialogue->kind == kind;
}

void lose_link(MainMenu& menu, ActiveRun& active) {
  if (active.run().stage == Run::Stage::play)
    menu.shared.lost_link.put(menu.who.name,
                              active.run().daily ? RunKind::daily : RunKind::ordinary);
  active.stop();
}

void go_on_in_lines(MainMenu& menu, const std::shared_ptr<ActiveRun>& active);

class PlayingOnScreen : public FullScreen {
 public:
  PlayingOnScreen(MainMenu& menu, std::shared_ptr<ActiveRun> active)
      : menu_(menu),
        active_(std::move(active)),
        background_key_(*active_, [this] { after_key(); }),
        film_timer_(menu.shared.hub.timers, menu.shared.hub.undo),
        screen_reader_(menu, *this, [this] { go_on_in_lines(menu_, active_); }),
        talk_(menu.shared.host, menu.session,
              [this](std::string_view line) { talk_or_explain(menu_, *active_, line); }) {}

  void on_key(std::string_view key) override {
    if (!is_talk(key)) play_key(key, &background_key_);
  }

  /// For a client that agreed to send keys, but sends lines. Each letter is taken as a key, unless
  /// the line is talk or the way out.
  void on_line(std::string_view line) override {
    if (iequals(line, "lines") || iequals(line, "quit")) return give_up_screen();
    if (talk(menu_, *active_, line)) return;
    while (!line.empty() && &menu_.session.top() == this) {
      if (const std::string_view key = take_glyph(line); !is_talk(key)) play_key(key);
    }
  }

  void on_text(const Text& text) override { talk_.hear(text); }

  void on_hang_up() override {
    film_timer_.cancel();
    lose_link(menu_, *active_);
  }

  void draw(Screen& screen) const override {
    view_.draw(active_->run(), screen);
    talk_.draw(screen, active_->run().dialogues.empty());
    screen_reader_.check_while_drawing();
  }
  void report(Client& client) const override { report_hero(active_->run(), client); }

 private:
  bool is_talk(std::string_view key) {
    return talk_.take_key(key, !is_showing(active_->run(), Dialogue::Kind::words));
  }

  /// With no `background`, even a long key is over when this returns.
  void play_key(std::string_view key, BackgroundKey* background = nullptr) {
    const Run& run = active_->run();
    if (run.is_over()) {
      if (key == "enter" || key == "escape") leave();
      return;
    }
    menu_.shared.hub.undo.remember(view_);
    const std::optional<std::string> meant = view_.interpret(run, key);
    if (meant && background && background->try_press(*meant)) return;
    if (meant) active_->press(*meant);
    after_key();
  }

  void after_key() {
    const Run& run = active_->run();

    if (run.wants_to_leave) return leave();
    film_timer_.cancel();
    if (is_showing(run, Dialogue::Kind::film))
      film_timer_.set(frame_time, [this] { next_frame(); });
  }

  void next_frame() {
    play_key(" ");
    menu_.session.refresh();
  }

  void leave() { menu_.come_back(active_->stop()); }

  void give_up_screen() {
    film_timer_.cancel();
    menu_.shared.hub.undo.remember(menu_.in_lines);
    menu_.in_lines = true;
    menu_.come_back(active_->stop().line("You will play by typing words."));
  }

  MainMenu& menu_;
  std::shared_ptr<ActiveRun> active_;
  mutable View view_;
  BackgroundKey background_key_;

  UndoableAlarm film_timer_;
  ScreenReaderSwitch screen_reader_;
  TalkLine talk_;
};

class PlayingInLines : public Mode {
 public:
  PlayingInLines(MainMenu& menu, std::shared_ptr<ActiveRun> active)
      : menu_(menu), active_(std::move(active)) {}

  void on_line(std::string_view line) override {
    const Run& run = active_->run();
    if (run.dialogues.empty() && iequals(trim(line), "who")) return menu_.on_line(line);
    if (!is_showing(run, Dialogue::Kind::words) && talk(menu_, *active_, line)) return;
    Text text;
    const auto press_key = [&](std::string_view key) {
      active_->press(key);
      text.add(fresh_messages(run));
    };
    const int turn = run.turn;
    const LineReply reply = press_keys_for_line(run, line, press_key);
    text.add(reply.text);
    if (!reply.text.empty() && run.turn == turn) return menu_.session.send(text);
    menu_.shared.hub.undo.remember(view_);
    if (reply.wants_list) view_.forget();
    // Lines scroll, so there is no reason to wait at a page.
    bool was_a_page = false;
    for (; is_showing(run, Dialogue::Kind::page) || is_showing(run, Dialogue::Kind::film);
         press_key("enter")) {
      was_a_page = is_showing(run, Dialogue::Kind::page);
      text.add(describe_situation(run));
    }
    if (!run.wants_to_leave && !was_a_page) text.add(view_.describe(run));
    if (run.is_over() || run.wants_to_leave) return menu_.come_back(text.add(active_->stop()));
    menu_.session.send(text);
  }

  void on_hang_up() override { lose_link(menu_, *active_); }
  Prompt prompt() const override { return {.text = status_prompt(active_->run()), .spaced = true}; }
  void report(Client& client) const override { report_hero(active_->run(), client); }

 private:
  MainMenu& menu_;
  std::shared_ptr<ActiveRun> active_;
  LineView view_;
};

void introduce_lines(MainMenu& menu, const Run& run) {
  menu.session.send_line(
      "Step with n, ne, e and so on. Try 'explore', 'go', 'look', 'commands' and 'help'.",
      style::notice);
  menu.session.send(fresh_messages(run).add(describe_situation(run)));
}

void go_on_in_lines(MainMenu& menu, const std::shared_ptr<ActiveRun>& active) {
  menu.session.push<PlayingInLines>(menu, active);
  introduce_lines(menu, active->run());
}

}  // namespace

// Nothing is listed until its mode has been pushed, since the mode is lost if pushing it throws.

void play(MainMenu& menu, RunKind kind) {
  const auto active = std::make_shared<ActiveRun>(menu, kind);
  if (!menu.session.client().has_cursor) menu.in_lines = true;
  menu.in_lines ? menu.session.push<PlayingInLines>(menu, active)
                : menu.session.push<PlayingOnScreen>(menu, active);
  menu.shared.active_runs.put(menu.who.name, active);
  active->resume();
  if (menu.in_lines) introduce_lines(menu, active->run());
}

}  // namespace mudlark::dungeon
