#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "session/in_memory.hpp"

// Runs the realm without a server, for `mudlark play` and for tests.
namespace mudlark::tools {

/// The real realm with no network, on a clock that moves only when told.
class Sandbox {
 public:
  /// Ten in the morning, on the first day of a year.
  static constexpr Instant start_time =
      realm::stock_epoch + 1000 * realm::game_year + 10 * realm::game_hour;

  struct CharacterOptions {
    std::string character_class;  ///< With none, it is the ruleset's default.
    std::string race;
    circle::Sex sex = circle::Sex::neutral;
    std::optional<int> level;
    std::optional<circle::Vnum> room;
  };
  using EditHome = realm::building::EditingOptions::Home;
  /// Called with each piece of text, and the name of the character who is shown it.
  using OutputHandler = std::function<void(const std::string& name, const std::string& text)>;

  Sandbox(std::unique_ptr<realm::LoadedWorld> loaded, Storage& storage, std::uint64_t seed,
          OutputHandler on_output, Instant start = start_time, EditHome edits = EditHome::scratch);
  ~Sandbox();

  /// Makes a character, or brings back one that has left. Throws Failure.
  void join(const std::string& name, const CharacterOptions& options);
  bool is_playing(const std::string& name) const;
  void type(const std::string& name, std::string_view line);
  void hang_up(const std::string& name);
  void wait(Duration length);

  realm::Realm& realm() { return realm_; }
  Hub& hub() { return hub_; }
  lobby::Lobby& lobby() { return lobby_; }
  /// What the server would have logged as errors.
  const std::vector<std::string>& errors() const { return errors_; }

 private:
  class TranscriptClient;

  OutputHandler on_output_;
  std::vector<std::string> errors_;
  Log log_;
  ManualWorker worker_;
  std::map<std::string, std::unique_ptr<TranscriptClient>> clients_;
  Hub hub_;
  lobby::Lobby lobby_;
  realm::Realm realm_;
};

}  // namespace mudlark::tools
