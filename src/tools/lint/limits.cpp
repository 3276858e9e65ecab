#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/lint_context.hpp"

// Lines that find their max used up when the world first resets. The resets are followed for all
// dice and all months at once, by keeping the fewest and the most copies that there can be.
namespace mudlark::tools::lint {
namespace {

using namespace reset;

enum class Likelihood : std::uint8_t { never, maybe, surely };

struct Copies {
  int fewest = 0;
  int max = 0;

  void add(Likelihood likelihood) {
    ++max;
    if (likelihood == Likelihood::surely) ++fewest;
  }
};

/// A copy that is surely in a room.
struct SureCopy {
  PrototypeId thing;
  bool loose = false;
};

/// The lines of one zone that cannot load one mob or object, because its max is used up.
struct StarvedLines {
  const ResetLine* first = nullptr;
  int copies = 0;
  bool in_room = false;
  int lines = 0;
};

class FirstReset {
 public:
  explicit FirstReset(const LintContext& context) : context_(context) {}

  void run(const std::vector<ResetLine>& steps) {
    starved_.clear();
    mob_ = Likelihood::never;
    mob_room_ = no_vnum;
    std::vector<Likelihood> results;
    results.reserve(steps.size());
    for (const ResetLine& step : steps) {
      Likelihood runs = Likelihood::surely;
      if (step.command.dependent) runs = step.after ? results[*step.after] : Likelihood::never;
      if (step.chance) runs = std::min(runs, results[*step.chance]);
      results.push_back(runs == Likelihood::never ? runs : outcome(step, runs));
    }
    for (const auto& [thing, starved_lines] : starved_) report(thing, starved_lines);
  }

 private:
  /// Where a line loads, and how its copies are counted.
  struct Target {
    Vnum room = no_vnum;  ///< Where it ends up, perhaps carried or contained.
    bool loose = false;   ///< It stands or lies there by itself.
    Scope scope = Scope::world;
    Likelihood possible = Likelihood::surely;
  };

  Likelihood outcome(const ResetLine& step, Likelihood runs) {
    const auto is_missing = [&](const VnumRef& named) {
      return context_.coverage == Coverage::world && !context_.lib.has(named.kind, named.vnum);
    };
    if (step.as<Broken>() || std::ranges::any_of(vnum_refs(step.command.action), is_missing)) {
      return Likelihood::never;
    }
    if (const auto product = step.product())
      return load(step, {product->kind, product->vnum}, runs);
    if (const auto* chance = step.as<Chance>()) {
      if (chance->percent == 0) return Likelihood::never;
      return chance->percent == 100 ? runs : Likelihood::maybe;
    }
    if (const auto* purge = step.as<Purge>()) {
      forget(purge->room);
      return Likelihood::maybe;
    }
    if (const auto* remove = step.as<Remove>()) {
      if (in_rooms_[{{Kind::object, remove->object}, remove->room}].max > 0) forget(remove->room);
    }
    return step.as<InMonths>() ? Likelihood::maybe : runs;
  }

  Target target_of(const ResetLine& step) {
    if (const auto* mob = step.as<LoadMob>()) return {mob->room, true, mob->scope};
    if (const auto* object = step.as<LoadObject>()) return {object->room, true, object->scope};
    if (const auto* put = step.as<Put>()) {
      const Copies& containers = in_world_[{Kind::object, put->container}];
      return {.room = last_seen_[put->container],
              .possible = containers.fewest > 0 ? Likelihood::surely : Likelihood::maybe};
    }
    if (const auto* equip = step.as<Equip>()) {
      const bool is_free = !dressed_.has(equip->slot);
      dressed_.set(equip->slot);
      return {.room = mob_room_, .possible = is_free ? mob_ : std::min(mob_, Likelihood::maybe)};
    }
    const auto* follower = step.as<LoadFollower>();
    return {mob_room_, follower != nullptr, follower ? follower->scope : Scope::world, mob_};
  }

  Likelihood load(const ResetLine& step, PrototypeId thing, Likelihood runs) {
    const Target target = target_of(step);
    if (target.possible == Likelihood::never || step.max() <= 0) return Likelihood::never;
    Copies& everywhere = in_world_[thing];
    Copies uncounted;
    Copies& here = target.loose ? in_rooms_[{thing, target.room}] : uncounted;

    const auto* object = step.as<LoadObject>();
    const int max_here = object && object->one_per_room ? 1 : INT32_MAX;
    const Copies& counted = target.scope == Scope::room ? here : everywhere;
    if (counted.fewest >= step.max() || here.fewest >= max_here) {
      const bool in_room = target.scope == Scope::room || counted.fewest < step.max();
      const StarvedLines starved_lines{&step, in_room ? here.fewest : everywhere.fewest, in_room};
      ++starved_.emplace(thing, starved_lines).first->second.lines;
      return Likelihood::never;
    }

    const bool has_room = counted.max < step.max() && here.max < max_here;
    const Likelihood result =
        std::min({runs, target.possible, has_room ? Likelihood::surely : Likelihood::maybe});
    everywhere.add(result);
    here.add(result);
    if (result == Likelihood::surely) certain_[target.room].push_back({thing, target.loose});
    if (thing.first == Kind::object) last_seen_[thing.second] = target.room;
    if (thing.first == Kind::mob && result == Likelihood::surely) dressed_ = {};
    if (step.as<LoadMob>()) {
      mob_ = result;
      mob_room_ = target.room;
    }
    return result;
  }

  /// What was certain to be in a room no longer is.
  void forget(Vnum room) {
    for (const auto& [thing, loose] : std::exchange(certain_[room], {})) {
      --in_world_[thing].fewest;
      if (loose) --in_rooms_[{thing, room}].fewest;
    }
    if (room == mob_room_) mob_ = std::min(mob_, Likelihood::maybe);
  }

  void report(PrototypeId thing, const StarvedLines& starved_lines) const {
    context_.report(
        codes::starved, starved_lines.first->location,
        fmt::format("this line loads nothing when the world starts: the {} has {} of {} by then{}",
                    starved_lines.in_room ? "room" : "world", starved_lines.copies,
                    context_.named(thing.first, thing.second),
                    and_others(starved_lines.lines, "line")),
        FieldHint{"max"});
  }

  const LintContext& context_;
  Map<PrototypeId, Copies> in_world_;
  Map<std::pair<PrototypeId, Vnum>, Copies> in_rooms_;
  Map<Vnum, std::vector<SureCopy>> certain_;  ///< By room.
  Map<Vnum, Vnum> last_seen_;                 ///< The room of each object's newest copy.

  // For the zone being reset.
  std::map<PrototypeId, StarvedLines> starved_;
  Likelihood mob_ = Likelihood::never;  ///< Whether the latest leader has been loaded.
  Vnum mob_room_ = no_vnum;
  Flags<Slot> dressed_;  ///< The slots of the current mob that may be full.
};

}  // namespace

void check_limits(const LintContext& context) {
  FirstReset reset(context);
  for (const std::vector<ResetLine>& zone : context.steps) reset.run(zone);
}

}  // namespace mudlark::tools::lint
