#pragma once

#include <string_view>

#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/deleted_players.hpp"
#include "realm/persistence/floor_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "realm/persistence/trail.hpp"
#include "session/game.hpp"

// How players come into the world, and how they leave it.
namespace mudlark::realm {

struct NewCharacter {
  std::string name;
  Sex sex;
  const CharacterClass& character_class;
  const Race* race = nullptr;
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
  Logins(Interpreter& interpreter, Host& host, PlayerStore& players, DeletedPlayers& deleted,
         const FloorStore& floors, Trail& trail)
      : world_(interpreter.world),
        interpreter_(interpreter),
        host_(host),
        players_(players),
        deleted_(deleted),
        floors_(floors),
        trail_(trail) {}

  // In arriving.cpp.

  /// Puts someone who has logged in into the realm: back in the body that they left there, in their
  /// stored one, or through the making of a new one.
  void arrive(Session& session, const Identity& who);
  /// The same, as the account's character of that name, which is made if there is none.
  void play(Session& session, const std::string& name);
  std::optional<std::string> why_not_create(Session& session, const std::string& name) const;
  /// Makes a character, and starts playing it.
  void create_character(Session& session, const NewCharacter& beginning);
  std::vector<PlayerSummary> characters_of(const std::string& account) const {
    return players_.of_account(account);
  }
  /// An account has at most one character in the world.
  const Character* body_of(const std::string& account) const;
  /// Acts on a change of role, a freeze or a thaw.
  void follow_standing(const Standing& before, const Standing& now);

  // In leaving.cpp.

  /// Stores a player, takes them out of the world, and sends them back to the menu or on to `play`
  /// another character.
  void depart(const Character& player, Leaving how, const std::string& next_character = {});
  /// Stores and removes a player who has no link, with all that they carry.
  void evict(const Character& player);
  /// The same, with all that they carry, and on to another game.
  void take_portal(const Character& player, std::string_view game);
  /// Deletes a player, in a way that staff can undo for a while.
  void erase_player(const Character& player);
  /// Moves players who have long been idle to the void, and later logs them out.
  void watch_for_idlers();

  const Ruleset& ruleset() const { return world_.ruleset(); }

  int min_level_admitted = 0;

 private:
  void take_control(Session& session, const Character& player);
  void reconnect(Session& session, const Character& player);
  void load(Session& session, const StoredCharacter& stored);
  void appear(const Character& player, const Room& room);
  void catch_up(const Character& player);
  void crown_owner(const Character& player);
  const Room& entrance_for(const Character& player) const;

  StoredCharacter pack(const Character& player, Vnum room);
  /// Returns their session, if they had one, which must be given somewhere to go.
  Session* remove(const Character& player);

  World& world_;
  Interpreter& interpreter_;
  Host& host_;
  PlayerStore& players_;
  DeletedPlayers& deleted_;
  const FloorStore& floors_;
  Trail& trail_;
};

}  // namespace mudlark::realm
