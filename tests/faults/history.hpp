#pragma once

#include <string>
#include <vector>

#include "faults/state_audit.hpp"
#include "session/client.hpp"

// Records each state that the games pass through, and which of them each player was shown.
namespace mudlark::test {

/// Each state that one run of a server has been in. A state's position is its *moment*.
class History {
 public:
  /// At the end of each turn. Returns whether the turn changed anything.
  bool add(StateAudit::Facts facts);

  std::size_t now() const { return states_.size() - 1; }
  const StateAudit::Facts& at(std::size_t moment) const { return states_.at(moment); }
  /// The last moment at which anything that the text names changed. Where several things have one
  /// name, as a player's corpses do, only those in the places that `reader` is being shown count.
  std::size_t revealed_by(std::string_view text, std::string_view reader) const;
  /// Whether things stood just so at that moment, or after some later turn.
  bool has_since(std::size_t moment, const StateAudit::Facts& facts) const;

 private:
  void note_change(const std::string& subject);

  std::vector<StateAudit::Facts> states_;
  /// By subject and place, in lower case. The place is empty for a subject that has no namesake.
  std::map<std::pair<std::string, std::string>, std::size_t> last_changed_;
};

/// A client that works out how much of the history its player has been told.
class RecordingClient : public Client {
 public:
  RecordingClient(const History& history, std::string account);

  const std::string& address() const override { return address_; }
  void write(const Text& text) override { pieces_.push_back({text.str()}); }
  void prompt(const Prompt& prompt) override;
  void show(const Screen&) override { show_own_wealth(); }
  Mark mark() const override { return pieces_.size(); }
  void release(Mark mark) override { released_ = std::max(released_, mark); }
  void retract(Mark mark) override { pieces_.resize(mark); }
  void discard() override { pieces_.resize(released_); }
  void close() override {}

  /// Whatever was written in a turn that changed something tells of that change.
  void end_turn(bool changed);
  /// The latest moment that what was released tells of, and the words that did.
  std::pair<std::size_t, std::string> told() const;
  /// The number of the last edit that it was told is saved, or 0.
  std::int64_t last_edit_told() const;

 private:
  struct Piece {
    std::string text;
    std::optional<std::size_t> tells_of;
  };

  void show_own_wealth();

  const History& history_;
  std::string account_;
  std::string address_ = "192.0.2.1";
  std::vector<Piece> pieces_;
  Mark released_ = 0;
};

}  // namespace mudlark::test
