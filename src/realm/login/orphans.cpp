#include "realm/login/orphans.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/persistence/object_codec.hpp"

namespace mudlark::realm {
namespace {

std::vector<Vnum> orphans_of(const World& world, const FloorStore& floors, const Character& owner) {
  std::vector<Vnum> all;
  for (const StoredObject& orphan : owner.player->orphans) collect_vnums(orphan, all);
  std::vector<Vnum> rooms;
  world.events.list_property.announce({owner, rooms});
  for (const Vnum room : rooms)
    std::ranges::copy(floors.waiting_for(room), std::back_inserter(all));
  std::ranges::sort(all);
  return all;
}

std::vector<Vnum> difference(const std::vector<Vnum>& these, const std::vector<Vnum>& those) {
  std::vector<Vnum> rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest));
  return rest;
}

/// With no record an item has no name, but staff can look a number up.
void report_set_aside(const Character& owner, const std::vector<Vnum>& vnums) {
  std::vector<std::string> numbers;
  for (const Vnum vnum : std::set(vnums.begin(), vnums.end()))
    numbers.push_back(fmt::format("#{}", vnum));
  owner.tell(style::notice,
             "The world no longer has a place for {} of yours ({}). What is set aside in this way "
             "is kept safe, and is yours again if the builders bring it back.",
             counted(std::ssize(vnums), "item"), join(numbers, ", "));
}

}  // namespace

void report_orphans(const World& world, const FloorStore& floors, const Character& owner) {
  if (!owner.id || !owner.link) return;
  const Player& player = *owner.player;
  if (const std::vector<Vnum> now = orphans_of(world, floors, owner);
      now != player.orphans_reported) {
    const std::vector<Vnum> before = std::exchange(edit_player(owner)->orphans_reported, now);
    if (const auto gone = difference(now, before); !gone.empty()) report_set_aside(owner, gone);
    for (const Vnum vnum : difference(before, now)) {
      if (const ObjectRecord* record = world.lib().objects.find(vnum))
        owner.tell(style::good, "{}, which had been set aside, is yours again.", record->name);
    }
  }
  if (player.unpacked) {
    edit_player(owner)->unpacked = false;
    owner.tell(style::notice,
               "One of your containers can hold nothing now. You still have what was in it.");
  }
}

}  // namespace mudlark::realm
