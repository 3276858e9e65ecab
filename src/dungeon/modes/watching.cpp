#include "dungeon/modes/watching.hpp"

#include "dungeon/modes/active_run.hpp"
#include "dungeon/modes/run_talk.hpp"
#include "dungeon/modes/screen_reader_switch.hpp"
#include "dungeon/view/line_view.hpp"
#include "dungeon/view/view.hpp"
#include "session/talk_line.hpp"

namespace mudlark::dungeon {
namespace {

/// What watching on the whole screen and in lines have in common.
template <class Shown>
class Watching : public Shown, public Watcher {
 public:
  Watching(MainMenu& its_menu, std::shared_ptr<ActiveRun> its_active)
      : menu(its_menu), active(std::move(its_active)) {}

  void on_line(std::string_view line) override {
    if (!talk(menu, *active, line)) stop();
  }
  void on_hang_up() override { active->watchers.erase(menu.who.name); }
  MainMenu& own_menu() override { return menu; }
  void see_end(const Text& farewell) override { menu.come_back(farewell); }

  void stop() {
    on_hang_up();
    menu.come_back({});
  }

  MainMenu& menu;
  std::shared_ptr<ActiveRun> active;
};

class WatchingOnScreen : public Watching<FullScreen> {
 public:
  using Watching::Watching;

  void on_key(std::string_view key) override {
    if (!talk_.take_key(key) && !point_in_key(key, "click")) stop();
  }
  void on_text(const Text& text) override { talk_.hear(text); }
  void see_move() override { menu.session.refresh(); }
  void draw(Screen& screen) const override {
    view_.draw(active->run(), screen,
               Text(style::notice,
                    fmt::format("Watching {}. Any key stops, but ' talks.", active->run().player)));
    talk_.draw(screen);
    screen_reader_.check_while_drawing();
  }

 private:
  mutable View view_;
  ScreenReaderSwitch screen_reader_{menu, *this, [this] { watch(menu, active); }};
  TalkLine talk_{menu.shared.host, menu.session,
                 [this](std::string_view line) { talk_or_explain(menu, *active, line); }};
};

class WatchingInLines : public Watching<Mode> {
 public:
  using Watching::Watching;

  void see_move() override { menu.session.send(fresh_messages(active->run())); }
  Prompt prompt() const override {
    return {{style::notice, fmt::format("Watching {}. Enter stops. > ", active->run().player)}};
  }
};

/// The watcher is listed only once its mode has been pushed, since pushing may throw.
template <class WatchingMode>
void push_watcher(MainMenu& menu, const std::shared_ptr<ActiveRun>& active) {
  auto mode = std::make_unique<WatchingMode>(menu, active);
  Watcher* watcher = mode.get();
  menu.session.push(std::move(mode));
  active->watchers.put(menu.who.name, watcher);
}

}  // namespace

void watch(MainMenu& menu, const std::shared_ptr<ActiveRun>& active) {
  menu.in_lines ? push_watcher<WatchingInLines>(menu, active)
                : push_watcher<WatchingOnScreen>(menu, active);
  if (menu.in_lines)
    menu.session.send_line("Type 'say WORDS' to the player and the other watchers.");
}

}  // namespace mudlark::dungeon
