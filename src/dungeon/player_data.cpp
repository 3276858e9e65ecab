#include "dungeon/player_data.hpp"

#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {

/// Only the hero, since the rest of a run is the level that they have yet to explore.
document::value PlayerData::export_account(const std::string& account) const {
  const std::optional<document::object> run = stored_run(ledger_, account);
  return run ? run->at("hero") : nullptr;
}

std::optional<std::string> PlayerData::why_not_merge(const std::string& from,
                                                     const std::string& to) const {
  if (!stored_run(ledger_, from) || !stored_run(ledger_, to)) return std::nullopt;
  return "Both accounts have a run in the dungeon. One of those must end first.";
}

void PlayerData::transfer(const std::string& from, const std::string& to) {
  transfer_runs(ledger_, from, to);
  history_.rename_player(from, to);
}

void PlayerData::erase(const std::string& account) {
  erase_runs(ledger_, account);
  history_.rename_player(account, "(gone)");
}

}  // namespace mudlark::dungeon
