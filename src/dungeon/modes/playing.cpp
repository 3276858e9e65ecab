#include "dungeon/modes/playing.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "dungeon/keys/controls.hpp"
#include "dungeon/keys/dictation.hpp"
#include "dungeon/modes/seat.hpp"
#include "dungeon/rules/experience.hpp"
#include "dungeon/view/narration.hpp"
#include "dungeon/view/view.hpp"
#include "session/reports.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Duration frame_time = 2s;
constexpr Duration talk_time = 10s;

void report_hero(const Run& run, Client& client) {
  if (run.stage == Run::Stage::creation) return;
  const Hero& hero = run.hero;
  report_room_info(
      client, {RoomInfo::first_of_dungeon + run.city, cities.at(run.city).name, "Organised Grime"});
  report_vitals(client, {.health = {hero.health, hero.most_health()},
                         .mana = {hero.resources, hero.most_resources()},
                         .progress_percent = progress_of(hero)});
  report_status(client,
                {hero.name, hero.level, hero.calling().origin.name, hero.experience, hero.cash});
}

bool is_showing(const Run& run, Dialogue::Kind kind) {
  const std::optional<Dialogue> dialogue = open_dialogue(run);
  return dialogue && dialogue->kind == kind;
}

void cut_off(Foyer& foyer, Seat& seat) {
  if (seat.run().stage == Run::Stage::play) foyer.dungeon.cut_off.insert(foyer.who.name);
  seat.rise();
}

class OnScreen : public FullScreen {
 public:
  explicit OnScreen(Foyer& foyer)
      : foyer_(foyer), seat_(foyer.dungeon, foyer.who), projector_(foyer.dungeon.hub.timers) {}

  void on_key(std::string_view key) override {
    const Run& run = seat_.run();
    if (run.is_over()) {
      if (key == "enter" || key == "escape") leave();
      return;
    }
    if (const auto meant = view_.interpret(run, key)) seat_.press(*meant);
    if (run.wants_to_leave) return leave();
    projector_.cancel();
    if (is_showing(run, Dialogue::Kind::film))
      projector_.set(now() + frame_time, [this] { next_frame(); });
  }

  /// A client that sends whole lines after all has each letter taken as a key.
  void on_line(std::string_view line) override {
    while (!line.empty() && &foyer_.session.top() == this) on_key(take_glyph(line));
  }

  void on_text(const Text& text) override {
    heard_ = text;
    heard_until_ = now() + talk_time;
  }

  void on_hang_up() override {
    projector_.cancel();
    cut_off(foyer_, seat_);
  }

  void draw(Screen& screen) const override {
    view_.draw(seat_.run(), screen,
               now() < heard_until_ && seat_.run().scenes.empty() ? heard_ : Text());
  }
  void report(Client& client) const override { report_hero(seat_.run(), client); }

 private:
  Instant now() const { return foyer_.dungeon.hub.timers.now(); }

  void next_frame() {
    on_key(" ");
    foyer_.session.refresh();
  }

  void leave() { foyer_.come_back(seat_.rise()); }

  Foyer& foyer_;
  Seat seat_;
  mutable View view_;
  Alarm projector_;
  Text heard_;
  Instant heard_until_;
};

class InLines : public Mode {
 public:
  explicit InLines(Foyer& foyer) : foyer_(foyer), seat_(foyer.dungeon, foyer.who) {
    foyer.session.send_line(
        "Step with n, ne, e and so on. Try 'explore', 'go', 'look', 'commands' and 'help'.",
        style::notice);
    foyer.session.send(fresh_messages(seat_.run()).add(situation(seat_.run())));
  }

  void on_line(std::string_view line) override {
    const Run& run = seat_.run();
    if (run.scenes.empty() && foyer_.talk(line)) return;
    Text text;
    const auto press_key = [&](std::string_view key) {
      seat_.press(key);
      text.add(fresh_messages(run));
    };
    if (const std::string complaint = dictate(run, line, press_key); !complaint.empty())
      return foyer_.session.send(text.line(complaint));
    // Lines scroll, so there is no reason to wait at a page.
    bool was_a_page = false;
    for (; is_showing(run, Dialogue::Kind::page) || is_showing(run, Dialogue::Kind::film);
         press_key("enter")) {
      was_a_page = is_showing(run, Dialogue::Kind::page);
      text.add(situation(run));
    }
    if (!run.wants_to_leave && !was_a_page) text.add(situation(run));
    if (run.is_over() || run.wants_to_leave) return foyer_.come_back(text.add(seat_.rise()));
    foyer_.session.send(text);
  }

  void on_hang_up() override { cut_off(foyer_, seat_); }
  Prompt prompt() const override { return {status_prompt(seat_.run()), false, true}; }
  void report(Client& client) const override { report_hero(seat_.run(), client); }

 private:
  Foyer& foyer_;
  Seat seat_;
};

/// What watching is, whichever kind of mode shows it.
template <class Shown>
class Watching : public Shown, public Watcher {
 public:
  Watching(Foyer& its_foyer, Seat& its_seat) : foyer(its_foyer), seat(its_seat) {
    seat.watchers.insert(this);
  }

  void on_line(std::string_view) override { stop(); }
  void on_hang_up() override { seat.watchers.erase(this); }
  void see_end(const Text& farewell) override { foyer.come_back(farewell); }

  void stop() {
    on_hang_up();
    foyer.come_back({});
  }

  Foyer& foyer;
  Seat& seat;
};

class WatchingOnScreen : public Watching<FullScreen> {
 public:
  using Watching::Watching;

  void on_key(std::string_view) override { stop(); }
  void on_text(const Text& text) override { heard_ = text; }
  void see_move() override { foyer.session.refresh(); }
  void draw(Screen& screen) const override {
    view_.draw(seat.run(), screen,
               Text(style::notice, fmt::format("Watching {}. Any key stops. ", seat.run().player))
                   .add(heard_));
  }

 private:
  mutable View view_;
  Text heard_;
};

class WatchingInLines : public Watching<Mode> {
 public:
  using Watching::Watching;

  void see_move() override { foyer.session.send(fresh_messages(seat.run())); }
  Prompt prompt() const override {
    return {{style::notice, fmt::format("Watching {}. Enter stops. > ", seat.run().player)}};
  }
};

}  // namespace

void play(Foyer& foyer) {
  foyer.in_lines ? foyer.session.push<InLines>(foyer) : foyer.session.push<OnScreen>(foyer);
}

void watch(Foyer& foyer, Seat& seat) {
  foyer.in_lines ? foyer.session.push<WatchingInLines>(foyer, seat)
                 : foyer.session.push<WatchingOnScreen>(foyer, seat);
}

}  // namespace mudlark::dungeon
