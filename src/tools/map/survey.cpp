#include "tools/map/survey.hpp"

#include <algorithm>

namespace mudlark::tools::map {
namespace {

using namespace circle;
using namespace circle::reset;

/// Reads zone commands as if each one succeeded. Each kind that shows on a map is an overload.
class Surveyor {
 public:
  explicit Surveyor(std::map<Vnum, Site>& sites) : sites_(sites) {}

  void begin_zone() { mob_site_ = nullptr; }

  void operator()(const LoadMob& load) {
    mob_site_ = site(load.room);
    add_mob(load.mob, load.most);
  }
  void operator()(const LoadFollower& load) { add_mob(load.mob, load.most); }
  void operator()(const LoadObject& load) { add(site(load.room), {load.object}, load.most); }
  void operator()(const Give& give) { add(mob_site_, {give.object, mob_}, give.most); }
  void operator()(const Equip& equip) { add(mob_site_, {equip.object, mob_}, equip.most); }
  void operator()(const Put& put) {
    add(last_seen_[put.container], {put.object, no_vnum, put.container}, put.most);
  }

  void operator()(const SetDoor& door) {
    Site* from = site(door.room);
    if (!from) return;
    for (Way& way : from->ways) {
      if (way.direction != door.direction) continue;
      if (door.state && (way.door || door.state != DoorState::open)) way.door = door.state;
      if (door.secrecy) way.hidden = door.secrecy != Secrecy::plain;
    }
  }

  void operator()(const Redirect& redirect) {
    Site* from = site(redirect.room);
    if (!from || !site(redirect.to)) return;
    Way added{.direction = redirect.direction, .shifting = true};
    bool known = false;
    for (Way& way : from->ways) {
      if (way.direction != redirect.direction) continue;
      way.shifting = true;
      known |= way.to == redirect.to;
      added = way;
    }
    added.to = redirect.to;
    const auto at = std::ranges::upper_bound(from->ways, added.direction, {}, &Way::direction);
    if (!known) from->ways.insert(at, added);
  }

  void operator()(const auto& /*any_other*/) {}

 private:
  Site* site(Vnum vnum) {
    const auto found = sites_.find(vnum);
    return found == sites_.end() ? nullptr : &found->second;
  }

  void add_mob(Vnum mob, int most) {
    mob_ = mob;
    if (mob_site_ && most > 0) ++mob_site_->mobs[mob];
  }

  void add(Site* where, const Find& find, int most) {
    if (!where || most <= 0) return;
    ++where->finds[find];
    last_seen_[find.object] = where;
  }

  std::map<Vnum, Site>& sites_;
  std::map<Vnum, Site*> last_seen_;
  Site* mob_site_ = nullptr;
  Vnum mob_ = no_vnum;
};

Site site_of(const RoomRecord& room, const Lib& lib) {
  Site site{.room = &room};
  for (const ExitRecord& exit : room.exits) {
    if (!lib.rooms.find(exit.to)) continue;
    Way& way = site.ways.emplace_back(
        Way{.direction = exit.direction, .to = exit.to, .hidden = exit.hidden});
    if (exit.door) way.door = DoorState::open;
    // Builders write key 0 for "none".
    if (exit.door && exit.key != 0) way.key = exit.key;
  }
  return site;
}

}  // namespace

Survey::Survey(const Lib& lib) : lib_(lib), zones_(lib.zones.size()) {
  for (const RoomRecord& room : lib.rooms) sites_.emplace(room.vnum, site_of(room, lib));
  Surveyor surveyor(sites_);
  for (const ZoneRecord& zone : lib.zones) {
    surveyor.begin_zone();
    for (const ResetCommand& command : zone.commands) std::visit(surveyor, command.action);
  }
  for (const ShopRecord& shop : lib.shops) {
    for (const Vnum room : shop.rooms) {
      if (sites_.contains(room)) sites_.at(room).shop = true;
    }
  }
  for (auto& [vnum, site] : sites_) {
    for (Way& way : site.ways) {
      const std::vector<Way>& onward = sites_.at(way.to).ways;
      way.one_way = std::ranges::find(onward, vnum, &Way::to) == onward.end();
    }
    zones_.at(site.room->zone).push_back(&site);
  }
}

}  // namespace mudlark::tools::map
