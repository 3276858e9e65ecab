#include "faults/testimony.hpp"

#include "base/strings.hpp"

namespace mudlark::test {

bool History::add(Stocktake::Facts facts) {
  if (!states_.empty() && facts == states_.back()) return false;
  states_.push_back(std::move(facts));
  if (now() == 0) return false;
  Stocktake::Facts changed;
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

bool History::has_since(std::size_t moment, const Stocktake::Facts& facts) const {
  return std::ranges::count(std::span(states_).subspan(moment), facts) > 0;
}

Witness::Witness(const History& history, const std::string& account)
    : history_(history), fortune_(Stocktake::fortune_of(account)) {
  has_cursor = true;
}

void Witness::show_own_fortune() { pieces_.push_back({fortune_, history_.revealed_by(fortune_)}); }

void Witness::prompt(const Prompt& prompt) {
  if (!prompt.text.str().starts_with("Which game?")) show_own_fortune();
}

void Witness::end_turn(bool changed) {
  // Text comes before its turn ends, and is followed by a prompt only then.
  for (auto piece = pieces_.rbegin(); piece != pieces_.rend() && !piece->tells_of; ++piece)
    piece->tells_of = changed ? history_.now() : history_.revealed_by(piece->text);
}

std::pair<std::size_t, std::string> Witness::told() const {
  std::pair<std::size_t, std::string> latest;
  for (const Piece& piece : std::span(pieces_).first(std::min(released_, mark()))) {
    if (piece.tells_of > latest.first) latest = {*piece.tells_of, piece.text};
  }
  return latest;
}

}  // namespace mudlark::test
