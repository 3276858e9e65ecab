#pragma once

#include <memory>
#include <string>

#include "realm/dg/engine.hpp"
#include "realm/features/houses.hpp"
#include "realm/features/shops/shops.hpp"
#include "realm/loaded_world.hpp"
#include "realm/login/logins.hpp"
#include "realm/persistence/autosave.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/reload.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// The MUD, as the lobby sees it.
namespace mudlark::realm {

/// Makes the parts, and connects them. No rule knows of it.
class Realm : public Game {
 public:
  /// Restores what was stored, resets every zone and starts the clocks.
  Realm(Hub& hub, Host& host, Worker& reader, std::unique_ptr<LoadedWorld> loaded,
        std::uint64_t seed);

  std::string_view key() const override { return "realm"; }
  std::string name() const override;
  std::string_view pitch() const override { return "a world to explore, alone or in company"; }
  bool hear(Session& listener, const Talk& talk) override;
  bool conceals(const std::string& account) const override;
  bool silences(const std::string& account) const override;
  Text greeting() const override;
  MsspVariables listing() const override;
  void enter(Session& session, const Identity& who) override { logins_.arrive(session, who); }

  void reload() { reloader_.start(); }
  /// Recounts everything, between turns, and describes each invariant that does not hold.
  std::vector<std::string> audit() const;

  // For tools and tests.
  World& world() { return world_; }
  Interpreter& interpreter() { return interpreter_; }
  Logins& logins() { return logins_; }
  const LoadedWorld& loaded() const { return *loaded_; }
  const PlayerStore& players() const { return players_; }
  const MessageStore& messages() const { return messages_; }
  ScriptEngine& scripts() { return scripts_; }
  const Houses& houses() const { return houses_; }
  const Shops& shops() const { return shops_; }

 private:
  void add_commands(Hub& hub, Host& host);
  void add_listeners(Hub& hub, Host& host);
  void adopt_behaviours();
  void start_clocks(Hub& hub);

  std::unique_ptr<LoadedWorld> loaded_;
  Dice dice_;
  World world_;
  PlayerStore players_;
  FloorStore floors_;
  MessageStore messages_;
  Autosave autosave_;
  Interpreter interpreter_;
  ScriptEngine scripts_;
  Logins logins_;
  Behaviours behaviours_;
  Houses houses_;
  Shops shops_;
  Reloader reloader_;
};

}  // namespace mudlark::realm
