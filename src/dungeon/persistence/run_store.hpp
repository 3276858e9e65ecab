#pragma once

#include "dungeon/state/run.hpp"
#include "session/document.hpp"
#include "session/hub.hpp"

// Keeps each account's run in the ledger, as a snapshot and a journal of the keys since.
namespace mudlark::dungeon {

/// An account has a slot for an ordinary run, and one for a daily run.
enum class RunKind : std::uint8_t { ordinary, daily };
/// The key of a run's records. An ordinary run's is the account's name.
std::string slot_of(const std::string& account, RunKind kind);
std::string slot_of(const Run& run);

/// The run in a slot, at the last key that was stored.
std::optional<Run> load_run(const Hub& hub, const Data& data, const std::string& slot);
/// The keys that `load_run` played to get from the snapshot to `run`.
std::vector<std::string> replayed_keys(const Ledger& ledger, const Run& run);
/// Null if the slot is empty.
const std::string* stored_snapshot(const Ledger& ledger, const std::string& slot);

/// Empties the journal too. Open dialogues are left out, so the next key must not answer one.
void store_snapshot(Ledger& ledger, const Run& run,
                    Ledger::Urgency urgency = Ledger::Urgency::trailing);
/// `keys` are all those that have led from the snapshot to `run`.
void store_journal(Ledger& ledger, const Run& run, std::vector<std::string> keys);
/// Erases a run that is over. Unless it was a daily one, its last snapshot is kept aside for staff
/// to restore.
void archive_run(Ledger& ledger, const Run& run);

/// The stored run, if there is one, as it is.
std::optional<document::object> stored_run(const Ledger& ledger, const std::string& slot);
/// Gives an account's runs, and its archived one, to another whose slots are free. A hero who was
/// named for the first is named for the second.
void transfer_runs(Ledger& ledger, const std::string& from, const std::string& to);
void erase_runs(Ledger& ledger, const std::string& account);

enum class Restored : std::uint8_t { done, none_archived, has_a_run };
Restored restore_run(Ledger& ledger, const Data& data, const std::string& account);

}  // namespace mudlark::dungeon
