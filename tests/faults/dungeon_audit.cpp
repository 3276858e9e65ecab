#include "faults/dungeon_audit.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/modes/active_run.hpp"

namespace mudlark::test {
namespace {

using dungeon::Building;
using dungeon::Item;

/// What docs/dungeon.md allows a crash to lose.
constexpr Duration most_lost = 1s;
constexpr std::string_view heirloom = "Heirloom";

/// Calls `visit(place, item)` for everything in a run.
template <class Visit>
void each_thing(const dungeon::Run& run, Visit visit) {
  for (const Item& item : run.hero.pack) visit("pack", item);
  for (const std::optional<Item>& item : run.hero.worn.all) {
    if (item) visit("worn", *item);
  }
  for (const auto& [at, find] : run.level.floor_items) visit("floor", find.item);
  for (const Item& item : run.apartment.things) visit("cupboard", item);
  for (const dungeon::Sale& sale : run.sold) visit("counter", sale.item);
  for (const Item& item : run.stock[Building::black_market]) visit("shelf", item);
}

}  // namespace

void DungeonAudit::count(const dungeon::Dungeon& dungeon, Instant now) {
  for (const auto& [account, active] : dungeon.shared.active_runs) {
    const dungeon::Run& run = active->run();
    State state{.since = now, .things = "no run"};
    if (run.stage == dungeon::Run::Stage::play) {
      state.things = fmt::format("${}, ${} saved", run.hero.cash, run.bank.savings);
      std::map<std::string, int> numbers;
      each_thing(run, [&](std::string_view place, const Item& item) {
        state.things += fmt::format("; {}: {} {}", place, item.number, item.name);
        numbers[item.name] += item.number;
        if (item.name.ends_with(heirloom) && numbers[item.name] > 1)
          state.doubled.push_back(item.name);
      });
    }
    std::vector<State>& states = states_[account];
    if (states.empty() || states.back().things != state.things) states.push_back(std::move(state));
  }
}

std::string DungeonAudit::faults_in(const DungeonAudit& restarted) const {
  std::string faults;
  for (const auto& [account, states] : states_) {
    const State& found = restarted.states_.at(account).front();
    auto oldest = states.begin();
    while (oldest + 1 != states.end() && oldest[1].since + most_lost <= last_idle_) ++oldest;
    if (std::ranges::find(oldest, states.end(), found.things, &State::things) == states.end())
      faults += fmt::format("\n{}'s things are not as they were at or after\n  `{}`, but\n  `{}`",
                            account, oldest->things, found.things);
    if (!found.doubled.empty())
      faults += fmt::format("\n{} has more than one {}.", account, join(found.doubled, ", "));
  }
  return faults;
}

void DungeonAudit::tally(const DungeonAudit& restarted, EventCounts& tally) const {
  const std::vector<State>& states = states_.at(std::string(shopper));
  const std::string& found = restarted.states_.at(std::string(shopper)).front().things;
  tally["changes to the shopper's things"] += static_cast<int>(states.size()) - 1;
  tally["crashes that undid the shopper's last moves"] += found != states.back().things;
  for (const char* place : {"worn", "floor", "cupboard", "counter", "shelf"})
    tally[fmt::format("restarts that found an heirloom: {}", place)] +=
        found.find(fmt::format("{}: 1 Old ", place)) != std::string::npos;
}

dungeon::Run shoppers_run(const dungeon::Data& data) {
  using namespace dungeon;
  dungeon::Run run(data, std::string(shopper), 1);
  begin(run);
  for (const char* key : {"a", "f", "a", "*", ":"}) press(run, key);
  // The room is too small for anyone to join her, so she outlives the deadly townsfolk.
  run.level = Level(9, 9);
  run.at = {4, 4};
  run.level[run.at].become(Ground::floor);
  run.level[{5, 4}].become(Ground::entrance, static_cast<int>(Building::black_market));
  run.level[{3, 4}].become(Ground::entrance, static_cast<int>(Building::offices));
  run.stock = {};
  run.apartment.paid_until = 99;
  run.hero.cash = 1'000'000;
  run.hero.pack.clear();
  run.hero.worn = {};
  for (const auto& [kind, tval] : {std::pair{"Hat", Tval::headgear},
                                   {"Cape", Tval::cloak},
                                   {"Boot", Tval::boots},
                                   {"Mitten", Tval::gloves},
                                   {"Lid", Tval::shield}}) {
    add_to(run, run.hero.pack,
           {{.name = fmt::format("Old {} {}", kind, heirloom),
             .tval = tval,
             .cost = 50,
             .number = 1}});
  }
  return run;
}

std::vector<std::string> shoppers_keys(const dungeon::Run& run, Dice& dice) {
  using Keys = std::vector<std::string>;
  if (run.stage == dungeon::Run::Stage::creation) return {"a", "f", "a", "*", "enter"};
  if (run.is_over()) return {"enter"};
  const auto letter = [&] { return std::string(1, dice.pick(std::string_view("aabcd"))); };
  Keys keys(run.dialogues.size(), "escape");
  const Keys errand = dice.pick(std::vector<Keys>{{"right", "-", letter()},
                                                  {"right", "-", letter(), letter(), "="},
                                                  {"right", letter(), letter()},
                                                  {"right", "a", "="},
                                                  {"left", "e", "-", letter()},
                                                  {"left", "e", letter(), letter()},
                                                  {"i", letter(), "w"},
                                                  {"e", "a", "t"},
                                                  {"i", "a", "d"},
                                                  {"g"}});
  keys.insert(keys.end(), errand.begin(), errand.end());
  return keys;
}

}  // namespace mudlark::test
