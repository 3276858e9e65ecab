#pragma once

#include <memory>

#include "dungeon/persistence/recording.hpp"

// Plays an ended run again, a key at a time.
namespace mudlark::dungeon {

/// It is a value. Each segment is checked before any of it is shown, so a change to the rules
/// cannot show what never happened: the replay skips to the run's last segment, or else stops.
class Replayer {
 public:
  Replayer(const Data& data, Replay replay);

  const Run& run() const { return run_; }
  bool is_finished() const { return next_key_ == keys_.size(); }
  /// Whether it has had to leave something out.
  bool has_skipped() const { return has_skipped_; }
  /// How far through the run's keys it is.
  int percent() const;

  void step();
  void go_to_beginning() { begin_part(0); }
  /// To a few keys before the end.
  void go_to_ending();

 private:
  void begin_part(std::size_t part);
  /// Readies the next segment that has keys, if there is one.
  void begin_segment();
  bool is_faithful(const Segment& segment);

  std::shared_ptr<const Replay> replay_;
  Run run_;
  std::uint64_t first_key_ = 0;
  std::uint64_t last_key_ = 1;  ///< The number of the key that ended the run.
  std::size_t part_ = 0;
  std::size_t next_segment_ = 0;
  std::vector<std::string> keys_;
  std::size_t next_key_ = 0;
  std::map<const Segment*, bool> checked_;
  bool has_skipped_ = false;
  std::shared_ptr<const Replayer> ending_;  ///< Kept, since it takes up to a segment to get there.
};

}  // namespace mudlark::dungeon
