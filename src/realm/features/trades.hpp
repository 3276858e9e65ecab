#pragma once

#include <optional>
#include <vector>

#include "base/undoable.hpp"
#include "realm/interpreter/command.hpp"
#include "realm/model/world.hpp"

// Trades between two players. Nothing moves until both have accepted, and then all moves in one
// turn, so a trade in progress is never stored.
namespace mudlark::realm {

/// What one player puts up.
struct TradeSide {
  struct Lot {
    Id<const Object> item;
    StoredObject as_offered;
  };

  Id<const Character> trader;
  Id<const Character> partner;
  std::int64_t partner_number = 0;
  Vnum room = no_vnum;
  std::vector<Lot> lots;
  Coins coins = 0;
  bool has_accepted = false;
  /// After an offer is cut, an acceptance that was already on its way must not count.
  Instant unsettled_until;

  bool offers(const Object& item) const;
};

class Trades {
 public:
  explicit Trades(World& world) : world_(world), sides_(world.undo) {}

  /// Null unless they are trading, or have asked to.
  const TradeSide* side_of(const Character& player) const;
  /// Null until each has asked the other.
  const TradeSide* opposite(const TradeSide& side) const;

  /// In place of any other request of theirs.
  void ask(const Character& player, const Character& partner);
  /// Replaces someone's offer in an open trade, which takes back both acceptances.
  void amend(TradeSide changed, bool is_cut);
  /// Makes the exchange, if the other has accepted too. It tells them both what came of it.
  void accept(const Character& player);
  /// Tells both, and finishes the sentence "The trade is off: ".
  void call_off(const Character& player, std::string_view reason);

  /// Ends the trades that cannot go on, and notices what has happened to the things on offer.
  void review(bool may_things_have_changed = true);
  /// Ends every trade; or those in which a thing of that vnum is offered.
  void call_off_for_new_records(std::optional<Vnum> object = {});

 private:
  void end(std::int64_t number, std::string_view reason);
  void review_offer(const TradeSide& side);
  std::vector<std::int64_t> numbers() const;

  World& world_;
  UndoableMap<std::int64_t, TradeSide> sides_;  ///< By player number.
};

/// What keeps two players from trading now, as the end of a sentence. Empty if nothing does.
std::string_view obstacle_to_trade(const Character& one, const Character& other);

void add_trades(World& world, Commands& commands);

}  // namespace mudlark::realm
