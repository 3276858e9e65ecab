#include "realm/commands/groping.hpp"

#include "realm/actions/carrying.hpp"
#include "realm/combat/death.hpp"

namespace mudlark::realm {
namespace {

/// As `select`, but needing no light.
std::vector<const Object*> felt_among(const Call& call, Selector wanted,
                                      const std::vector<const Object*>& candidates) {
  std::vector<const Object*> found;
  for (const Object* item : candidates) {
    const bool is_named = wanted.name.empty() || call.names(wanted.name, *item);
    const bool is_hidden =
        item->flags.has(ItemFlag::invisible) && !call.actor.has(AffectFlag::detect_invisible);
    if (is_named && !is_hidden && wanted.skip-- <= 0 && std::ssize(found) < wanted.count)
      found.push_back(item);
  }
  return found;
}

}  // namespace

bool get_by_touch(Call& call, const Selector& wanted, const Selector& source) {
  if (call.actor.is_mob() || wanted.empty() || can_see_in(call.actor, call.room())) return false;
  std::vector<const Object*> candidates;
  bool has_corpse = false;
  for (const Object& item : call.room().objects) {
    if (source.empty()) {
      if (item.kept_until && item.is_burning()) candidates.push_back(&item);
    } else if (is_corpse_of(item, call.actor) && call.names(source.name, item)) {
      has_corpse = true;
      for (const Object& inner : item.contents) candidates.push_back(&inner);
    }
  }
  const std::vector<const Object*> found = felt_among(call, wanted, candidates);
  if (has_corpse) {
    call.reply("You find your corpse by touch{}.",
               found.empty() ? ", but nothing like that in it" : "");
  }
  bool has_light = false;
  for (const Object* item : found) {
    const bool is_light = item->is_burning();
    has_light |= take(call.world, call.actor, *item) && is_light;
  }
  if (has_light) call.reply("You can feel a light in your hands. 'hold' it, by name, to see.");
  return has_corpse || !found.empty();
}

}  // namespace mudlark::realm
