#include "arena/rules/recruits.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mudlark::arena {
namespace {

constexpr std::size_t recruits_a_day = 3;
constexpr int rawest_points = 24;
constexpr int highest_potential = 36;

// clang-format off
constexpr auto recruit_names = std::to_array<std::pair<std::string_view, Gender>>({
  {"Alba", Gender::female}, {"Bram", Gender::male}, {"Cinna", Gender::neither},
  {"Dorcas", Gender::female}, {"Ebbo", Gender::male}, {"Fulvia", Gender::female},
  {"Grist", Gender::male}, {"Hesper", Gender::neither}, {"Ilse", Gender::female},
  {"Jory", Gender::male}, {"Kestrel", Gender::neither}, {"Livia", Gender::female},
  {"Mungo", Gender::male}, {"Nerys", Gender::female}, {"Osk", Gender::male},
  {"Perpetua", Gender::female}, {"Quince", Gender::neither}, {"Rufo", Gender::male},
  {"Sabra", Gender::female}, {"Tansy", Gender::female}, {"Ulf", Gender::male},
  {"Vesta", Gender::female}, {"Wystan", Gender::male}, {"Yarrow", Gender::neither},
  {"Zeno", Gender::male}, {"Burdock", Gender::male}, {"Clemency", Gender::female},
  {"Drusus", Gender::male}, {"Marl", Gender::neither}, {"Petra", Gender::female},
  {"Scaeva", Gender::male}, {"Thistle", Gender::neither}});
constexpr auto recruit_pasts = std::to_array<std::string_view>({
  "a lapsed beekeeper",
  "a ferryman who lost the ferry",
  "a tax collector, looking for a safer line",
  "the last of eleven children, and quick at table",
  "a bell-ringer who cannot hear you",
  "a sculptor's model, tired of keeping still",
  "a goose-herd who has seen things",
  "an understudy to a strongman",
  "a midwife, and not easily shocked",
  "a poet, according to the poet",
  "a stonemason, mostly of headstones",
  "a wet nurse to a senator's bears",
  "a sailor, a long way from any excuse",
  "a bride's cousin, still here since the wedding",
  "a rat-catcher with ambitions",
  "a schoolteacher who wants some peace",
  "a laundry hand with forearms like hams",
  "an oracle who says it will be fine",
  "a miller's apprentice, dusty and resentful",
  "a hermit who misses the company",
  "a furniture mover from a town of stairs",
  "a pie-seller who was robbed once too often",
  "an heir, pending the lawsuit",
  "a door-keeper from the better sort of baths"});
// clang-format on

/// Everyone is good at something.
Build random_build(int points, Dice& dice) {
  Build build{{3, 3, 3, 3, 3}};
  const std::size_t gift = dice.index(build.stats.size());
  while (build.points() < points) {
    int& stat = build.stats.at(dice.one_in(4) ? gift : dice.index(build.stats.size()));
    stat = std::min(stat + 1, highest_stat);
  }
  return build;
}

}  // namespace

std::vector<StableFighter> recruits_for(std::int64_t noble_number, Day day) {
  Dice dice(static_cast<std::uint64_t>(noble_number) << 32U | static_cast<std::uint64_t>(day));
  auto names = recruit_names;
  auto pasts = recruit_pasts;
  dice.shuffle(names);
  dice.shuffle(pasts);
  std::vector<StableFighter> recruits;
  for (std::size_t i = 0; i < recruits_a_day; ++i) {
    const int points = dice.between(rawest_points, points_in_a_build);
    recruits.push_back({.name = std::string(names.at(i).first),
                        .past = std::string(pasts.at(i)),
                        .gender = names.at(i).second,
                        .build = random_build(points, dice),
                        .potential = std::min(points + dice.between(3, 10), highest_potential)});
  }
  return recruits;
}

int signing_fee(const StableFighter& recruit) {
  return 10 * (recruit.build.points() + recruit.potential - 2 * rawest_points);
}

int drill_fee(const StableFighter& fighter) {
  return 20 + 10 * (fighter.build.points() - rawest_points);
}

}  // namespace mudlark::arena
