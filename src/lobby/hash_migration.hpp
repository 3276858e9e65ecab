#pragma once

#include <string>
#include <vector>

#include "lobby/accounts.hpp"
#include "session/hub.hpp"

// Upgrades the weak password hashes that an earlier version imported.
namespace mudlark::lobby {

/// Wraps the DES hashes that an earlier Mudlark stored bare, and then has storage scrub them away.
/// The first few are done at once, and the rest one at a time on the worker, so that neither the
/// start nor a login waits for thousands. If the server stops, the next start goes on with it.
class HashMigration {
 public:
  static constexpr int done_at_once = 100;

  HashMigration(Hub& hub, Worker& hasher, Accounts& accounts);
  HashMigration(const HashMigration&) = delete;
  HashMigration& operator=(const HashMigration&) = delete;

 private:
  Account take_next();
  void store(const Account& before, const std::string& wrapped);
  void wrap_next();
  void finish();

  Hub& hub_;
  Worker& hasher_;
  Accounts& accounts_;
  std::vector<std::string> waiting_;  ///< Names.
};

}  // namespace mudlark::lobby
