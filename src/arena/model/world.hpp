#pragma once

#include <span>

#include "arena/model/betting.hpp"
#include "arena/model/season.hpp"
#include "arena/model/visitor.hpp"
#include "session/hub.hpp"

// All of the arena's state. Whatever can be changed through it is undone if the turn throws.
namespace mudlark::arena {

class World {
 public:
  /// With a `classic_kick_margin`, the rules are the classic ones.
  World(Hub& its_hub, Host& host, std::optional<int> classic_kick_margin, std::uint64_t seed);

  bool is_classic() const { return kick_margin.has_value(); }
  Instant now() const { return hub.timers.now(); }

  Day today() const { return day_of(now()); }
  Dice& dice() { return undoably(dice_); }
  /// Commentary has dice of its own, so that it cannot change a result.
  Dice& commentary_dice() { return undoably(commentary_dice_); }
  /// One of `lines`. None comes up again until all of them have.
  std::string_view pick_fresh(std::span<const std::string_view> lines);

  /// The newest first.
  std::vector<const Bout*> bouts() const;
  const Bout& create_bout(Bout::Format format);
  void destroy(const Bout& bout);

  /// To everyone at the arena. The full rules spare those who are busy with a bout that it is not
  /// about.
  void announce(std::string_view news, const Bout* about = nullptr) const;
  /// Gives news of a character to its player, if they are not playing it and so would not know.
  void notify_absent(const Character& character, std::string_view news) const;
  /// The same, or shows it to whoever is playing the character.
  void inform(const Character& character, std::string_view news, Style style = style::plain) const;
  /// Those who are in a bout, and those who are watching it.
  std::vector<const Visitor*> audience(const Bout& bout) const;
  void show(const Bout& bout, std::string_view line, Style style = style::plain) const;

  Hub& hub;
  const std::optional<int> kick_margin;
  CharacterStore characters;
  BettingPools bets;
  League league;
  UndoableMap<std::string, const Visitor*> visitors;  ///< By account.

 private:
  template <class T>
  T& undoably(T& member) {
    hub.undo.remember(member);
    return member;
  }

  Host& host_;
  Dice dice_;
  Dice commentary_dice_;
  std::map<const std::string_view*, std::vector<std::string_view>> unused_lines_;  ///< By list.
  Pool<const Bout> bouts_;
  int last_bout_number_ = 0;
};

}  // namespace mudlark::arena
