#pragma once

#include "realm/features/houses.hpp"
#include "realm/persistence/deleted_players.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/account_data.hpp"

// All that the realm stores of its players. It needs no world, so it serves a closed realm too.
namespace mudlark::realm {

class PlayerData : public AccountData {
 public:
  explicit PlayerData(Hub& hub);
  PlayerData(const PlayerData&) = delete;
  PlayerData& operator=(const PlayerData&) = delete;

  std::string_view key() const override { return "realm"; }
  std::vector<RecordName> records_of(const std::string& name) const override;
  document::value export_account(const std::string& account) const override;
  std::optional<std::string> why_not_merge(const std::string& from,
                                           const std::string& to) const override;
  void transfer(const std::string& from, const std::string& to) override;
  void erase(const std::string& account) override;

  std::optional<std::string> owner_of(std::string_view name) const override;
  bool names_log_in() const override { return true; }
  std::vector<std::string> characters_of(const std::string& account) const override;
  void rename_character(const std::string& from, const std::string& to) override;

  void delete_character(const std::string& name) override;
  std::vector<DeletedCharacter> deleted() const override;
  void undelete(const std::string& name, const std::string& account) override;

  Authority authority_of(const std::string& account) const override;
  std::vector<std::string> staff() const override;
  void demote(const std::string& account, int rank) override;
  std::vector<CharacterMarks> take_marks() override;

  PlayerStore players;
  DeletedPlayers deleted_players;
  MessageStore messages;
  Houses houses;
  /// If the realm is open, so that a demotion reaches a character who is in it.
  World* world = nullptr;

 private:
  int max_characters_;
};

}  // namespace mudlark::realm
