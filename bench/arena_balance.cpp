// Finds the hundred best combinations of build, style and kit at equal cost under the arena's full
// rules, and has them all fight each other. Exits with 1 if any averages over 65%.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "arena/rules/foes.hpp"
#include "base/flags.hpp"

namespace {

using namespace mudlark;
using namespace mudlark::arena;

constexpr int budget = 300;

struct Entry {
  Build build;
  Kit kit;
  Stance stance;
  double score = 0;

  Fighter fighter() const { return {build, kit, stance}; }
};

std::vector<Entry> every_combination() {
  std::vector<Kit> kits;
  for (const Gear& weapon : stock) {
    for (const Gear& off_hand : stock) {
      for (const Gear& armour : stock) {
        const Kit kit = Kit().with(armour).with(off_hand).with(weapon);
        const bool as_named =
            kit.weapon == &weapon && kit.off_hand == &off_hand && kit.armour == &armour;
        if (as_named && kit.total(&Gear::price) == budget) kits.push_back(kit);
      }
    }
  }
  std::vector<Entry> all;
  for (const Build& build : legal_builds()) {
    for (const Kit& kit : kits) {
      for (const Stance stance : enumerators<Stance, stances.size()>())
        all.push_back({build, kit, stance});
    }
  }
  return all;
}

bool beats(const Fighter& one, Fighter other, Dice& dice) {
  other.side = 1;
  return Melee({one, other}, std::nullopt, dice).fight_out() == 0;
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
        entry.score += beats(entry.fighter(), dice.pick(field).fighter(), dice) ? 1 : 0;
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
        (beats(one->fighter(), other->fighter(), dice) ? one : other)->score += share;
    }
  }
  sort_best_first(entries);
}

void print(const std::vector<Entry>& entries) {
  std::map<std::string_view, int> uses;
  for (const Entry& entry : entries) {
    const Kit& kit = entry.kit;
    const std::string_view stance = stance_names.at(ordinal(entry.stance));
    for (const auto name : {stance, kit.weapon->name, kit.off_hand->name, kit.armour->name})
      ++uses[name];
    if (&entry - entries.data() < 5 || &entry == &entries.back()) {
      fmt::print("{:.1f}%  {} {}: {}, {}, {}\n", 100 * entry.score, entry.build.text(), stance,
                 kit.weapon->name, kit.off_hand->name, kit.armour->name);
    }
  }
  for (const auto& [name, count] : uses) fmt::print("{} {}; ", name, count);
}

/// How the house's foes fare against an even build that never changes its style.
void print_card(Dice& dice) {
  const Kit bought{gear_named("sword"), gear_named("buckler"), gear_named("leather")};
  const Kit tempered{bought.weapon, bought.off_hand, gear_named("mail"), Kit::finest_temper};
  const Build even{{6, 6, 6, 6, 6}};
  fmt::print("\n\n{:<20}{:>8}{:>8}{:>8}\n", "Wins against", "new", "kitted", "veteran");
  for (const auto foes : {beasts(), convicts(), champions()}) {
    for (const Foe& foe : foes) {
      fmt::print("{:<20}", foe.name);
      for (const Fighter& player :
           {Fighter{even}, Fighter{even, bought}, Fighter{{{7, 8, 7, 6, 7}}, tempered}}) {
        int wins = 0;
        for (int i = 0; i < 2000; ++i) wins += beats(player, foe.fighter(), dice) ? 1 : 0;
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
  print(best);
  print_card(dice);
  return best.front().score <= 0.65 ? 0 : 1;
}
