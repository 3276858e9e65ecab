// Finds the hundred best combinations of build, style and kit at equal cost under the arena's full
// rules, and has them all fight each other. Then it has each fight a twin who ignores
// signals. Exits with 1 if a goal of docs/arena.md is missed.

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/core.h>

#include "arena/rules/npcs.hpp"
#include "base/flags.hpp"

namespace {

using namespace mudlark;
using namespace mudlark::arena;

constexpr int budget = 300;
constexpr int reflexes = 50;

struct Entry {
  Build build;
  Equipment equipment;
  Stance stance;
  double score = 0;

  Fighter fighter() const {
    return {.build = build, .equipment = equipment, .stance = stance, .reflexes = reflexes};
  }
};

std::vector<Entry> every_combination() {
  std::vector<Equipment> kits;
  for (const Gear& weapon : armoury_stock) {
    for (const Gear& off_hand : armoury_stock) {
      for (const Gear& armour : armoury_stock) {
        const Equipment equipment = Equipment().with(armour).with(off_hand).with(weapon);
        const bool as_named = equipment.weapon == &weapon && equipment.off_hand == &off_hand &&
                              equipment.armour == &armour;
        if (as_named && equipment.total(&Gear::price) == budget) kits.push_back(equipment);
      }
    }
  }
  std::vector<Entry> all;
  for (const Build& build : legal_builds()) {
    for (const Equipment& equipment : kits) {
      for (const Stance stance : enumerators<Stance, stances.size()>())
        all.push_back({build, equipment, stance});
    }
  }
  return all;
}

void sort_best_first(std::vector<Entry>& entries) {
  std::ranges::stable_sort(entries, std::greater(), &Entry::score);
}

/// Each heat measures the survivors more finely against the whole field.
std::vector<Entry> best_hundred(const std::vector<Entry>& field, Dice& dice) {
  std::vector<Entry> left = field;
  int fought = 0;
  for (const auto& [fights, kept] :
       {std::pair{20, 120'000U}, {60, 25'000U}, {250, 4'000U}, {1'500, 600U}, {8'000, 100U}}) {
    for (Entry& entry : left) {
      for (int i = 0; i < fights; ++i)
        entry.score += wins_trial(entry.fighter(), dice.pick(field).fighter(), dice) ? 1 : 0;
    }
    sort_best_first(left);
    left.resize(kept);
    fought += fights;
  }
  fmt::print("{} combinations; against them all, the hundred best win {:.1f}% to {:.1f}%\n",
             field.size(), 100 * left.back().score / fought, 100 * left.front().score / fought);
  return left;
}

void round_robin(std::vector<Entry>& entries, Dice& dice) {
  constexpr int fights = 400;
  const double share = 1.0 / (fights * static_cast<double>(entries.size() - 1));
  for (Entry& entry : entries) entry.score = 0;
  for (auto one = entries.begin(); one != entries.end(); ++one) {
    for (auto other = entries.begin(); other != one; ++other) {
      for (int i = 0; i < fights; ++i)
        (wins_trial(one->fighter(), other->fighter(), dice) ? one : other)->score += share;
    }
  }
  sort_best_first(entries);
}

/// Returns how many have the most used style, weapon, off hand or armour.
int print(const std::vector<Entry>& entries) {
  std::map<std::string_view, int> uses;
  for (const Entry& entry : entries) {
    const Equipment& equipment = entry.equipment;
    const std::string_view stance = stance_names.at(ordinal(entry.stance));
    for (const auto name :
         {stance, equipment.weapon->name, equipment.off_hand->name, equipment.armour->name})
      ++uses[name];
    if (&entry - entries.data() < 5 || &entry == &entries.back()) {
      fmt::print("{:.1f}%  {} {}: {}, {}, {}\n", 100 * entry.score, entry.build.text(), stance,
                 equipment.weapon->name, equipment.off_hand->name, equipment.armour->name);
    }
  }
  for (const auto& [name, count] : uses) fmt::print("{} {}; ", name, count);
  uses.erase("bare arm");  // It only means a weapon for two hands.
  return std::ranges::max(uses | std::views::values);
}

/// The lowest share of fights that any wins by answering every signal, against a twin who answers
/// none.
double least_gain_from_answers(const std::vector<Entry>& entries, Dice& dice) {
  constexpr int fights = 2000;
  int fewest = fights;
  for (const Entry& entry : entries) {
    Fighter keen = entry.fighter();
    Fighter deaf = keen;
    keen.reflexes = 100;
    deaf.reflexes = 0;
    int wins = 0;
    for (int i = 0; i < fights; ++i) wins += wins_trial(keen, deaf, dice) ? 1 : 0;
    fewest = std::min(fewest, wins);
  }
  return static_cast<double>(fewest) / fights;
}

/// How the house's foes fare against an even build that never changes its style.
void print_card(Dice& dice) {
  const Equipment bought{gear_named("sword"), gear_named("buckler"), gear_named("leather")};
  const Equipment tempered{bought.weapon, bought.off_hand, gear_named("mail"),
                           Equipment::max_temper};
  const Build even{{6, 6, 6, 6, 6}};
  fmt::print("\n\n{:<20}{:>8}{:>8}{:>8}\n", "Wins against", "new", "kitted", "veteran");
  for (const auto npcs : {beasts(), convicts(), champions()}) {
    for (const Npc& npc : npcs) {
      fmt::print("{:<20}", npc.name);
      for (Fighter player :
           {Fighter{even}, Fighter{even, bought}, Fighter{{{7, 8, 7, 6, 7}}, tempered}}) {
        player.reflexes = reflexes;
        int wins = 0;
        for (int i = 0; i < 2000; ++i) wins += wins_trial(player, npc.fighter(), dice) ? 1 : 0;
        fmt::print("{:>7}%", wins / 20);
      }
      fmt::print("\n");
    }
  }
}

}  // namespace

int main() {
  Dice dice(1);
  std::vector<Entry> best = best_hundred(every_combination(), dice);
  round_robin(best, dice);
  const int most_used = print(best);
  const double answering = least_gain_from_answers(best, dice);
  fmt::print("\nAnswering signals wins at least {:.1f}% against a twin", 100 * answering);
  print_card(dice);
  return best.front().score <= 0.6 && most_used <= 50 && answering >= 2.0 / 3 ? 0 : 1;
}
