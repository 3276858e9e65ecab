#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/arena.hpp"
#include "dungeon/dungeon.hpp"
#include "lobby/lobby.hpp"
#include "realm/realm.hpp"

// Counts the items, coins and deaths in the live games.
namespace mudlark::test {

/// All that must outlast a crash, counted from the live games rather than from their records.
class StateAudit {
 public:
  /// By subject: "an amber bead" is "@Ada/a sack;". Text that names a subject reveals its fact.
  using Facts = std::map<std::string, std::string>;

  /// Starts each fact that says where a thing is.
  static constexpr char place_mark = '@';

  /// Whoever is away is taken to have what they left with.
  void count(realm::Realm& realm);
  void count(arena::Arena& arena);
  void count(const dungeon::Dungeon& dungeon);

  void count(const lobby::Lobby& lobby);

  Facts facts() const;
  /// How many the players of the realm have had.
  std::int64_t trail_entries() const;
  std::int64_t coins() const;

  /// The subject of what an account's prompt or screen shows.
  static std::string wealth_of(const std::string& account) { return account + "'s fortune"; }

 private:
  struct Holding {
    void add(const realm::Object& item, const std::string& place);

    std::vector<std::pair<std::string, std::string>> facts;
    std::int64_t coins = 0;
    std::int64_t trail_entries = 0;
  };

  std::map<std::string, Holding> holdings_;
  std::map<std::string, std::int64_t> numbers_;  ///< Those of the realm's players.
};

/// A line for each subject on which the two differ.
std::string differences(const StateAudit::Facts& told, const StateAudit::Facts& found);

}  // namespace mudlark::test
