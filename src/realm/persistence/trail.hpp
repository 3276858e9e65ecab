#pragma once

#include <functional>
#include <string>
#include <vector>

#include "realm/model/world.hpp"
#include "session/journal.hpp"

// The record of the items and coins that came to and left each player.
namespace mudlark::realm {

struct TrailEntry {
  std::int64_t number = 0;  ///< From 1, for each player.
  Instant when;
  bool is_loss = false;
  std::int64_t id = 0;  ///< The item's `trail_id`; or, for coins, one of the entry's own.
  std::string what;
  Coins coins = 0;
  std::optional<StoredObject> item;  ///< Of a loss: as it was then, with its contents.
  std::string other;                 ///< Who or what gave it, or got it. Empty for nothing at all.
  std::string how;                   ///< Usually the name of a command.
  std::string place;

  /// "lost a sword to Bea, by give, in The Yard [100]".
  std::string describe() const;
  /// Whether it, or its time, has each of the words. They are in small letters.
  bool has_words(std::string_view words) const;
};

/// It reads what the gate has seen change, so no rule knows of it, and its entries are stored with
/// the turn that they tell of. What a pet carries counts as its owner's.
class Trail {
 public:
  Trail(World& world, Hub& hub);
  Trail(const Trail&) = delete;
  Trail& operator=(const Trail&) = delete;

  /// Adds entries for what has changed since the last call. With no `how`, it is whatever is being
  /// done now.
  void record(std::string_view how = {});
  /// Passes over what has changed since the last call, as when a player's things are loaded.
  void skip();
  /// Once the world has forgotten the turn's changes.
  void end_turn();

  using Found = std::function<void(const std::optional<std::vector<TrailEntry>>&)>;
  /// Finds the newest `most` of a player's entries that pass `filter`, which runs on the worker.
  /// `then` is called outside any turn, with nothing if they could not be read.
  void search(std::int64_t player, std::function<bool(const TrailEntry&)> filter, std::size_t most,
              Found then);

 private:
  /// How much of each list of changes has been dealt with.
  struct Position {
    std::size_t characters = 0;
    std::size_t players = 0;
    std::size_t objects = 0;

    bool operator==(const Position&) const = default;
  };
  /// Of an item, or else of coins.
  struct Movement {
    const Character* player;
    bool is_loss;
    const Object* item;
    Coins coins;
    std::string other;
  };

  Position end_of_changes() const;
  void find_item_movements(std::vector<Movement>& movements) const;
  void find_coin_movements(std::vector<Movement>& movements) const;
  std::string other_end_of_coins(const Character& player, bool is_loss) const;
  void add(const Movement& movement, std::string_view how);
  void give_ids(const Object& item);
  std::int64_t next_id();

  World& world_;
  Journal journal_;
  Position done_;
  std::vector<std::string_view> causes_;  ///< One for each command that is running, and the turn's.
  std::int64_t last_id_ = 0;
};

}  // namespace mudlark::realm
