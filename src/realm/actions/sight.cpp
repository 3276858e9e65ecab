#include "realm/actions/sight.hpp"

namespace mudlark::realm {

bool can_see_in(const Character& viewer, const Room& room) {
  if (viewer.prefers(Preference::holy_light)) return true;
  return !viewer.has(AffectFlag::blind) && (!room.is_dark() || viewer.has(AffectFlag::infravision));
}

bool knows_of(const Character& viewer, const Character& other) {
  if (&viewer == &other) return true;
  const int hidden_below = other.player ? other.player->invisibility : 0;
  if (hidden_below > 0 && hidden_below > viewer.clearance()) return false;
  return !other.has(AffectFlag::invisible) || viewer.has(AffectFlag::detect_invisible) ||
         viewer.prefers(Preference::holy_light);
}

bool can_see(const Character& viewer, const Character& other) {
  if (&viewer == &other) return true;
  if (!knows_of(viewer, other) || !can_see_in(viewer, *viewer.room)) return false;
  return !other.has(AffectFlag::hide) || viewer.has(AffectFlag::sense_life) ||
         viewer.prefers(Preference::holy_light);
}

bool can_see(const Character& viewer, const Object& object) {
  if (viewer.prefers(Preference::holy_light)) return true;
  return can_see_in(viewer, *viewer.room) &&
         (!object.flags.has(ItemFlag::invisible) || viewer.has(AffectFlag::detect_invisible));
}

std::string_view name_seen(const Character& viewer, const Character& other) {
  return can_see(viewer, other) ? std::string_view(other.name()) : "someone";
}

std::string_view name_seen(const Character& viewer, const Object& object) {
  return can_see(viewer, object) ? std::string_view(object.name()) : "something";
}

}  // namespace mudlark::realm
