#pragma once

#include <string>
#include <vector>

#include "formats/players/player_data.hpp"
#include "lobby/accounts.hpp"

// Hashes imported passwords on several threads.
namespace mudlark::tools {

/// An old game's passwords, waiting to be hashed. That is nearly all of an import's work, so it is
/// put off until the import is sure to be stored, and then shared among the processor's cores.
class PasswordQueue {
 public:
  explicit PasswordQueue(const players::PlayerData& old);

  /// Returns false if the player file's `field` is of no use as a password.
  bool add(const std::string& account, const std::string& field);
  /// Gives each account its hash.
  void hash_into(lobby::Accounts& accounts, const players::Progress& progress) const;

 private:
  struct Entry {
    std::string account;
    std::string secret;  ///< A password in the clear, or a bare hash.
  };

  bool in_the_clear_;
  std::vector<Entry> entries_;
};

}  // namespace mudlark::tools
