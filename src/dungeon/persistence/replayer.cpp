#include "dungeon/persistence/replayer.hpp"

#include "base/strings.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/input/pending_choices.hpp"
#include "dungeon/persistence/snapshot.hpp"

namespace mudlark::dungeon {

Replayer::Replayer(const Data& data, Replay replay)
    : replay_(std::make_shared<const Replay>(std::move(replay))), run_(data, "", 0) {
  std::string_view checkpoint =
      replay_->parts.at(replay_->parts.size() - 1).segments.at(0).checkpoint;
  last_key_ = std::max<std::int64_t>(parse_long(take_word(checkpoint)).value_or(1), 1);
  first_key_ = restore_snapshot(data, replay_->parts.front().start).keys;
  begin_part(0);
}

int Replayer::percent() const {
  return static_cast<int>(100 * (run_.keys - first_key_) /
                          std::max<std::uint64_t>(last_key_ - first_key_, 1));
}

void Replayer::step() {
  if (is_finished()) return;
  press(run_, keys_[next_key_++]);
  run_.notices.clear();
  if (is_finished() && !run_.is_over()) begin_segment();
}

void Replayer::go_to_ending() {
  constexpr std::size_t last_moments = 20;
  if (const std::shared_ptr<const Replayer> ending = ending_) {
    auto checked = std::move(checked_);
    *this = *ending;
    checked_ = std::move(checked);
    ending_ = ending;
    return;
  }
  begin_part(replay_->parts.size() - 1);
  while (next_key_ + last_moments < keys_.size()) step();
  ending_ = std::make_shared<const Replayer>(*this);
}

void Replayer::begin_part(std::size_t part) {
  part_ = part;
  next_segment_ = 0;
  run_ = restore_snapshot(*run_.data, replay_->parts[part].start);
  begin_segment();
}

void Replayer::begin_segment() {
  const std::vector<Segment>& segments = replay_->parts[part_].segments;
  while (next_segment_ < segments.size()) {
    if (next_segment_ > 0) {
      // The player may have left here, so the run goes on as one that was saved does.
      const std::size_t fresh_messages = run_.fresh_messages;
      run_ = restore_snapshot(*run_.data, snapshot_of(run_));
      run_.fresh_messages = fresh_messages;
      run_.is_staff = segments[next_segment_ - 1].leaves_staff;
    }
    ask_pending_choice(run_);
    const Segment& segment = segments[next_segment_++];
    keys_ = segment.each_key();
    next_key_ = 0;
    if (keys_.empty()) continue;
    if (is_faithful(segment)) return;
    break;
  }
  has_skipped_ = true;
  next_key_ = keys_.size();
  if (part_ + 1 < replay_->parts.size()) begin_part(part_ + 1);
}

bool Replayer::is_faithful(const Segment& segment) {
  if (const auto known = checked_.find(&segment); known != checked_.end()) return known->second;
  Run trial = run_;
  for (const std::string& key : keys_) press(trial, key);
  return checked_[&segment] = checkpoint_of(trial) == segment.checkpoint;
}

}  // namespace mudlark::dungeon
