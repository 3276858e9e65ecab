#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "session/in_memory.hpp"

namespace mudlark::tools {

/// The real realm with no network, on a clock that moves only when told.
class Stage {
 public:
  /// Ten in the morning, on the first day of a year.
  static constexpr Instant opening_time =
      realm::stock_epoch + 1000 * realm::game_year + 10 * realm::game_hour;

  struct Part {
    circle::Class calling = circle::Class::warrior;
    circle::Sex sex = circle::Sex::neutral;
    std::optional<int> level;
    std::optional<circle::Vnum> room;
  };
  /// Called with each piece of text, and the name of the character who is shown it.
  using Watcher = std::function<void(const std::string& name, const std::string& text)>;

  Stage(std::unique_ptr<realm::Setting> setting, Storage& storage, std::uint64_t seed,
        Watcher watcher, Instant start = opening_time);
  ~Stage();

  /// Makes a character, or brings back one that has left. Throws Failure.
  void join(const std::string& name, const Part& part);
  bool is_playing(const std::string& name) const;
  void type(const std::string& name, std::string_view line);
  void hang_up(const std::string& name);
  void wait(Duration length);

  realm::Realm& realm() { return realm_; }
  /// What the server would have logged as errors.
  const std::vector<std::string>& errors() const { return errors_; }

 private:
  class Seat;

  Watcher watcher_;
  std::vector<std::string> errors_;
  Log log_;
  ManualWorker worker_;
  std::map<std::string, std::unique_ptr<Seat>> seats_;
  Hub hub_;
  lobby::Lobby lobby_;
  realm::Realm realm_;
};

}  // namespace mudlark::tools
