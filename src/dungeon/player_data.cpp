#include "dungeon/player_data.hpp"

#include "dungeon/persistence/lore_store.hpp"
#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {

/// Of a run only the hero, since the rest is the level that they have yet to explore.
document::value PlayerData::export_account(const std::string& account) const {
  document::object all;
  if (const auto run = stored_run(ledger_, account)) all = run->at("hero").as_object();
  if (const auto run = stored_run(ledger_, slot_of(account, RunKind::daily)))
    all["daily_hero"] = run->at("hero");
  document::object monsters;
  for (const auto& [name, encounters] : load_lore(ledger_, account))
    monsters[name] = document::object{{"beaten", encounters.beaten}, {"deaths", encounters.deaths}};
  if (!monsters.empty()) all["monsters"] = std::move(monsters);
  document::array files;
  for (const auto& [number, run] : history_.morgue.all()) {
    if (run.player == account) files.emplace_back(run.file().str());
  }
  if (!files.empty()) all["morgue"] = std::move(files);
  return all.empty() ? document::value() : document::value(std::move(all));
}

std::optional<std::string> PlayerData::why_not_merge(const std::string& from,
                                                     const std::string& to) const {
  for (const RunKind kind : {RunKind::ordinary, RunKind::daily}) {
    if (stored_snapshot(ledger_, slot_of(from, kind)) &&
        stored_snapshot(ledger_, slot_of(to, kind)))
      return "Both accounts have a run in the dungeon. One of those must end first.";
  }
  return std::nullopt;
}

void PlayerData::transfer(const std::string& from, const std::string& to) {
  transfer_runs(ledger_, from, to);
  transfer_lore(ledger_, from, to);
  history_.morgue.rename_player(from, to);
  history_.rename_player(from, to);
}

void PlayerData::erase(const std::string& account) {
  erase_runs(ledger_, account);
  erase_lore(ledger_, account);
  history_.morgue.erase_player(account);
  history_.rename_player(account, "(gone)");
}

}  // namespace mudlark::dungeon
