#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/features/shops/pet_shops.hpp"
#include "tools/lint/graph.hpp"
#include "tools/lint/lint_context.hpp"

// Rooms that players cannot get to, and rooms that they cannot get out of.
namespace mudlark::tools::lint {
namespace {

/// What leads a player to what. A room leads to its neighbours and to what loads in it; a mob or an
/// object to what it holds; each of them to its triggers; and a trigger to where it sends people.
class Reachability {
 public:
  explicit Reachability(const LintContext& context)
      : context_(context), lib_(context.lib), start_(lib_.landmark(Landmark::start)->vnum) {
    for (const RoomRecord& room : lib_.rooms) {
      rooms_.push_back(&room);
      deadly_.push_back(room.flags.has(RoomFlag::death));
    }
    for (const RoomRecord* room : rooms_) add_room(*room);
    for (const MobRecord& mob : lib_.mobs)
      add_edge({Kind::mob, mob.vnum}, Kind::trigger, mob.triggers);
    for (const ObjectRecord& object : lib_.objects) {
      add_edge({Kind::object, object.vnum}, Kind::trigger, object.triggers);
    }
    for (const QuestRecord& quest : lib_.quests) {
      add_edge({Kind::mob, quest.master}, {Kind::object, quest.reward});
    }
    for (const std::vector<ResetLine>& zone : context.steps) add_zone(zone);
    for (const auto& [vnum, script] : context.scripts) add_script({Kind::trigger, vnum}, script);
    add_round_trips();
    graph_ = Graph(rooms_.size() + lib_.mobs.size() + lib_.objects.size() + lib_.triggers.size(),
                   edges_);
  }

  /// An area is the rooms that are joined to each other, in either direction.
  void report_unreachable() const {
    const std::vector<bool> reached = graph_.reached_from(places_in_use());
    std::vector<Edge> joins;
    for (const auto& [from, to] : edges_) {
      if (!is_room(from) || !is_room(to) || reached[from] || reached[to]) continue;
      joins.insert(joins.end(), {{from, to}, {to, from}});
    }
    const VertexLists areas = Graph(rooms_.size(), joins).strong_components();
    for (std::size_t i = 0; i < areas.size(); ++i) {
      const std::span<const Vertex> area = areas[i];
      if (reached[area[0]]) continue;
      if (area.size() == 1 && (lets_mobs_out(area[0], reached) || is_title_page(area[0]))) continue;
      report(codes::unreachable, area, "no way leads to");
    }
  }

  /// A trap is reported where it ends, and not in each room on the way down.
  void report_traps() const {
    const std::vector<bool> returns = graph_.leading_to(landmarks({Landmark::start}));

    std::vector<bool> leads_to_a_trap(graph_.size());
    const VertexLists groups = graph_.strong_components();
    const std::vector<bool> entered = ways_into(groups);
    std::vector<Vertex> trap;
    for (std::size_t i = groups.size(); i-- > 0;) {
      const std::span<const Vertex> group = groups[i];
      if (returns[group[0]]) continue;
      const bool leads_on = std::ranges::any_of(group, [&](Vertex vertex) {
        return std::ranges::any_of(graph_.successors(vertex),
                                   [&](Vertex next) { return leads_to_a_trap[next]; });
      });
      trap.assign(group.begin(), group.end());
      std::erase_if(trap, [&](Vertex vertex) { return !is_room(vertex); });
      const bool is_entered = entered[i] && !trap.empty();
      for (const Vertex vertex : group) leads_to_a_trap[vertex] = leads_on || is_entered;
      if (leads_on || !is_entered || is_holding_cell(trap)) continue;
      report(codes::no_way_out, trap, "players can get in, but no way leads back out of");
    }
  }

 private:
  /// Rooms come first, in the order of their files; then mobs, objects and triggers.
  std::optional<Vertex> vertex_of(PrototypeId thing) const {
    std::size_t first = 0;
    const auto among = [&](const auto& records) -> std::optional<Vertex> {
      const auto position = records.position_of(thing.second);
      return position ? std::optional(static_cast<Vertex>(first + *position)) : std::nullopt;
    };
    if (thing.first == Kind::room) return among(lib_.rooms);
    first += rooms_.size();
    if (thing.first == Kind::mob) return among(lib_.mobs);
    first += lib_.mobs.size();
    if (thing.first == Kind::object) return among(lib_.objects);
    first += lib_.objects.size();
    return among(lib_.triggers);
  }

  bool is_room(Vertex vertex) const { return vertex < rooms_.size(); }

  enum class Proof : std::uint8_t { written, guessed };

  void add_edge(PrototypeId from, PrototypeId to, Proof proof = Proof::written) {
    const auto near = vertex_of(from);
    if (!near) return;
    // Nobody lives to use what is in a death room.
    const auto far =
        vertex_of(is_room(*near) && deadly_[*near] ? PrototypeId{Kind::room, start_} : to);
    if (!far) return;
    edges_.emplace_back(*near, *far);
    written_.push_back(proof == Proof::written);
  }

  void add_edge(PrototypeId from, Kind kind, const std::vector<Vnum>& vnums) {
    for (const Vnum vnum : vnums) add_edge(from, {kind, vnum});
  }

  void add_room(const RoomRecord& room) {
    const PrototypeId here{Kind::room, room.vnum};
    if (room.flags.has(RoomFlag::death)) add_edge(here, {Kind::room, start_});
    for (const ExitRecord& exit : room.exits) add_edge(here, {Kind::room, exit.to});
    add_edge(here, Kind::trigger, room.triggers);
  }

  void add_zone(const std::vector<ResetLine>& steps) {
    Vnum last_object = no_vnum;
    for (const ResetLine& step : steps) {
      PrototypeId holder{Kind::mob, step.mob};
      if (const auto* mob = step.as<reset::LoadMob>()) holder = {Kind::room, mob->room};
      if (const auto* object = step.as<reset::LoadObject>()) holder = {Kind::room, object->room};
      if (const auto* put = step.as<reset::Put>()) holder = {Kind::object, put->container};
      if (const auto product = step.product()) {
        add_edge(holder, {product->kind, product->vnum});
        if (product->kind == Kind::object) last_object = product->vnum;
      } else if (const auto* way = step.as<reset::Redirect>()) {
        add_edge({Kind::room, way->room}, {Kind::room, way->to});
      } else if (const auto* attach = step.as<reset::AttachTrigger>()) {
        const std::array owners{holder, PrototypeId{Kind::object, last_object},
                                PrototypeId{Kind::room, attach->room}};
        add_edge(owners.at(ordinal(attach->owner)), {Kind::trigger, attach->trigger});
      }
    }
  }

  void add_script(PrototypeId trigger, const ScriptEffects& script) {
    add_edge(trigger, Kind::room, script.destinations);
    for (const Vnum room : script.guesses) add_edge(trigger, {Kind::room, room}, Proof::guessed);
    add_edge(trigger, Kind::mob, script.mobs);
    add_edge(trigger, Kind::object, script.objects);
    add_edge(trigger, Kind::trigger, script.triggers);
    if (script.sends_away) add_edge(trigger, {Kind::room, start_});
    for (const ScriptEffects::NewExit& way : script.new_exits)
      add_edge({Kind::room, way.from}, {Kind::room, way.to});
  }

  /// A trigger can move someone again if they carry its object, or if it is still running.
  void add_round_trips() {
    std::set<Vnum> portable;
    for (const ObjectRecord& object : lib_.objects) {
      if (object.wear.has(WearFlag::take))
        portable.insert(object.triggers.begin(), object.triggers.end());
    }
    for (const auto& [vnum, script] : context_.scripts) {
      if (!script.waits && !portable.contains(vnum)) continue;
      for (const Vnum room : script.destinations) {
        add_edge({Kind::room, room}, {Kind::trigger, vnum}, Proof::guessed);
      }
    }
  }

  void add_vertices(std::vector<Vertex>& list, Kind kind, const std::vector<Vnum>& vnums) const {
    for (const Vnum vnum : vnums) {
      if (const auto vertex = vertex_of({kind, vnum})) list.push_back(*vertex);
    }
  }

  std::vector<Vertex> landmarks(const std::vector<Landmark>& wanted) const {
    std::vector<Vertex> found;
    for (const Landmark which : wanted) {
      if (const RoomRecord* room = lib_.landmark(which))
        add_vertices(found, Kind::room, {room->vnum});
    }
    return found;
  }

  std::vector<Vertex> other_rooms() const {
    std::vector<Vertex> rooms;
    for (const auto& [vnum, script] : context_.scripts)
      add_vertices(rooms, Kind::room, script.other_rooms);
    return rooms;
  }

  /// Where the game puts people, and the rooms that are not meant to be walked to.
  std::vector<Vertex> places_in_use() const {
    constexpr auto every = enumerators<Landmark, landmark_names.size()>();
    std::vector<Vertex> places = landmarks({every.begin(), every.end()});
    add_vertices(places, Kind::object, lib_.settings.newcomer_kit);
    std::ranges::copy(other_rooms(), std::back_inserter(places));
    for (Vertex vertex = 0; vertex < rooms_.size(); ++vertex) {
      const RoomRecord& room = *rooms_[vertex];
      const bool closed = !lib_.zones.empty() && lib_.zones[room.zone].flags.has(ZoneFlag::closed);
      if (closed || room.flags.has_any({RoomFlag::god_room, RoomFlag::house})) {
        places.push_back(vertex);
      }
      if (const auto stock = realm::pet_stock_room(context_.behaviours, room.vnum))
        add_vertices(places, Kind::room, {*stock});
    }
    return places;
  }

  /// Whether players come into each group. A guessed edge may show that a room has a way out, but
  /// never counts as a way in.
  std::vector<bool> ways_into(const VertexLists& groups) const {
    std::vector<Vertex> entrances = landmarks({Landmark::start, Landmark::newcomer});
    add_vertices(entrances, Kind::object, lib_.settings.newcomer_kit);
    const std::vector<bool> reached = graph_.reached_from(entrances);

    std::vector<std::size_t> group_of(graph_.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (const Vertex vertex : groups[group]) group_of[vertex] = group;
    }
    std::vector<bool> entered(groups.size());
    for (const Vertex entrance : entrances) entered[group_of[entrance]] = true;
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const auto [from, to] = edges_[i];
      if (written_[i] && reached[from] && group_of[from] != group_of[to])
        entered[group_of[to]] = true;
    }
    // A script that reaches into a room may fetch people out of it.
    for (const Vertex room : other_rooms()) entered[group_of[room]] = false;
    return entered;
  }

  /// Builders scatter mobs by loading them in a room whose exits all lead one way, out of it.
  bool lets_mobs_out(Vertex room, const std::vector<bool>& reached) const {
    const auto successors = graph_.successors(room);
    const auto is_mob = [&](Vertex vertex) {
      return !is_room(vertex) && vertex < rooms_.size() + lib_.mobs.size();
    };
    return std::ranges::any_of(successors, is_mob) &&
           std::ranges::any_of(successors,
                               [&](Vertex next) { return is_room(next) && reached[next]; });
  }

  /// tbaMUD's builders describe a zone in its first room, and leave that room unjoined.
  bool is_title_page(Vertex vertex) const {
    const RoomRecord& room = *rooms_[vertex];
    return lib_.dialect == Dialect::tba && !lib_.zones.empty() &&
           lib_.zones[room.zone].bottom == room.vnum;
  }

  bool is_holding_cell(const std::vector<Vertex>& trap) const {
    const std::vector<Vertex> cells = landmarks({Landmark::frozen, Landmark::idle});
    return std::ranges::find_first_of(trap, cells) != trap.end();
  }

  void report(const Code& code, std::span<const Vertex> area, std::string_view what) const {
    const RoomRecord& first = *rooms_[std::ranges::min(area)];
    std::string message = fmt::format("{} {}", what, context_.named(Kind::room, first.vnum));
    if (area.size() > 1) {
      message += fmt::format(", or the {} joined to it", counted(std::ssize(area) - 1, "room"));
    }
    context_.report(code, first.location, message);
  }

  const LintContext& context_;
  const Lib& lib_;
  Vnum start_;
  std::vector<const RoomRecord*> rooms_;  ///< By node.
  std::vector<bool> deadly_;              ///< By node: whether it is a death room.
  std::vector<Edge> edges_;
  std::vector<bool> written_;  ///< For each link, whether it is more than a guess.
  Graph graph_;
};

}  // namespace

void check_routes(const LintContext& context) {
  if (context.lib.rooms.size() == 0) return;
  const Reachability reachability(context);
  reachability.report_unreachable();
  reachability.report_traps();
}

}  // namespace mudlark::tools::lint
