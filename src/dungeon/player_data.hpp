#pragma once

#include "dungeon/persistence/history.hpp"
#include "session/account_data.hpp"
#include "session/hub.hpp"

// An account's run and its scores, for the lobby.
namespace mudlark::dungeon {

class PlayerData : public AccountData {
 public:
  PlayerData(Ledger& ledger, History& history) : ledger_(ledger), history_(history) {}

  std::string_view key() const override { return "dungeon"; }
  document::value export_account(const std::string& account) const override;
  std::optional<std::string> why_not_merge(const std::string& from,
                                           const std::string& to) const override;
  void transfer(const std::string& from, const std::string& to) override;
  void erase(const std::string& account) override;

 private:
  Ledger& ledger_;
  History& history_;
};

/// The same, where the dungeon is not open.
struct ClosedDungeon {
  explicit ClosedDungeon(Hub& hub) : history(hub.ledger, hub.undo), data(hub.ledger, history) {}

  History history;
  PlayerData data;
};

}  // namespace mudlark::dungeon
