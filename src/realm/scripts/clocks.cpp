// The triggers that time sets off.

#include <algorithm>
#include <unordered_set>

#include "realm/scripts/offer.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/scripts/viewpoint.hpp"
#include "realm/world/resets.hpp"

namespace mudlark::realm::trigger {
namespace {

/// Offers an event to all that has a script. Mobs and rooms rest while no player is in their zone.
void offer_everywhere(Realm& realm, TriggerType event, const Offer::Test& test, Bindings bindings) {
  World& world = realm.world;
  std::erase_if(world.scripted, [](Subject owner) { return !owner; });
  if (world.scripted.empty()) return;
  std::unordered_set<const Zone*> lively;
  for (const Character& player : world.players) {
    if (player.link && !is_exempt(player)) lively.insert(player.room->zone);
  }
  const auto is_global = [](const Script::Trigger& one) {
    return dg::trigger_types_of(*one.record).has(TriggerType::global);
  };
  const Offer offer(realm, {event}, test);
  for (const Subject owner : std::vector(world.scripted)) {  // It grows as scripts load things.
    const Script* script = owner.script();
    if (!script || !script->awaits(event)) continue;
    if (owner.object() || lively.contains(owner.location()->zone) ||
        std::ranges::any_of(script->triggers, is_global)) {
      offer.first(owner, bindings);
    }
  }
}

}  // namespace

void reset_zone(Realm& realm, Zone& zone) {
  realm::reset_zone(realm.world, zone, realm.now(), [&](const ResetStep& step) {
    if (!step.made.script()) return;
    load(realm, step.made);
    Object* item = step.made.object();
    Character* wearer = item && item->slot ? item->carrier.get() : nullptr;
    if (wearer && !allows_wear(realm, *wearer, *item) && item->carrier == wearer->id)
      realm.world.move(*item, *wearer);
  });
  const Offer offer(realm, {TriggerType::reset});
  for (const Subject owner : std::vector(realm.world.scripted)) {
    if (owner.room() && owner.room()->zone == &zone) offer.first(owner);
  }
}

void timer(Realm& realm, Object& item) { Offer(realm, {TriggerType::timer}, always).all(&item); }

void pass_moment(Realm& realm) { offer_everywhere(realm, TriggerType::random, {}, {}); }

void pass_hour(Realm& realm) {
  const int hour = realm.date().hour;
  offer_everywhere(realm, TriggerType::time,
                   [&](const TriggerRecord& trigger) { return trigger.number == hour; },
                   {{"time", std::to_string(hour)}});
  realm.scripts.tidy();
}

}  // namespace mudlark::realm::trigger
