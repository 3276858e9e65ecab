#include "dungeon/persistence/recording.hpp"

#include "dungeon/persistence/snapshot.hpp"
#include "session/fields.hpp"

namespace mudlark::dungeon {
namespace {

/// Each segment is a record of its own, after the starting snapshot, so adding one is cheap.
constexpr std::string_view recording_kind = "dungeon.recording";
constexpr int recording_version = 1;

struct RecordingForm {
  static void fields(document::Is<Segment> auto& segment, auto&& field) {
    field("keys", segment.keys);
    field("checkpoint", segment.checkpoint);
    field("staff", segment.leaves_staff);
  }
  static void fields(document::Is<Recording> auto& recording, auto&& field) {
    field("start", recording.start);
    field("stretches", recording.segments);
  }
  static void fields(document::Is<Replay> auto& replay, auto&& field) {
    field("parts", replay.parts);
  }
};

std::string piece_key(const std::string& slot, std::size_t number) {
  return fmt::format("{}/{}", slot, number);
}

std::vector<const std::string*> pieces_of(const Ledger& ledger, const std::string& slot) {
  std::vector<const std::string*> pieces;
  while (const std::string* piece = ledger.find(recording_kind, piece_key(slot, pieces.size())))
    pieces.push_back(piece);
  return pieces;
}

bool is_full(const std::vector<const std::string*>& pieces) {
  std::size_t bytes = 0;
  for (const std::string* piece : pieces) bytes += piece->size();
  return bytes >= max_recording_bytes;
}

}  // namespace

std::string checkpoint_of(const Run& run) {
  return fmt::format("{} {} {} {} {} {} {}", run.keys, run.turn, run.at.x, run.at.y,
                     run.hero.health, run.hero.experience, run.hero.cash);
}

Segment Segment::leading_to(const Run& run, const std::vector<std::string>& keys) {
  Segment segment{.checkpoint = checkpoint_of(run), .leaves_staff = run.is_staff};
  for (const std::string& key : keys) segment.keys.append(key).push_back('\t');
  return segment;
}

std::vector<std::string> Segment::each_key() const {
  std::vector<std::string> all;
  for (std::size_t begin = 0, end = 0; (end = keys.find('\t', begin)) != std::string::npos;
       begin = end + 1)
    all.push_back(keys.substr(begin, end - begin));
  return all;
}

void record(Ledger& ledger, const std::string& slot, const std::string& snapshot,
            const Segment& segment) {
  const std::vector<const std::string*> pieces = pieces_of(ledger, slot);
  const bool changes_nothing = segment.keys.empty() && !segment.leaves_staff;
  if (!pieces.empty() && (changes_nothing || is_full(pieces))) return;
  ledger.put(
      recording_kind, piece_key(slot, pieces.size()),
      pieces.empty() ? snapshot : document::stored_text<RecordingForm>(recording_version, segment),
      Ledger::Urgency::trailing);
}

Replay replay_of(const Ledger& ledger, const std::string& slot, const std::string& snapshot,
                 const Segment& segment) {
  const std::vector<const std::string*> pieces = pieces_of(ledger, slot);
  Replay replay;
  if (pieces.size() > 1) {
    Recording& whole = replay.parts.emplace_back(Recording{.start = *pieces.front()});
    for (const std::string* piece : std::span(pieces).subspan(1))
      document::decode<RecordingForm>(document::read(*piece, recording_version),
                                      whole.segments.emplace_back());
    if (!is_full(pieces)) whole.segments.push_back(segment);
  }
  replay.parts.push_back({snapshot, {segment}});
  return replay;
}

void copy_recording(Ledger& ledger, const std::string& from_slot, const std::string& to_slot,
                    const std::string& account) {
  for (std::size_t number = 0; const std::string* piece : pieces_of(ledger, from_slot)) {
    ledger.put(recording_kind, piece_key(to_slot, number),
               number == 0 ? with_player(*piece, account) : *piece);
    ++number;
  }
}

void erase_recording(Ledger& ledger, const std::string& slot) {
  for (std::size_t left = pieces_of(ledger, slot).size(); left > 0; --left)
    ledger.erase(recording_kind, piece_key(slot, left - 1));
}

std::string text_of(const Replay& replay) {
  return document::stored_text<RecordingForm>(recording_version, replay);
}

Replay read_replay(std::string_view text) {
  Replay replay;
  document::decode<RecordingForm>(document::read(text, recording_version), replay);
  return replay;
}

}  // namespace mudlark::dungeon
