#pragma once

#include "dungeon/state/run.hpp"
#include "session/ledger.hpp"

// Keeps the keys of a run from its beginning, so that it can be replayed once it has ended.
namespace mudlark::dungeon {

/// A recording stops growing once it is this big. That is some 50,000 keys.
inline constexpr std::size_t max_recording_bytes = std::size_t{256} * 1024;

/// Where some keys should lead. They lead elsewhere if the rules or the data have changed since.
std::string checkpoint_of(const Run& run);

/// The keys between two snapshots.
struct Segment {
  static Segment leading_to(const Run& run, const std::vector<std::string>& keys);
  std::vector<std::string> each_key() const;

  std::string keys;  ///< Each is followed by a tab.
  std::string checkpoint;
  bool leaves_staff = false;  ///< Whether the player is staff in the next.
};

struct Recording {
  std::string start;  ///< A snapshot.
  std::vector<Segment> segments;
};

/// An ended run. The last part is its last segment alone, so that the end can be shown even if the
/// rest is cut short or does not replay. Any part before that is the recording from its beginning.
struct Replay {
  std::vector<Recording> parts;
};

/// Call as each snapshot is stored, with the keys since the last. The first call begins a
/// recording.
void record(Ledger& ledger, const std::string& slot, const std::string& snapshot,
            const Segment& segment);
/// `snapshot` is the last, and `segment` leads from it to the run's end.
Replay replay_of(const Ledger& ledger, const std::string& slot, const std::string& snapshot,
                 const Segment& segment);
/// The copy is another account's, as `with_player` makes it.
void copy_recording(Ledger& ledger, const std::string& from_slot, const std::string& to_slot,
                    const std::string& account);
void erase_recording(Ledger& ledger, const std::string& slot);

std::string text_of(const Replay& replay);
/// Throws if the text is damaged.
Replay read_replay(std::string_view text);

}  // namespace mudlark::dungeon
