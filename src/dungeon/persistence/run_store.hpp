#pragma once

#include "dungeon/state/run.hpp"
#include "session/document.hpp"
#include "session/hub.hpp"

// Keeps each account's run in the ledger, as a snapshot and a journal of the keys since.
namespace mudlark::dungeon {

/// The account's run, at the last key that was stored.
std::optional<Run> load_run(const Hub& hub, const Data& data, const std::string& account);

/// Empties the journal too. Open dialogues are left out, so the next key must not answer one.
void store_snapshot(Ledger& ledger, const Run& run,
                    Ledger::Urgency urgency = Ledger::Urgency::trailing);
/// `keys` are all those that have led from the snapshot to `run`.
void store_journal(Ledger& ledger, const Run& run, std::vector<std::string> keys);
/// Erases a run that is over. Its last snapshot is kept aside, for staff to restore.
void archive_run(Ledger& ledger, const std::string& account);

/// The stored run, if there is one, as it is.
std::optional<document::object> stored_run(const Ledger& ledger, const std::string& account);
/// Gives an account's run, and its archived one, to another that has none. A hero who was named for
/// the first is named for the second.
void transfer_runs(Ledger& ledger, const std::string& from, const std::string& to);
void erase_runs(Ledger& ledger, const std::string& account);

enum class Restored : std::uint8_t { done, none_archived, has_a_run };
Restored restore_run(Ledger& ledger, const Data& data, const std::string& account);

}  // namespace mudlark::dungeon
