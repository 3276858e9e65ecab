#pragma once

#include "asylum/files/transaction.hpp"
#include "formats/lunatix/lists.hpp"
#include "formats/lunatix/player.hpp"

namespace mudlark::asylum {

using lunatix::Date;
using lunatix::Life;
using lunatix::Player;

struct Resident {
  int number;  ///< Of the record, from 1.
  Player player;
};

/// The players, their names, their mail and the news, for the length of one transaction.
/// A damaged record is nobody's, and is never written over.
class Records : public Transaction {
 public:
  explicit Records(Home& home);

  int count() { return static_cast<int>(all_bytes().size() / lunatix::record_bytes); }
  const std::string& all_bytes() { return read(players_); }
  std::string bytes(int number);
  void put_bytes(int number, std::string_view record);

  /// Nothing, if the record is absent, vacant or damaged.
  std::optional<Player> player(int number);
  std::vector<Resident> residents();
  /// Writes the fields that differ, and keeps every other byte.
  void put(int number, const Player& player);
  /// Whether the player is on a node. The record's own byte may be left from a crash.
  bool is_awake(int number) const { return home_.locks.is_claimed(number); }
  /// What the sysop should be told of.
  std::vector<std::string> faults();

  /// The record of a BBS's caller, damaged or not.
  std::optional<int> number_of(std::string_view real_name);
  bool is_taken(std::string_view alias);
  /// The record that a newcomer would get, unless the file is full or there are faults.
  std::optional<int> vacancy();
  void admit(int number, const std::string& real_name, const Player& player);
  void discharge(int number);

  Path mailbox(int number) const;
  void post(int number, const lunatix::Letter& letter);
  void report(const std::string& news) { append(home_.news(), {news}); }

 private:
  std::string alias_in(int number);
  void forget_names(std::string_view alias, std::optional<std::string_view> real_name);

  Home& home_;
  Path players_;
};

}  // namespace mudlark::asylum
