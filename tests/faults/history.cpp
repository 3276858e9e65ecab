#include "faults/history.hpp"

#include <set>
#include <sstream>

#include "base/strings.hpp"

namespace mudlark::test {
namespace {

/// Where each thing of that name is. Empty for a subject that is not a thing.
std::multiset<std::string> places_of(const StateAudit::Facts& facts, const std::string& subject) {
  std::multiset<std::string> places;
  std::istringstream all(facts.contains(subject) ? lowered(facts.at(subject)) : "");
  for (std::string fact; std::getline(all, fact, ';');) {
    if (fact.starts_with(StateAudit::place_mark))
      places.insert(fact.substr(1, fact.find(" (") - 1));
  }
  return places;
}

/// `place` is a room or a player, and then any containers. All are in lower case.
bool shows_place(std::string_view text, std::string_view reader, std::string_view place) {
  // A look at a room names the people in it, but not what they have.
  if (text.starts_with("room ")) return take_line(text) == place;
  const std::string_view nearest = place.substr(place.rfind('/') + 1);
  return place == reader || place.starts_with("room ") || text.find(nearest) != std::string::npos;
}

}  // namespace

bool History::add(StateAudit::Facts facts) {
  if (!states_.empty() && facts == states_.back()) return false;
  states_.push_back(std::move(facts));
  if (now() == 0) return false;
  StateAudit::Facts changed;
  std::ranges::set_symmetric_difference(at(now()), at(now() - 1),
                                        std::inserter(changed, changed.end()));
  for (const auto& [subject, fact] : changed) note_change(subject);
  return true;
}

void History::note_change(const std::string& subject) {
  const std::multiset<std::string> before = places_of(at(now() - 1), subject);
  const std::multiset<std::string> after = places_of(at(now()), subject);
  std::vector<std::string> places;
  if (before.size() > 1 || after.size() > 1)
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(places));
  if (places.empty()) places.emplace_back();
  for (const std::string& place : places) last_changed_[{lowered(subject), place}] = now();
}

std::size_t History::revealed_by(std::string_view text, std::string_view reader) const {
  const std::string words = lowered(text);
  std::size_t latest = 0;
  for (const auto& [changed, moment] : last_changed_) {
    const auto& [subject, place] = changed;
    if (moment > latest && words.find(subject) != std::string::npos &&
        (place.empty() || shows_place(words, lowered(reader), place)))
      latest = moment;
  }
  return latest;
}

bool History::has_since(std::size_t moment, const StateAudit::Facts& facts) const {
  return std::ranges::count(std::span(states_).subspan(moment), facts) > 0;
}

RecordingClient::RecordingClient(const History& history, std::string account)
    : history_(history), account_(std::move(account)) {
  has_cursor = true;
}

void RecordingClient::show_own_wealth() {
  const std::string wealth = StateAudit::wealth_of(account_);
  pieces_.push_back({wealth, history_.revealed_by(wealth, account_)});
}

void RecordingClient::prompt(const Prompt& prompt) {
  if (!prompt.text.str().starts_with("Which game?")) show_own_wealth();
}

void RecordingClient::end_turn(bool changed) {
  // Text comes before its turn ends, and is followed by a prompt only then.
  for (auto piece = pieces_.rbegin(); piece != pieces_.rend() && !piece->tells_of; ++piece)
    piece->tells_of = changed ? history_.now() : history_.revealed_by(piece->text, account_);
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
