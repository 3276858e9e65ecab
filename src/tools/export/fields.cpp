#include "tools/export/fields.hpp"

#include "formats/dg/constants.hpp"

namespace mudlark::tools::fields {
namespace {

using boost::json::object;
using namespace circle;
using namespace circle::reset;

constexpr Names<2> scope_names{"world", "room"};
constexpr Names<3> secrecy_names{"plain", "hidden", "unfindable"};

// clang-format off
object of(const LoadMob& load) {
  return {{"do", "load-mob"}, {"mob", load.mob}, {"max", load.max}, {"room", load.room},
          {"counted_in", named(load.scope, scope_names)}};
}
object of(const LoadFollower& load) {
  return {{"do", "load-follower"}, {"mob", load.mob}, {"max", load.max}, {"mount", load.mount},
          {"counted_in", named(load.scope, scope_names)}};
}
object of(const LoadObject& load) {
  return {{"do", "load-object"}, {"object", load.object}, {"max", load.max},
          {"room", vnum(load.room)}, {"counted_in", named(load.scope, scope_names)},
          {"one_per_room", load.one_per_room}};
}
object of(const Give& give) { return {{"do", "give"}, {"object", give.object}, {"max", give.max}}; }
object of(const Equip& equip, const Ruleset& rules) {
  return {{"do", "equip"}, {"object", equip.object}, {"max", equip.max},
          {"slot", rules.slots[equip.slot].id}, {"needs_free_slot", equip.needs_free_slot},
          {"second_weapon", equip.second_weapon}};
}
object of(const Put& put) {
  return {{"do", "put"}, {"object", put.object}, {"max", put.max}, {"container", put.container}};
}
object of(const SetDoor& door, const Ruleset& rules) {
  return {{"do", "set-door"}, {"room", door.room}, {"direction", rules.directions[door.direction].id},
          {"state", named(door.state, door_state_names)},
          {"secrecy", named(door.secrecy, secrecy_names)}};
}
object of(const Remove& remove) {
  return {{"do", "remove"}, {"room", remove.room}, {"object", remove.object}};
}
object of(const AttachTrigger& attach) {
  return {{"do", "attach-trigger"}, {"owner", named(attach.owner, dg::owner_names)},
          {"trigger", attach.trigger}, {"room", vnum(attach.room)}};
}
object of(const SetVariable& set) {
  return {{"do", "set-variable"}, {"owner", named(set.owner, dg::owner_names)}, {"context", set.context},
          {"room", vnum(set.room)}, {"name", set.name.view()}, {"value", set.value.view()}};
}
object of(const Chance& chance) { return {{"do", "chance"}, {"percent", chance.percent}}; }
object of(const Enchant& enchant) {
  return {{"do", "enchant"}, {"spell", enchant.spell}, {"location", enchant.location},
          {"amount", enchant.amount}};
}
object of(const InMonths& months) {
  return {{"do", "in-months"}, {"first", months.first}, {"last", months.last}};
}
object of(const Purge& purge) {
  return {{"do", "purge"}, {"percent", purge.percent}, {"room", purge.room}};
}
object of(const Redirect& way, const Ruleset& rules) {
  return {{"do", "redirect"}, {"room", way.room}, {"direction", rules.directions[way.direction].id}, {"to", way.to}};
}
object of(const Block&) { return {{"do", "block"}}; }
object of(const Broken&) { return {{"do", "fail"}}; }
// clang-format on

object of(const auto& action, const Ruleset&) { return of(action); }

}  // namespace

object command(const ResetCommand& line, const Ruleset& rules) {
  object all = std::visit([&](const auto& action) { return of(action, rules); }, line.action);
  if (line.percent < 100) all["chance"] = line.percent;
  all["dependent"] = line.dependent;
  return all;
}

}  // namespace mudlark::tools::fields
