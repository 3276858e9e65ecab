#include "realm/features/portals.hpp"

#include "formats/settings/toml_table.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"
#include "session/game_keys.hpp"

namespace mudlark::realm {
namespace {

struct Portal : Behaviour {
  // A world may have a way into any game. It is shut on a server that does not offer that one.
  explicit Portal(settings::TomlTable& parameters) {
    if (const auto key =
            parameters.require("game") ? parameters.choice("game", game_keys) : std::nullopt)
      game = game_keys.at(*key);
  }

  std::string game;
};

bool enter_portal(Call& call, const Behaviours& behaviours, const Host& host, Logins& logins) {
  const auto portal = find_service<Portal>(behaviours, call.actor);
  if (!portal || exit_named(call.room(), call.word())) return false;
  if (call.actor.player && call.own_session() && host.offers(portal.service->game)) {
    logins.take_portal(call.actor, portal.service->game);
  } else {
    call.reply("The way is shut today.");
  }
  return true;
}

}  // namespace

BehaviourKind portal_kind() {
  return {.name = "portal", .owners = {BehaviourOwner::room}, .make = make_behaviour<Portal>};
}

void add_portals(Interpreter& interpreter, const Behaviours& behaviours, const Host& host,
                 Logins& logins) {
  interpreter.intercept("enter", with(enter_portal, behaviours, host, logins));
}

}  // namespace mudlark::realm
