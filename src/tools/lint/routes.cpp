#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/mobs/services.hpp"
#include "tools/lint/graph.hpp"
#include "tools/lint/survey.hpp"

// Rooms that players cannot get to, and rooms that they cannot get out of.
namespace mudlark::tools::lint {
namespace {

/// What leads a player to what. A room leads to its neighbours and to what loads in it; a mob or an
/// object to what it holds; each of them to its triggers; and a trigger to where it sends people.
class Routes {
 public:
  explicit Routes(const Survey& survey)
      : survey_(survey), lib_(survey.lib), start_(lib_.landmark(Landmark::start)->vnum) {
    for (const RoomRecord& room : lib_.rooms) {
      rooms_.push_back(&room);
      deadly_.push_back(room.flags.has(RoomFlag::death));
    }
    for (const RoomRecord* room : rooms_) add_room(*room);
    for (const MobRecord& mob : lib_.mobs) link({Kind::mob, mob.vnum}, Kind::trigger, mob.triggers);
    for (const ObjectRecord& object : lib_.objects) {
      link({Kind::object, object.vnum}, Kind::trigger, object.triggers);
    }
    for (const QuestRecord& quest : lib_.quests) {
      link({Kind::mob, quest.master}, {Kind::object, quest.reward});
    }
    for (const std::vector<Step>& zone : survey.steps) add_zone(zone);
    for (const auto& [vnum, script] : survey.scripts) add_script({Kind::trigger, vnum}, script);
    add_round_trips();
    graph_ = Graph(rooms_.size() + lib_.mobs.size() + lib_.objects.size() + lib_.triggers.size(),
                   links_);
  }

  /// An area is the rooms that are joined to each other, in either direction.
  void report_unreachable() const {
    const std::vector<bool> reached = graph_.reached_from(places_in_use());
    std::vector<Link> joins;
    for (const auto& [from, to] : links_) {
      if (!is_room(from) || !is_room(to) || reached[from] || reached[to]) continue;
      joins.insert(joins.end(), {{from, to}, {to, from}});
    }
    const NodeLists areas = Graph(rooms_.size(), joins).loops();
    for (std::size_t i = 0; i < areas.size(); ++i) {
      const std::span<const Node> area = areas[i];
      if (reached[area[0]]) continue;
      if (area.size() == 1 && (lets_mobs_out(area[0], reached) || is_title_page(area[0]))) continue;
      report(codes::unreachable, area, "no way leads to");
    }
  }

  /// A trap is reported where it ends, and not in each room on the way down.
  void report_traps() const {
    const std::vector<bool> returns = graph_.leading_to(landmarks({Landmark::start}));

    std::vector<bool> leads_to_a_trap(graph_.size());
    const NodeLists groups = graph_.loops();
    const std::vector<bool> entered = ways_into(groups);
    std::vector<Node> trap;
    for (std::size_t i = groups.size(); i-- > 0;) {
      const std::span<const Node> group = groups[i];
      if (returns[group[0]]) continue;
      const bool leads_on = std::ranges::any_of(group, [&](Node node) {
        return std::ranges::any_of(graph_.onward(node),
                                   [&](Node next) { return leads_to_a_trap[next]; });
      });
      trap.assign(group.begin(), group.end());
      std::erase_if(trap, [&](Node node) { return !is_room(node); });
      const bool is_entered = entered[i] && !trap.empty();
      for (const Node node : group) leads_to_a_trap[node] = leads_on || is_entered;
      if (leads_on || !is_entered || is_holding_cell(trap)) continue;
      report(codes::no_way_out, trap, "players can get in, but no way leads back out of");
    }
  }

 private:
  /// Rooms come first, in the order of their files; then mobs, objects and triggers.
  std::optional<Node> node_of(Thing thing) const {
    std::size_t first = 0;
    const auto among = [&](const auto& records) -> std::optional<Node> {
      const auto position = records.position_of(thing.second);
      return position ? std::optional(static_cast<Node>(first + *position)) : std::nullopt;
    };
    if (thing.first == Kind::room) return among(lib_.rooms);
    first += rooms_.size();
    if (thing.first == Kind::mob) return among(lib_.mobs);
    first += lib_.mobs.size();
    if (thing.first == Kind::object) return among(lib_.objects);
    first += lib_.objects.size();
    return among(lib_.triggers);
  }

  bool is_room(Node node) const { return node < rooms_.size(); }

  enum class Proof : std::uint8_t { written, guessed };

  void link(Thing from, Thing to, Proof proof = Proof::written) {
    const auto near = node_of(from);
    if (!near) return;
    // Nobody lives to use what is in a death room.
    const auto far = node_of(is_room(*near) && deadly_[*near] ? Thing{Kind::room, start_} : to);
    if (!far) return;
    links_.emplace_back(*near, *far);
    written_.push_back(proof == Proof::written);
  }

  void link(Thing from, Kind kind, const std::vector<Vnum>& vnums) {
    for (const Vnum vnum : vnums) link(from, {kind, vnum});
  }

  void add_room(const RoomRecord& room) {
    const Thing here{Kind::room, room.vnum};
    if (room.flags.has(RoomFlag::death)) link(here, {Kind::room, start_});
    for (const ExitRecord& exit : room.exits) link(here, {Kind::room, exit.to});
    link(here, Kind::trigger, room.triggers);
  }

  void add_zone(const std::vector<Step>& steps) {
    Vnum last_object = no_vnum;
    for (const Step& step : steps) {
      Thing holder{Kind::mob, step.mob};
      if (const auto* mob = step.as<reset::LoadMob>()) holder = {Kind::room, mob->room};
      if (const auto* object = step.as<reset::LoadObject>()) holder = {Kind::room, object->room};
      if (const auto* put = step.as<reset::Put>()) holder = {Kind::object, put->container};
      if (const auto product = step.product()) {
        link(holder, {product->kind, product->vnum});
        if (product->kind == Kind::object) last_object = product->vnum;
      } else if (const auto* way = step.as<reset::Redirect>()) {
        link({Kind::room, way->room}, {Kind::room, way->to});
      } else if (const auto* attach = step.as<reset::AttachTrigger>()) {
        const std::array owners{holder, Thing{Kind::object, last_object},
                                Thing{Kind::room, attach->room}};
        link(owners.at(ordinal(attach->owner)), {Kind::trigger, attach->trigger});
      }
    }
  }

  void add_script(Thing trigger, const Script& script) {
    link(trigger, Kind::room, script.destinations);
    for (const Vnum room : script.guesses) link(trigger, {Kind::room, room}, Proof::guessed);
    link(trigger, Kind::mob, script.mobs);
    link(trigger, Kind::object, script.objects);
    link(trigger, Kind::trigger, script.triggers);
    if (script.sends_away) link(trigger, {Kind::room, start_});
    for (const Script::Way& way : script.ways) link({Kind::room, way.from}, {Kind::room, way.to});
  }

  /// A trigger can move someone again if they carry its object, or if it is still running.
  void add_round_trips() {
    std::set<Vnum> portable;
    for (const ObjectRecord& object : lib_.objects) {
      if (object.wear.has(WearFlag::take))
        portable.insert(object.triggers.begin(), object.triggers.end());
    }
    for (const auto& [vnum, script] : survey_.scripts) {
      if (!script.waits && !portable.contains(vnum)) continue;
      for (const Vnum room : script.destinations) {
        link({Kind::room, room}, {Kind::trigger, vnum}, Proof::guessed);
      }
    }
  }

  void add_nodes(std::vector<Node>& list, Kind kind, const std::vector<Vnum>& vnums) const {
    for (const Vnum vnum : vnums) {
      if (const auto node = node_of({kind, vnum})) list.push_back(*node);
    }
  }

  std::vector<Node> landmarks(const std::vector<Landmark>& wanted) const {
    std::vector<Node> found;
    for (const Landmark which : wanted) {
      if (const RoomRecord* room = lib_.landmark(which)) add_nodes(found, Kind::room, {room->vnum});
    }
    return found;
  }

  std::vector<Node> backstage() const {
    std::vector<Node> rooms;
    for (const auto& [vnum, script] : survey_.scripts)
      add_nodes(rooms, Kind::room, script.backstage);
    return rooms;
  }

  /// Where the game puts people, and the rooms that are not meant to be walked to.
  std::vector<Node> places_in_use() const {
    constexpr auto every = enumerators<Landmark, landmark_names.size()>();
    std::vector<Node> places = landmarks({every.begin(), every.end()});
    add_nodes(places, Kind::object, lib_.settings.newcomer_kit);
    std::ranges::copy(backstage(), std::back_inserter(places));
    for (Node node = 0; node < rooms_.size(); ++node) {
      const RoomRecord& room = *rooms_[node];
      const bool closed = !lib_.zones.empty() && lib_.zones[room.zone].flags.has(ZoneFlag::closed);
      if (closed || room.flags.has_any({RoomFlag::god_room, RoomFlag::house})) {
        places.push_back(node);
      }
      const auto behaviours = survey_.behaviours.of(realm::Bearer::room, room.vnum);
      if (const auto* shop = realm::Behaviours::among<realm::PetShop>(behaviours)) {
        add_nodes(places, Kind::room, {shop->stock_room});
      }
    }
    return places;
  }

  /// Whether players come into each group. A guess may clear a room, but never accuses one.
  std::vector<bool> ways_into(const NodeLists& groups) const {
    std::vector<Node> entrances = landmarks({Landmark::start, Landmark::newcomer});
    add_nodes(entrances, Kind::object, lib_.settings.newcomer_kit);
    const std::vector<bool> reached = graph_.reached_from(entrances);

    std::vector<std::size_t> group_of(graph_.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (const Node node : groups[group]) group_of[node] = group;
    }
    std::vector<bool> entered(groups.size());
    for (const Node entrance : entrances) entered[group_of[entrance]] = true;
    for (std::size_t i = 0; i < links_.size(); ++i) {
      const auto [from, to] = links_[i];
      if (written_[i] && reached[from] && group_of[from] != group_of[to])
        entered[group_of[to]] = true;
    }
    // A script that reaches into a room may fetch people out of it.
    for (const Node room : backstage()) entered[group_of[room]] = false;
    return entered;
  }

  /// Builders scatter mobs by loading them in a room whose exits all lead one way, out of it.
  bool lets_mobs_out(Node room, const std::vector<bool>& reached) const {
    const auto onward = graph_.onward(room);
    const auto is_mob = [&](Node node) {
      return !is_room(node) && node < rooms_.size() + lib_.mobs.size();
    };
    return std::ranges::any_of(onward, is_mob) &&
           std::ranges::any_of(onward, [&](Node next) { return is_room(next) && reached[next]; });
  }

  /// tbaMUD's builders describe a zone in its first room, and leave that room unjoined.
  bool is_title_page(Node node) const {
    const RoomRecord& room = *rooms_[node];
    return lib_.dialect == Dialect::tba && !lib_.zones.empty() &&
           lib_.zones[room.zone].bottom == room.vnum;
  }

  bool is_holding_cell(const std::vector<Node>& trap) const {
    const std::vector<Node> cells = landmarks({Landmark::frozen, Landmark::idle});
    return std::ranges::find_first_of(trap, cells) != trap.end();
  }

  void report(const Code& code, std::span<const Node> area, std::string_view what) const {
    const RoomRecord& first = *rooms_[std::ranges::min(area)];
    std::string message = fmt::format("{} {}", what, survey_.named(Kind::room, first.vnum));
    if (area.size() > 1) {
      message += fmt::format(", or the {} joined to it", counted(std::ssize(area) - 1, "room"));
    }
    survey_.report(code, first.place, message);
  }

  const Survey& survey_;
  const Lib& lib_;
  Vnum start_;
  std::vector<const RoomRecord*> rooms_;  ///< By node.
  std::vector<bool> deadly_;              ///< By node: whether it is a death room.
  std::vector<Link> links_;
  std::vector<bool> written_;  ///< For each link, whether it is more than a guess.
  Graph graph_;
};

}  // namespace

void check_routes(const Survey& survey) {
  if (survey.lib.rooms.size() == 0) return;
  const Routes routes(survey);
  routes.report_unreachable();
  routes.report_traps();
}

}  // namespace mudlark::tools::lint
