#include "formats/circle/zone.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;
using enum VnumRef::Kind;

VnumRef made(VnumRef::Kind kind, Vnum vnum, std::string_view how = "loads") {
  return {.kind = kind, .loads = true, .vnum = vnum, .how = how};
}

VnumRef named(VnumRef::Kind kind, Vnum vnum, std::string_view how) {
  return {.kind = kind, .vnum = vnum, .how = how};
}

VnumRefs one(const VnumRef& only) { return {{only}, 1}; }
VnumRefs two(const VnumRef& first, const VnumRef& second) { return {{first, second}, 2}; }

VnumRefs of(const LoadMob& load) {
  return two(made(mob, load.mob), named(room, load.room, "loads a mob in"));
}

VnumRefs of(const LoadFollower& load) { return one(made(mob, load.mob)); }

VnumRefs of(const LoadObject& load) {
  if (load.room == no_vnum) return one(made(object, load.object));
  return two(made(object, load.object), named(room, load.room, "loads an object in"));
}

VnumRefs of(const Give& give) { return one(made(object, give.object, "gives a mob")); }
VnumRefs of(const Equip& equip) { return one(made(object, equip.object, "equips a mob with")); }

VnumRefs of(const Put& put) {
  return two(made(object, put.object), named(object, put.container, "puts something in"));
}

VnumRefs of(const SetDoor& door) { return one(named(room, door.room, "sets a door in")); }

VnumRefs of(const Remove& remove) {
  return two(named(room, remove.room, "removes an object from"),
             named(object, remove.object, "removes"));
}

VnumRefs of(const AttachTrigger& attach) {
  const VnumRef script = named(trigger, attach.trigger, "attaches");
  if (attach.owner != TriggerOwner::room) return one(script);
  return two(script, named(room, attach.room, "attaches a trigger to"));
}

VnumRefs of(const SetVariable& set) {
  if (set.owner != TriggerOwner::room) return {};
  return one(named(room, set.room, "sets a variable on"));
}

VnumRefs of(const Purge& purge) { return one(named(room, purge.room, "purges")); }

VnumRefs of(const Redirect& way) {
  return two(named(room, way.room, "moves an exit of"), named(room, way.to, "points an exit to"));
}

template <class Command>
VnumRefs of(const Command& /*any_other*/) {
  static_assert(!(
                    requires { &Command::room; } || requires { &Command::mob; } ||
                    requires { &Command::object; }),
                "say which vnums it names");
  return {};
}

}  // namespace

VnumRefs vnum_refs(const Action& action) {
  return std::visit([](const auto& command) { return of(command); }, action);
}

std::optional<VnumRef> vnum_loaded_by(const Action& action) {
  const VnumRef first = vnum_refs(action).all[0];
  return first.loads ? std::optional(first) : std::nullopt;
}

}  // namespace mudlark::circle
