#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/survey.hpp"

// Lines that find their max used up when the world first resets. The resets are followed for all
// dice and all months at once, by keeping the fewest and the most copies that there can be.
namespace mudlark::tools::lint {
namespace {

using namespace reset;

enum class Odds : std::uint8_t { never, maybe, surely };

struct Copies {
  int fewest = 0;
  int most = 0;

  void add(Odds odds) {
    ++most;
    if (odds == Odds::surely) ++fewest;
  }
};

/// A copy that is surely in a room.
struct Certainty {
  Thing thing;
  bool loose = false;
};

/// The lines of one zone that are starved of one thing.
struct Famine {
  const Step* first = nullptr;
  int copies = 0;
  bool in_room = false;
  int lines = 0;
};

class FirstReset {
 public:
  explicit FirstReset(const Survey& survey) : survey_(survey) {}

  void run(const std::vector<Step>& steps) {
    famines_.clear();
    mob_ = Odds::never;
    mob_room_ = no_vnum;
    std::vector<Odds> results;
    results.reserve(steps.size());
    for (const Step& step : steps) {
      Odds runs = Odds::surely;
      if (step.command.dependent) runs = step.after ? results[*step.after] : Odds::never;
      if (step.chance) runs = std::min(runs, results[*step.chance]);
      results.push_back(runs == Odds::never ? runs : outcome(step, runs));
    }
    for (const auto& [thing, famine] : famines_) report(thing, famine);
  }

 private:
  /// Where a line loads, and how its copies are counted.
  struct Target {
    Vnum room = no_vnum;  ///< Where it ends up, perhaps carried or contained.
    bool loose = false;   ///< It stands or lies there by itself.
    Scope scope = Scope::world;
    Odds possible = Odds::surely;
  };

  Odds outcome(const Step& step, Odds runs) {
    const auto is_missing = [&](const Mention& named) {
      return survey_.extent == Extent::world && !survey_.lib.has(named.kind, named.vnum);
    };
    if (step.as<Broken>() || std::ranges::any_of(mentions(step.command.action), is_missing)) {
      return Odds::never;
    }
    if (const auto product = step.product())
      return load(step, {product->kind, product->vnum}, runs);
    if (const auto* chance = step.as<Chance>()) {
      if (chance->percent == 0) return Odds::never;
      return chance->percent == 100 ? runs : Odds::maybe;
    }
    if (const auto* purge = step.as<Purge>()) {
      forget(purge->room);
      return Odds::maybe;
    }
    if (const auto* remove = step.as<Remove>()) {
      if (in_rooms_[{{Kind::object, remove->object}, remove->room}].most > 0) forget(remove->room);
    }
    return step.as<InMonths>() ? Odds::maybe : runs;
  }

  Target target_of(const Step& step) {
    if (const auto* mob = step.as<LoadMob>()) return {mob->room, true, mob->scope};
    if (const auto* object = step.as<LoadObject>()) return {object->room, true, object->scope};
    if (const auto* put = step.as<Put>()) {
      const Copies& containers = in_world_[{Kind::object, put->container}];
      return {.room = last_seen_[put->container],
              .possible = containers.fewest > 0 ? Odds::surely : Odds::maybe};
    }
    if (const auto* equip = step.as<Equip>()) {
      const bool is_free = !dressed_.has(equip->slot);
      dressed_.set(equip->slot);
      return {.room = mob_room_, .possible = is_free ? mob_ : std::min(mob_, Odds::maybe)};
    }
    const auto* follower = step.as<LoadFollower>();
    return {mob_room_, follower != nullptr, follower ? follower->scope : Scope::world, mob_};
  }

  Odds load(const Step& step, Thing thing, Odds runs) {
    const Target target = target_of(step);
    if (target.possible == Odds::never || step.most() <= 0) return Odds::never;
    Copies& everywhere = in_world_[thing];
    Copies uncounted;
    Copies& here = target.loose ? in_rooms_[{thing, target.room}] : uncounted;

    const auto* object = step.as<LoadObject>();
    const int most_here = object && object->one_per_room ? 1 : INT32_MAX;
    const Copies& counted = target.scope == Scope::room ? here : everywhere;
    if (counted.fewest >= step.most() || here.fewest >= most_here) {
      const bool in_room = target.scope == Scope::room || counted.fewest < step.most();
      const Famine famine{&step, in_room ? here.fewest : everywhere.fewest, in_room};
      ++famines_.emplace(thing, famine).first->second.lines;
      return Odds::never;
    }

    const bool has_room = counted.most < step.most() && here.most < most_here;
    const Odds result = std::min({runs, target.possible, has_room ? Odds::surely : Odds::maybe});
    everywhere.add(result);
    here.add(result);
    if (result == Odds::surely) certain_[target.room].push_back({thing, target.loose});
    if (thing.first == Kind::object) last_seen_[thing.second] = target.room;
    if (thing.first == Kind::mob && result == Odds::surely) dressed_ = {};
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
    if (room == mob_room_) mob_ = std::min(mob_, Odds::maybe);
  }

  void report(Thing thing, const Famine& famine) const {
    survey_.report(
        codes::starved, famine.first->place,
        fmt::format("this line loads nothing when the world starts: the {} has {} of {} by then{}",
                    famine.in_room ? "room" : "world", famine.copies,
                    survey_.named(thing.first, thing.second), and_others(famine.lines, "line")),
        Clue{.field = 3});
  }

  const Survey& survey_;
  Map<Thing, Copies> in_world_;
  Map<std::pair<Thing, Vnum>, Copies> in_rooms_;
  Map<Vnum, std::vector<Certainty>> certain_;  ///< By room.
  Map<Vnum, Vnum> last_seen_;                  ///< The room of each object's newest copy.

  // For the zone being reset.
  std::map<Thing, Famine> famines_;
  Odds mob_ = Odds::never;  ///< Whether the latest leader has been loaded.
  Vnum mob_room_ = no_vnum;
  Flags<Slot> dressed_;  ///< The slots of the current mob that may be full.
};

}  // namespace

void check_limits(const Survey& survey) {
  FirstReset reset(survey);
  for (const std::vector<Step>& zone : survey.steps) reset.run(zone);
}

}  // namespace mudlark::tools::lint
