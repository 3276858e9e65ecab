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
  std::string account;
  std::int64_t number = 0;
  int level = 0;
  Rank rank = Rank::mortal;
  std::string character_class;
  Flags<PlayerFlag> flags;
  Instant last_seen;
  Vnum olc_zone = no_vnum;

  /// What the character gives its account.
  Authority authority() const;
};

/// Names are matched in any case.
class PlayerStore {
 public:
  struct ByName {
    using is_transparent = void;
    static std::string_view name_of(std::string_view name) { return name; }
    static std::string_view name_of(const PlayerSummary& player) { return player.name; }
    bool operator()(const auto& one, const auto& other) const {
      return CaseBlindLess()(name_of(one), name_of(other));
    }
  };
  using Index = std::set<PlayerSummary, ByName>;

  /// It reads every record once, to make the index.
  explicit PlayerStore(Hub& hub);

  std::optional<PlayerSummary> summary(std::string_view name) const;
  /// Those who have a rank of staff, by name.
  std::vector<PlayerSummary> staff() const;
  /// The one that was played last comes first.
  std::vector<PlayerSummary> of_account(const std::string& account) const;
  /// Everyone, by name.
  const Index& all() const { return index_; }
  /// Those who were found at the start to have something that belongs to their account.
  std::vector<std::string> take_marked() { return std::exchange(marked_, {}); }
  static RecordName record_of(std::string_view name);

  /// Reads a record off the game's thread, while `waiting` takes no input. `then` is given the
  /// record as it is by that time, in a turn of `waiting`; it is not called if that has closed.
  void fetch(std::string_view name, Session& waiting,
             std::function<void(std::optional<StoredCharacter>)> then);
  /// This waits for the disk, unless the record has been prefetched.
  std::optional<StoredCharacter> read_now(std::string_view name) const;

  /// It is `wanted`, if no number as high has been given out.
  std::int64_t next_player_number(std::int64_t wanted = 0);
  void put(const StoredCharacter& character, Ledger::Urgency urgency = Ledger::Urgency::told);
  void erase(std::string_view name);

  /// Told when a record changes what an account may do.
  std::function<void(const std::string& account)> on_authority_changed = [](const std::string&) {};

 private:
  /// With no summary, the name leaves the index.
  void reindex(std::string_view name, const std::optional<PlayerSummary>& summary);
  /// The same, but it can be undone, and tells of a change of authority.
  void update_index(std::string_view name, const std::optional<PlayerSummary>& now);

  Hub& hub_;
  Index index_;
  Index staff_;
  /// An account and a character of another name. Most are named as their accounts are.
  std::set<std::pair<std::string, std::string>> other_names_;
  std::vector<std::string> marked_;
};

/// Whether a character has ever been made.
bool has_characters(const Ledger& ledger);
/// Visits each record that can be read. It waits for the disk, so it is for a start, and for tools.
void scan_characters(const Ledger& ledger,
                     const std::function<void(const StoredCharacter&)>& visit);

}  // namespace mudlark::realm
