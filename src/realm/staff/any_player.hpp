#pragma once

#include <functional>

#include "realm/interpreter/call.hpp"
#include "realm/persistence/player_store.hpp"
#include "realm/persistence/trail.hpp"

// Lets a staff command treat a player who is away like one who is here.
namespace mudlark::realm {

class AnyPlayer {
 public:
  enum class Purpose : std::uint8_t {
    look,    ///< At anyone who is not of a higher rank.
    change,  ///< Someone of a lower rank.
  };
  /// A player who is away has no room, and is put away again when this returns.
  using Work = std::function<void(Call&, const Character& player)>;

  AnyPlayer(Host& host, PlayerStore& players, Trail& trail)
      : host_(host), players_(players), trail_(trail) {}

  /// What is known of a player, if the actor's rank allows that purpose. Tells the actor why not.
  std::optional<PlayerSummary> find(const Call& call, std::string_view name, Purpose purpose) const;
  /// Does the work now if they are here, and otherwise in a later turn.
  void with(Call& call, std::string_view name, Purpose purpose, const Work& work);
  /// Changes a player now, with no check of anyone's rank. It waits for the disk, unless their
  /// record has been prefetched. `how` is for their trail. Returns false if there is no such
  /// player.
  bool change(World& world, std::string_view name, std::string_view how,
              const std::function<void(const Character&)>& work);

  /// The player that the call's next word means, for a command that also takes mobs and things. It
  /// takes that word, and "file" or "player" before it, only if it returns a name.
  std::optional<std::string> take_name(Call& call) const;

  /// Gives a player news now, or when they come back.
  void notify(const Character& player, std::string_view news) {
    host_.notify(player.player->account, news);
  }

 private:
  void with_stored(World& world, const StoredCharacter& stored, Purpose purpose,
                   std::string_view how, const std::function<void(const Character&)>& work);

  Host& host_;
  PlayerStore& players_;
  Trail& trail_;
};

}  // namespace mudlark::realm
