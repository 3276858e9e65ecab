#include "arena/actions/daily_card.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

/// So that a card holds up nobody's command for long.
constexpr std::size_t stables_in_a_turn = 4;
constexpr int percent_healed_in_a_night = 60;
constexpr int cards_missed_when_felled = 3;
constexpr int percent_spared_when_reckless = 75;
constexpr std::array<Coins, 3> season_prizes{600, 300, 150};

std::string manner_of_win(const CardResult& result, int life) {
  if (result.seconds >= max_seconds) return "on the referee's time";
  if (4 * result.wounds < life) return "with hardly a scratch";
  return 3 * result.wounds > 2 * life ? "by a whisker"
                                      : fmt::format("in {}", counted(result.seconds, "second"));
}

/// One fighter's part in a card.
struct FixtureResult {
  std::string news;
  Coins purse = 0;
  int points = 0;
  bool is_fatal = false;
};

FixtureResult fight_fixture(StableFighter& fighter, Dice& dice) {
  if (fighter.cards_to_miss > 0)
    return {--fighter.cards_to_miss > 0 ? "is still in plaster."
                                        : "is out of plaster, and itching."};
  if (fighter.ambition == Ambition::rest) return {"rested, as ordered."};

  const Npc& foe = fighter.foe(fighter.ambition);
  const CardResult result = fight_unwatched(fighter.fighter(), foe, dice);
  fighter.wounds = result.wounds;
  ++(result.is_win ? fighter.wins : fighter.losses);
  if (result.is_win) {
    const int points = fighter.points_for(fighter.ambition);
    return {fmt::format("beat {} {}: {} and {}.", foe.name,
                        manner_of_win(result, full_life(fighter.build)), counted(foe.prize, "coin"),
                        counted(points, "point")),
            foe.prize, points};
  }
  if (!result.was_felled)
    return {fmt::format("lost to {} after {}.", foe.name, counted(result.seconds, "second"))};
  if (fighter.nerve < StableFighter::safe_nerve && !dice.percent(percent_spared_when_reckless))
    return {.news = fmt::format("fought on as ordered, and was killed by {}.", foe.name),
            .is_fatal = true};
  fighter.cards_to_miss = cards_missed_when_felled;
  return {fmt::format("was cut down by {}, and will miss {} cards.", foe.name,
                      cards_missed_when_felled)};
}

void fight_card(World& world, const Character& noble) {
  Stable stable = noble.stable;
  const int season = world.league.season().number;
  stable.points = stable.points_in(season);
  stable.season = season;
  stable.last_card = world.today();
  stable.report.clear();
  std::vector<std::string> retiring;
  for (auto fighter = stable.fighters.begin(); fighter != stable.fighters.end();) {
    const FixtureResult result = fight_fixture(*fighter, world.dice());
    stable.report.push_back(fmt::format("{} {}", fighter->name, result.news));
    stable.points += result.points;
    edit(noble)->purse += result.purse;
    fighter->wounds =
        std::max(fighter->wounds - full_life(fighter->build) * percent_healed_in_a_night / 100, 0);
    fighter->foes = draw_foes(fighter->fighter(), world.dice());
    if (!result.is_fatal && fighter->bouts_left() == 0) {
      retiring.push_back(fighter->name);
      stable.report.push_back(fmt::format("{} retires with {}, to keep a tavern and exaggerate.",
                                          fighter->name, counted(fighter->wins, "win")));
    }
    fighter = result.is_fatal ? stable.fighters.erase(fighter) : fighter + 1;
  }
  edit(noble)->stable = std::move(stable);
  for (const std::string& name : retiring) remove_from_stable(noble, name);

  const bool is_last = world.today() == day_of(noble.last_played) + cards_unattended;
  world.inform(noble,
               fmt::format("The day's card. {}{}", join(noble.stable.report, " "),
                           is_last ? " Your stable now stands idle until you look in." : ""),
               style::notice);
}

int house_stable_points(const HouseStable& stable, Dice& dice) {
  int points = 0;
  for (const std::string_view keyword : split_words(stable.fighters)) {
    const Npc& own = npc_named(keyword);
    const Npc& foe = npc_named(draw_foes(own.fighter(), dice).at(ordinal(Ambition::even)));
    if (fight_unwatched(own.fighter(), foe, dice).is_win)
      points += season_points(foe, Ambition::even);
  }
  return points;
}

void begin_season(World& world, std::vector<Honour> honours) {
  world.league.put({.number = world.league.season().number + 1,
                    .last_day = world.today() + Season::days,
                    .last_card = world.today(),
                    .honours = std::move(honours)});
}

void close_season(World& world) {
  const Season& season = world.league.season();
  const std::vector<Placing> table = world.league.table();
  for (std::size_t place = 0; place < season_prizes.size(); ++place) {
    const auto& [name, noble, points] = table.at(place);
    if (!noble || points == 0) continue;
    edit(*noble)->purse += season_prizes.at(place);
    if (place == 0) ++edit(*noble)->stable.titles;
    constexpr std::array ordinals{"first", "second", "third"};
    world.inform(
        *noble,
        fmt::format("Your stable ends season {} in {} place, which pays {}.", season.number,
                    ordinals.at(place), counted(season_prizes.at(place), "coin")),
        style::good);
  }
  world.announce(fmt::format("Season {} goes to {}, with {}!", season.number, table[0].stable,
                             counted(table[0].points, "point")));
  std::vector<Honour> honours = season.honours;
  honours.insert(honours.begin(), {season.number, table[0].stable, table[0].points});
  honours.resize(std::min(honours.size(), Season::max_honours));
  begin_season(world, std::move(honours));
}

/// Fights the next part of the day's card, and returns whether any is left.
bool fight_some_of_card(World& world) {
  Season season = world.league.season();
  if (season.number == 0 || season.last_card >= world.today()) return false;
  std::size_t fought = 0;
  for (const Character* noble : world.characters.all()) {
    const bool is_idle = world.today() > day_of(noble->last_played) + cards_unattended;
    if (noble->stable.fighters.empty() || noble->stable.last_card >= world.today() || is_idle)
      continue;
    fight_card(world, *noble);
    if (++fought == stables_in_a_turn) return true;
  }
  for (std::size_t i = 0; i < house_stables.size(); ++i)
    season.house_points.at(i) += house_stable_points(house_stables.at(i), world.dice());
  season.last_card = world.today();
  world.league.put(std::move(season));
  if (world.today() >= world.league.season().last_day) close_season(world);
  return false;
}

}  // namespace

DailyCard::DailyCard(World& world) : world_(world), alarm_(world.hub.timers, world.hub.undo) {
  if (!world.is_classic()) alarm_.set({}, [this] { ring(); });
}

void DailyCard::ring() {
  const bool is_unfinished = fight_some_of_card(world_);
  alarm_.set(is_unfinished ? Duration(5ms) : next_card_at(world_) - world_.now(),
             [this] { ring(); });
}

Instant next_card_at(const World& world) { return Instant(std::chrono::days(world.today() + 1)); }

void add_to_stable(World& world, const Character& noble, StableFighter fighter) {
  if (world.league.season().number == 0) begin_season(world, {});
  fighter.foes = draw_foes(fighter.fighter(), world.dice());
  edit(noble)->stable.fighters.push_back(std::move(fighter));
}

Coins remove_from_stable(const Character& noble, const std::string& name) {
  const Coins fetched = noble.stable.find(name)->equipment.total(&Gear::price) / 2;
  edit(noble)->purse += fetched;
  std::erase_if(edit(noble)->stable.fighters,
                [&](const StableFighter& one) { return one.name == name; });
  return fetched;
}

}  // namespace mudlark::arena
