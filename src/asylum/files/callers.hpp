#pragma once

#include "asylum/files/player_records.hpp"
#include "formats/drop_file.hpp"

// Maps a BBS's accounts to the game's players.
namespace mudlark::asylum {

/// An account on a host, as it was at its last call.
struct CallerAccount {
  drop::HostType host = drop::HostType::bbs;
  std::optional<int> number;
  std::string name;
  std::string alias;
  std::string listed;  ///< The name in NAMELIST.DAT that is this account's.

  bool operator==(const CallerAccount&) const = default;
};

/// CALLERS.DAT, which says whose each name in NAMELIST.DAT is.
///
/// Lunatix knows a caller by a name, which on some hosts anyone can take. A user number is one
/// account's alone, but passes to a newcomer once that is deleted. So a caller is known by the
/// number together with either of their names, and by name alone only where there is no number.
class CallerRegistry {
 public:
  CallerRegistry(PlayerRecords& records, const GameFolder& game);

  const std::vector<CallerAccount>& accounts() const { return accounts_; }
  const std::vector<std::string>& faults() const { return faults_; }

  /// The caller's name in NAMELIST.DAT. At a first call it is the drop file's, along with any
  /// player that it leads to, unless it is another account's: then a number is added to it.
  /// Throws Failure for a first call while there are faults.
  std::string identify(const drop::Caller& caller);
  /// Gives a listed name to the caller, and takes it from its other accounts unless it is `shared`.
  void assign(const std::string& listed, const drop::Caller& caller, bool shared);

 private:
  CallerAccount* find(const CallerAccount& class_or_race);
  bool is_owned(std::string_view listed) const;
  std::string free_name(const std::string& wanted);
  void check_sound() const;
  void save();

  PlayerRecords& records_;
  Path file_;
  std::vector<CallerAccount> accounts_;
  std::vector<std::string> faults_;
};

/// `CallerRegistry::assign`, for the player of an alias, whether here or away. Throws Failure.
void assign_player(GameFolder& game, std::string_view alias, const drop::Caller& caller,
                   bool shared);

}  // namespace mudlark::asylum
