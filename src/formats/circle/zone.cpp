#include "formats/circle/zone.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;
using enum Mention::Kind;

Mention made(Mention::Kind kind, Vnum vnum, std::string_view how = "loads") {
  return {.kind = kind, .loads = true, .vnum = vnum, .how = how};
}

Mention named(Mention::Kind kind, Vnum vnum, std::string_view how) {
  return {.kind = kind, .vnum = vnum, .how = how};
}

Mentions one(const Mention& only) { return {{only}, 1}; }
Mentions two(const Mention& first, const Mention& second) { return {{first, second}, 2}; }

Mentions of(const LoadMob& load) {
  return two(made(mob, load.mob), named(room, load.room, "loads a mob in"));
}

Mentions of(const LoadFollower& load) { return one(made(mob, load.mob)); }

Mentions of(const LoadObject& load) {
  if (load.room == no_vnum) return one(made(object, load.object));
  return two(made(object, load.object), named(room, load.room, "loads an object in"));
}

Mentions of(const Give& give) { return one(made(object, give.object, "gives a mob")); }
Mentions of(const Equip& equip) { return one(made(object, equip.object, "equips a mob with")); }

Mentions of(const Put& put) {
  return two(made(object, put.object), named(object, put.container, "puts something in"));
}

Mentions of(const SetDoor& door) { return one(named(room, door.room, "sets a door in")); }

Mentions of(const Remove& remove) {
  return two(named(room, remove.room, "removes an object from"),
             named(object, remove.object, "removes"));
}

Mentions of(const AttachTrigger& attach) {
  const Mention script = named(trigger, attach.trigger, "attaches");
  if (attach.owner != TriggerOwner::room) return one(script);
  return two(script, named(room, attach.room, "attaches a trigger to"));
}

Mentions of(const SetVariable& set) {
  if (set.owner != TriggerOwner::room) return {};
  return one(named(room, set.room, "sets a variable on"));
}

Mentions of(const Purge& purge) { return one(named(room, purge.room, "purges")); }

Mentions of(const Redirect& way) {
  return two(named(room, way.room, "moves an exit of"), named(room, way.to, "points an exit to"));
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

std::optional<Mention> product_of(const Action& action) {
  const Mention first = mentions(action).all[0];
  return first.loads ? std::optional(first) : std::nullopt;
}

}  // namespace mudlark::circle
