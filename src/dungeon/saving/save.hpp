#pragma once

#include "dungeon/state/run.hpp"
#include "session/hub.hpp"

namespace mudlark::dungeon {

/// Keeps an account's run in the ledger: a snapshot now and then, and between them a journal of the
/// keys since, which is small enough to write twice a second.
class Save {
 public:
  Save(Hub& hub, std::string account)
      : hub_(hub), account_(std::move(account)), flush_(hub.timers) {}

  static bool exists(const Ledger& ledger, std::string_view account);
  /// The account's run, at the last key that was stored.
  std::optional<Run> load(const Data& data) const;

  /// After a key was pressed.
  void record(const Run& run, std::string_view key);
  /// Open dialogues are left out, so the next key must not be an answer to one.
  void take_snapshot(const Run& run, Ledger::Urgency urgency = Ledger::Urgency::trailing);
  /// The run is over. Its last snapshot is kept, for staff to restore.
  void bury();

  enum class Restored : std::uint8_t { done, no_grave, has_a_run };
  Restored restore(const Data& data);

 private:
  void write_journal(const Run& run);

  Hub& hub_;
  std::string account_;
  std::vector<std::string> journal_;
  Alarm flush_;
  bool flush_is_due_ = false;
};

}  // namespace mudlark::dungeon
