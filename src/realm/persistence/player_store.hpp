#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "realm/persistence/character_codec.hpp"
#include "session/hub.hpp"

// The stored record of each player's character. Records stay on disk, behind a small index.
namespace mudlark::realm {

/// What may be asked at once about a player who is not in the game.
struct PlayerSummary {
  std::string name;
  std::int64_t number = 0;
  int level = 0;
  Class character_class = Class::warrior;
  Flags<PlayerFlag> flags;
};

/// Names are matched in any case.
class PlayerStore {
 public:
  /// It reads every record once, to make the index.
  explicit PlayerStore(Hub& hub);

  std::optional<PlayerSummary> summary(std::string_view name) const;
  /// Those who have a rank of staff, by name.
  std::vector<PlayerSummary> staff() const;

  /// Reads a record off the game's thread, while `waiting` takes no input. `then` is given the
  /// record as it is by that time, in a turn of `waiting`; it is not called if that has closed.
  void fetch(std::string_view name, Session& waiting,
             std::function<void(std::optional<StoredCharacter>)> then);
  /// This waits for the disk, so it is for tools and audits.
  std::optional<StoredCharacter> read_now(std::string_view name) const;

  /// It is `wanted`, if no number as high has been given out.
  std::int64_t next_player_number(std::int64_t wanted = 0);
  void put(const StoredCharacter& character, Ledger::Urgency urgency = Ledger::Urgency::told);
  void erase(std::string_view name);

 private:
  struct ByName {
    using is_transparent = void;
    static std::string_view name_of(std::string_view name) { return name; }
    static std::string_view name_of(const PlayerSummary& player) { return player.name; }
    bool operator()(const auto& one, const auto& other) const {
      return CaseBlindLess()(name_of(one), name_of(other));
    }
  };
  using Index = std::set<PlayerSummary, ByName>;

  /// With no summary, the name leaves the index.
  void reindex(std::string_view name, const std::optional<PlayerSummary>& summary);
  void remember(std::string_view name);

  Hub& hub_;
  Index index_;
  Index staff_;
};

/// Whether a character has ever been made.
bool has_characters(const Ledger& ledger);
/// Visits each record that can be read. It waits for the disk, so it is for a start, and for tools.
void scan_characters(const Ledger& ledger,
                     const std::function<void(const StoredCharacter&)>& visit);

}  // namespace mudlark::realm
