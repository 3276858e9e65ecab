#pragma once

#include "arena/model/character_store.hpp"
#include "session/account_data.hpp"
#include "session/hub.hpp"

// An account's gladiators and nobles, for the lobby.
namespace mudlark::arena {

class PlayerData : public AccountData {
 public:
  explicit PlayerData(CharacterStore& characters) : characters_(characters) {}

  std::string_view key() const override { return "arena"; }
  document::value export_account(const std::string& account) const override;
  std::optional<std::string> why_busy(const std::string& account) const override;
  std::optional<std::string> why_not_merge(const std::string& from,
                                           const std::string& to) const override;
  void transfer(const std::string& from, const std::string& to) override;
  void erase(const std::string& account) override;

  std::optional<std::string> owner_of(std::string_view name) const override;
  std::vector<std::string> characters_of(const std::string& account) const override;
  std::optional<std::string> why_not_rename(const std::string& from,
                                            const std::string& to) const override;
  void rename_character(const std::string& from, const std::string& to) override;

 private:
  CharacterStore& characters_;
};

/// The same, where the arena is not open.
struct ClosedArena {
  explicit ClosedArena(Hub& hub) : characters(hub.ledger, hub.undo) {
    hub.at_end_of_turn([this] { characters.save_changes(); });
  }

  CharacterStore characters;
  PlayerData data{characters};
};

}  // namespace mudlark::arena
