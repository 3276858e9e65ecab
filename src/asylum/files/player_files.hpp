#pragma once

#include "asylum/files/transaction.hpp"
#include "formats/lunatix/lists.hpp"
#include "formats/lunatix/player.hpp"

// Reads and writes the players, names and mail in one folder.
namespace mudlark::asylum {

using lunatix::Date;
using lunatix::Life;
using lunatix::Player;

struct NumberedPlayer {
  int number;  ///< Of the record, from 1.
  Player player;
};

/// One folder's PLAYERS.DAT, NAMELIST.DAT and players' own files, as a transaction sees them.
/// A damaged record is nobody's, and is never written over.
class PlayerFiles {
 public:
  PlayerFiles(Transaction& files, Path folder);

  int count() { return static_cast<int>(all_bytes().size() / lunatix::record_bytes); }
  const std::string& all_bytes() { return files_.read(players_); }
  std::string bytes(int number);
  void put_bytes(int number, std::string_view record);

  /// Nothing, if the record is absent, vacant or damaged.
  std::optional<Player> player(int number);
  std::vector<NumberedPlayer> residents();
  /// Writes the fields that differ, and keeps every other byte.
  void put(int number, const Player& player);
  /// What the sysop should be told of.
  std::vector<std::string> damage();

  std::vector<lunatix::NameEntry> names();
  /// The record, damaged or not, to which NAMELIST.DAT leads a name.
  std::optional<int> number_of(std::string_view name);
  /// The record, damaged or not, whose alias reads like this one.
  std::optional<int> find_alias(std::string_view alias);
  int first_vacant();

  void add_player(int number, const std::string& name, const Player& player);
  /// Moves a player, with their names and own files, and leaves the record vacant. If someone
  /// there has the alias, a number is added to it.
  void move(int number, PlayerFiles& to);

  Path mailbox(int number) const;
  /// The letters that have been read, in the form of a mailbox.
  Path kept_mail(int number) const;
  Path draft_file(int number) const;
  Path case_file(int number) const;
  void post(int number, const lunatix::Letter& letter);

 private:
  Path names_file() const { return find_in(folder_, "NAMELIST.DAT"); }
  std::string alias_in(int number);
  std::string free_alias(const std::string& wanted);
  void list_name(const lunatix::NameEntry& name);
  void forget_names(std::string lunatix::NameEntry::* part, std::string_view text);

  Transaction& files_;
  Path folder_;
  Path players_;
};

}  // namespace mudlark::asylum
