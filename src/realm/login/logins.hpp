#pragma once

#include <string_view>

#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/floor_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/game.hpp"

// How players come into the world, and how they leave it.
namespace mudlark::realm {

struct NewCharacter {
  Sex sex;
  Class character_class;
  int level = 1;
  const Room* room = nullptr;  ///< With none, it is the newcomers' room.
};

enum class Leaving : std::uint8_t {
  quit,    ///< Where rent is paid, belongings are dropped, unless this is the player's house.
  rented,  ///< They return to this room.
  stored,  ///< The same, with nothing more to pay.
  idled,   ///< Where rent is paid, it is doubled.
};

class Logins {
 public:
  Logins(Interpreter& interpreter, Host& host, PlayerStore& players, const FloorStore& floors)
      : world_(interpreter.world),
        interpreter_(interpreter),
        host_(host),
        players_(players),
        floors_(floors) {}

  // In arriving.cpp.

  /// Puts someone who has logged in into the realm: back in the body that they left there, in their
  /// stored one, or through the making of a new one.
  void arrive(Session& session, const Identity& who);
  /// Makes a character, and starts playing it.
  void create_character(Session& session, const Identity& who, const NewCharacter& beginning);

  // In leaving.cpp.

  /// Stores a player, takes them out of the world and sends them back to the menu.
  void depart(const Character& player, Leaving how);
  /// The same, with all that they carry, and on to another game.
  void take_portal(const Character& player, std::string_view game);
  /// Removes a player for good.
  void erase_player(const Character& player);
  /// Moves players who have long been idle to the void, and later logs them out.
  void watch_for_idlers();

  int min_level_admitted = 0;

 private:
  void take_control(Session& session, const Character& player, const Identity& who);
  void reconnect(Session& session, const Character& player, const Identity& who);
  void load(Session& session, const StoredCharacter& stored, const Identity& who);
  void appear(const Character& player, const Room& room);
  void catch_up(const Character& player);

  void store_and_remove(const Character& player, Vnum room, std::string_view next_game = {});
  void remove(const Character& player, std::string_view next_game = {});

  World& world_;
  Interpreter& interpreter_;
  Host& host_;
  PlayerStore& players_;
  const FloorStore& floors_;
};

}  // namespace mudlark::realm
