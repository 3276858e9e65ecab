#include "faults/history.hpp"

#include "base/strings.hpp"

namespace mudlark::test {

bool History::add(StateAudit::Facts facts) {
  if (!states_.empty() && facts == states_.back()) return false;
  states_.push_back(std::move(facts));
  if (now() == 0) return false;
  StateAudit::Facts changed;
  std::ranges::set_symmetric_difference(at(now()), at(now() - 1),
                                        std::inserter(changed, changed.end()));
  for (const auto& [subject, fact] : changed) last_changed_[lowered(subject)] = now();
  return true;
}

std::size_t History::revealed_by(std::string_view text) const {
  const std::string words = lowered(text);
  std::size_t latest = 0;
  for (const auto& [subject, moment] : last_changed_) {
    if (moment > latest && words.find(subject) != std::string::npos) latest = moment;
  }
  return latest;
}

bool History::has_since(std::size_t moment, const StateAudit::Facts& facts) const {
  return std::ranges::count(std::span(states_).subspan(moment), facts) > 0;
}

RecordingClient::RecordingClient(const History& history, const std::string& account)
    : history_(history), wealth_(StateAudit::wealth_of(account)) {
  has_cursor = true;
}

void RecordingClient::show_own_wealth() {
  pieces_.push_back({wealth_, history_.revealed_by(wealth_)});
}

void RecordingClient::prompt(const Prompt& prompt) {
  if (!prompt.text.str().starts_with("Which game?")) show_own_wealth();
}

void RecordingClient::end_turn(bool changed) {
  // Text comes before its turn ends, and is followed by a prompt only then.
  for (auto piece = pieces_.rbegin(); piece != pieces_.rend() && !piece->tells_of; ++piece)
    piece->tells_of = changed ? history_.now() : history_.revealed_by(piece->text);
}

std::pair<std::size_t, std::string> RecordingClient::told() const {
  std::pair<std::size_t, std::string> latest;
  for (const Piece& piece : std::span(pieces_).first(std::min(released_, mark()))) {
    if (piece.tells_of > latest.first) latest = {*piece.tells_of, piece.text};
  }
  return latest;
}

std::int64_t RecordingClient::last_edit_told() const {
  constexpr std::string_view saved = "Saved as edit ";
  std::int64_t last = 0;
  for (const Piece& piece : std::span(pieces_).first(std::min(released_, mark()))) {
    if (piece.text.starts_with(saved)) last = std::stoll(piece.text.substr(saved.size()));
  }
  return last;
}

}  // namespace mudlark::test
