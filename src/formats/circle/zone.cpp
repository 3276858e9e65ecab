#include "formats/circle/zone.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;
using enum Mention::Kind;
using Mentions = std::vector<Mention>;

Mentions of(const LoadMob& load) {
  return {{mob, load.mob, "loads", true}, {room, load.room, "loads a mob in"}};
}

Mentions of(const LoadFollower& load) { return {{mob, load.mob, "loads", true}}; }

Mentions of(const LoadObject& load) {
  Mentions all{{object, load.object, "loads", true}};
  if (load.room != no_vnum) all.push_back({room, load.room, "loads an object in"});
  return all;
}

Mentions of(const Give& give) { return {{object, give.object, "gives a mob", true}}; }
Mentions of(const Equip& equip) { return {{object, equip.object, "equips a mob with", true}}; }

Mentions of(const Put& put) {
  return {{object, put.object, "loads", true}, {object, put.container, "puts something in"}};
}

Mentions of(const SetDoor& door) { return {{room, door.room, "sets a door in"}}; }

Mentions of(const Remove& remove) {
  return {{room, remove.room, "removes an object from"}, {object, remove.object, "removes"}};
}

Mentions of(const AttachTrigger& attach) {
  Mentions all{{trigger, attach.trigger, "attaches"}};
  if (attach.owner == TriggerOwner::room)
    all.push_back({room, attach.room, "attaches a trigger to"});
  return all;
}

Mentions of(const SetVariable& set) {
  if (set.owner != TriggerOwner::room) return {};
  return {{room, set.room, "sets a variable on"}};
}

Mentions of(const Purge& purge) { return {{room, purge.room, "purges"}}; }

Mentions of(const Redirect& way) {
  return {{room, way.room, "moves an exit of"}, {room, way.to, "points an exit to"}};
}

template <class Command>
Mentions of(const Command& /*any_other*/) {
  static_assert(!(
                    requires { &Command::room; } || requires { &Command::mob; } ||
                    requires { &Command::object; }),
                "say which vnums it names");
  return {};
}

}  // namespace

Mentions mentions(const Action& action) {
  return std::visit([](const auto& command) { return of(command); }, action);
}

}  // namespace mudlark::circle
