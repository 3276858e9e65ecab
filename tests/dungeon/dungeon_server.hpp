#pragma once

#include "dungeon/dungeon.hpp"
#include "dungeon/modes/active_run.hpp"
#include "dungeon/test_room.hpp"
#include "session/screen.hpp"
#include "support/one_game_server.hpp"

// A server with only the dungeon, for tests to play in.
namespace mudlark::test {

/// A client whose person sees only what has been released.
class Window : public Client {
 public:
  const std::string& address() const override { return address_; }
  void write(const Text& text) override { written_.push_back(text.str()); }
  void prompt(const Prompt& prompt) override { write(prompt.text); }
  void show(const Screen& screen) override { written_.push_back(glyphs_on(screen)); }
  Mark mark() const override { return written_.size(); }
  void release(Mark mark) override {
    for (; released_ < mark; ++released_) seen += written_[released_];
  }
  void retract(Mark mark) override { written_.resize(mark); }
  void discard() override {}
  void close() override {}

  std::string seen;
  Id<Session> session;

 private:
  std::string address_ = "192.0.2.1";
  std::vector<std::string> written_;
  Mark released_ = 0;
};

class DungeonServer : public testing::Test {
 protected:
  void crash() {
    game_server.crash();
    windows.clear();
  }

  Window& window(const std::string& name) {
    Window& one = windows[name];
    if (one.session) return one;
    one.has_cursor = !name.starts_with("Lin");
    one.session = game_server.connect(one, name);
    return one;
  }

  /// Does some things, and returns what the last of them showed.
  std::string act(const std::string& name, std::initializer_list<std::string_view> inputs,
                  const std::function<void(Session&, std::string_view)>& receive) {
    Window& one = window(name);
    for (const std::string_view input : inputs) {
      one.seen.clear();
      receive(*one.session.get(), input);
      game_server.settle();
    }
    return one.seen;
  }
  std::string type(const std::string& name, std::initializer_list<std::string_view> lines) {
    return act(name, lines, [](Session& session, std::string_view line) { session.receive(line); });
  }
  std::string keys(const std::string& name, std::initializer_list<std::string_view> all) {
    return act(name, all, &Session::receive_key);
  }

  std::string start(const std::string& name, std::string_view command = "play") {
    type(name, {command});
    return keys(name, {"a", "f", "a", "*", "enter"});
  }
  void wait(Duration length) {
    game_server.hub().advance(game_server.hub().timers.now() + length);
    game_server.settle();
  }
  void hang_up(const std::string& name) {
    window(name).session.get()->hang_up();
    game_server.settle();
  }
  dungeon::SharedState& shared() { return game_server.game<dungeon::Dungeon>().shared; }
  const dungeon::Run& run(const std::string& name) { return shared().active_runs.at(name)->run(); }
  auto standing(const std::string& name) {
    return std::tuple(run(name).turn, run(name).at, run(name).hero.cash, run(name).hero.pack,
                      run(name).level.squares);
  }

  std::map<std::string, Window> windows;
  OneGameServer game_server{
      [](lobby::Lobby& lobby, std::uint64_t) { lobby.open<dungeon::Dungeon>(own_data(), 1); }};
};

/// Its hero dies of poison on the next turn.
inline dungeon::Run doomed_run() {
  dungeon::Run doomed = new_run(own_data(), 1);
  doomed.hero.health = 0;
  doomed.hero.stats[dungeon::Stat::constitution] = 10;
  doomed.hero.conditions[dungeon::Condition::poisoned] = 9;
  return doomed;
}

/// A basement rat is one step east of its hero, who cannot miss it.
inline dungeon::Run run_beside_a_rat() {
  dungeon::Run run = new_run(own_data(), 1);
  run.hero.talents[dungeon::Talent::melee] = 1'000'000;
  const dungeon::Point east = run.at + dungeon::Point{1, 0};
  run.level[east].become(dungeon::Ground::floor);
  const auto rat = std::ranges::find(own_data().species, "basement rat", &dungeon::Species::name);
  run.level.monsters = {{.species = &*rat, .at = east, .sleep = 1000, .is_seen = true}};
  return run;
}

}  // namespace mudlark::test
