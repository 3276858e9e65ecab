#include <array>

#include "realm/commands/call.hpp"
#include "realm/reload.hpp"

namespace mudlark::realm {
namespace {

void reload_world(Call& call) {
  call.reply("Reading the world's files...");
  reload(call.realm, call.actor.id);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"reload!", Who::implementors, Position::dead, reload_world, "",
   "Applies the world's files to the running game, and resets the zones whose commands changed. "
   "If they have new errors, it shows those and changes nothing."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_building_verbs() { return verbs; }

}  // namespace mudlark::realm
