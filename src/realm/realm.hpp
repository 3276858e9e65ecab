#pragma once

#include <memory>
#include <string>

#include "realm/building/workshop.hpp"
#include "realm/dg/engine.hpp"
#include "realm/features/shops/shops.hpp"
#include "realm/loading/loaded_world.hpp"
#include "realm/loading/reload.hpp"
#include "realm/login/logins.hpp"
#include "realm/lua/runtime.hpp"
#include "realm/mobprogs/triggers.hpp"
#include "realm/persistence/autosave.hpp"
#include "realm/player_data.hpp"
#include "realm/staff/any_player.hpp"
#include "realm/staff/restarting.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// The MUD, as the lobby sees it.
namespace mudlark::realm {

/// Makes the parts, and connects them. No rule knows of it.
class Realm : public Game {
 public:
  /// Restores what was stored, resets every zone and starts the clocks.
  Realm(Hub& hub, Host& host, Worker& reader, std::unique_ptr<LoadedWorld> loaded,
        std::uint64_t seed, building::EditingOptions editing = {});

  std::string_view key() const override { return "realm"; }
  std::string name() const override;
  std::string_view pitch() const override { return "a world to explore, alone or in company"; }
  bool can_hear(const std::string& account, Talk::Kind kind) const override;
  bool conceals(const std::string& account) const override;
  std::string name_of_player(const std::string& account) const override;
  Text greeting() const override;
  MsspVariables listing() const override;
  void enter(Session& session, const Identity& who) override { logins_.arrive(session, who); }

  bool holds_the_frozen() const override { return true; }
  void on_standing_changed(const Standing& before, const Standing& now) override {
    logins_.follow_standing(before, now);
  }
  void evict(const std::string& account) override;
  AccountData* account_data() override { return &data_; }
  bool forbids_name(std::string_view name) const override;
  bool reload(const Reloaded& then) override;
  /// Only the log is told what came of it.
  void reload() {
    reload([](bool, const Text&) {});
  }

  /// Recounts everything, between turns, and describes each invariant that does not hold.
  std::vector<std::string> audit() const;

  /// Reports the commands that a world's ruleset speaks of, and that there would not be.
  void check_commands(const LoadedWorld& loaded, Diagnostics& diagnostics) const;

  // For the studio, tools and tests.
  World& world() { return world_; }
  Interpreter& interpreter() { return interpreter_; }
  Logins& logins() { return logins_; }
  const LoadedWorld& loaded() const { return *loaded_; }
  const PlayerStore& players() const { return players_; }
  const MessageStore& messages() const { return messages_; }
  ScriptEngine& scripts() { return scripts_; }
  const Houses& houses() const { return houses_; }
  const Shops& shops() const { return shops_; }
  building::EditingService& editing() { return editing_; }
  const building::Workshop& workshop() const { return workshop_; }
  Trail& trail() { return trail_; }
  AnyPlayer& any_player() { return any_player_; }

  Restarter restart;

 private:
  void add_commands(Hub& hub, Host& host);
  void add_listeners(Hub& hub, Host& host);
  /// At the start, and after each reload.
  void adopt_world();
  void adopt_commands();
  void start_clocks(Hub& hub);

  std::unique_ptr<LoadedWorld> loaded_;
  Dice dice_;
  World world_;
  PlayerData data_;
  PlayerStore& players_ = data_.players;
  MessageStore& messages_ = data_.messages;
  Houses& houses_ = data_.houses;
  FloorStore floors_;
  Trail trail_;
  Autosave autosave_;
  Interpreter interpreter_;
  ScriptEngine scripts_;
  mobprogs::Triggers programs_;
  Logins logins_;
  Behaviours behaviours_;
  lua::Runtime lua_;
  AnyPlayer any_player_;
  Shops shops_;
  Reloader reloader_;
  building::EditingService editing_;
  building::Workshop workshop_;
  std::vector<Command> own_commands_;  ///< The ruleset's directions, and Lua's.
};

}  // namespace mudlark::realm
