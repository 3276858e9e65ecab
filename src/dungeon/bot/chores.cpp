#include "dungeon/bot/chores.hpp"

#include "dungeon/bot/rating.hpp"
#include "dungeon/bot/supplies.hpp"

namespace mudlark::dungeon {
namespace {

constexpr double min_gain_worth_changing_for = 0.004;
constexpr int load_kept_free = 60;
constexpr int slots_kept_free = 4;

/// The position in the pack of what scores highest, if anything scores above nothing.
template <class Score>
std::optional<std::size_t> best_in_pack(const Supplies& supplies, Score score) {
  std::optional<std::size_t> best;
  double highest = 0;
  for (std::size_t i = 0; i < supplies.pack.size(); ++i) {
    if (const double scored = score(i); scored > highest) {
      best = i;
      highest = scored;
    }
  }
  return best;
}

/// A guess at its price, which only a store would tell.
double likely_worth(const SeenItem& item) {
  if (item.is_second_hand || item.traits.has(Trait::cursed)) return 1;
  const int pluses = std::max(item.to_hit + item.to_damage + item.to_ac, 0);
  switch (item.tval) {
    case Tval::ring:
    case Tval::amulet:
    case Tval::device:
    case Tval::ray_gun:
      return 500;
    case Tval::computer:
      return 400;
    case Tval::potion:
    case Tval::second_potion:
      return item.is_kind_known ? 60 : 600;
    case Tval::floppy:
    case Tval::second_floppy:
      return item.is_kind_known ? 40 : 200;
    default:
      break;
  }
  if (!item.slot || item.slot == Slot::light)
    return item.first_skill > 0 ? 25 * item.first_skill : 2;
  return 20 + 25 * item.ac + 5 * item.dice.count * item.dice.sides +
         (item.is_fully_known ? 100 * pluses + (item.traits.empty() ? 0 : 1000) : 150);
}

std::optional<Plan> put_on_the_best(const Observer& seen, const Sheet& sheet,
                                    const Supplies& supplies) {
  const CombatStats stats(sheet, supplies.gear);
  const auto upgrade = [&](std::size_t i) {
    return upgrade_from(stats, supplies.gear, supplies.pack[i]);
  };
  const auto best = best_in_pack(
      supplies, [&](std::size_t i) { return upgrade(i).gain - min_gain_worth_changing_for; });
  if (!best) return std::nullopt;
  Plan plan = Plan::with_item(seen, *best, "Wear");
  if (supplies.pack[*best].tval == Tval::ring)
    plan.choices.emplace_back(upgrade(*best).slot == Slot::left_ring ? "left hand" : "right hand");
  return plan;
}

/// Armour can turn into a burden, if the strength to carry it is lost.
std::optional<Plan> shed_a_burden(const Sheet& sheet, const Supplies& supplies) {
  if (sheet.spare_slots == 0) return std::nullopt;
  if (supplies.gear[Slot::spare]) return Plan::command("remove", {"spare weapon"});
  const CombatStats stats(sheet, supplies.gear);
  for (const auto& [slot, name] : {std::pair{Slot::body, "body"}, {Slot::shield, "shield"}}) {
    const std::optional<SeenItem>& worn = supplies.gear[slot];
    if (worn && !worn->traits.has(Trait::cursed) && stats.with(worn, {}).rating() > stats.rating())
      return Plan::command("remove", {name});
  }
  return std::nullopt;
}

std::optional<Plan> identify_the_likeliest(const Observer& seen, const Supplies& supplies) {
  const auto best = best_in_pack(supplies, [&](std::size_t i) {
    const SeenItem& item = supplies.pack[i];
    const bool is_light_gear = item.slot && item.weight <= 30;
    return item.is_fully_known ? 0 : likely_worth(item) * (is_light_gear ? 3 : 1) - 100;
  });
  std::optional<Means> means = best ? supplies.means_to(Purpose::identify) : std::nullopt;
  if (!means) return std::nullopt;
  means->plan.choices.push_back(seen.name_in_pack(*best));
  return means->plan;
}

std::optional<Plan> drop_the_least_use(const Observer& seen, const Sheet& sheet,
                                       const Supplies& supplies) {
  const bool is_heavy = sheet.spare_load < load_kept_free;
  const bool is_laden = sheet.spare_load < load_kept_free / 3 || sheet.spare_slots < 2;
  // In town it can be sold instead.
  if ((sheet.depth == 0 && !is_laden) || (!is_heavy && sheet.spare_slots >= slots_kept_free))
    return std::nullopt;
  auto worst = best_in_pack(supplies, [&](std::size_t i) {
    const SeenItem& item = supplies.pack[i];
    return supplies.is_kept(i) ? 0
                               : (is_heavy ? item.weight : 1.0 / item.number) / likely_worth(item);
  });
  // With no room even for food, supplies must go too: the heaviest, but books last.
  if (!worst && is_laden)
    worst = best_in_pack(supplies, [&](std::size_t i) {
      const SeenItem& item = supplies.pack[i];
      if (item.tval == Tval::food || item.tval == Tval::light) return 0;
      return item.first_skill > 0 ? 1 : 1 + item.weight * item.number;
    });
  return worst ? std::optional(Plan::with_item(seen, *worst, "Drop")) : std::nullopt;
}

std::optional<Plan> restore_a_stat(const Observer& seen, const Sheet& sheet,
                                   const Supplies& supplies) {
  constexpr EnumArray<Stat, std::string_view, 6> cures{
      {"restore STR", "restore INT", "restore WIS", "restore DEX", "restore CON", "restore CHR"}};
  for (const Stat stat : sheet.drained.members()) {
    const auto potion = best_in_pack(supplies, [&](std::size_t i) {
      const SeenItem& item = supplies.pack[i];
      return item.tval == Tval::potion && std::ranges::count(item.effects, cures[stat]) > 0;
    });
    if (potion && !sheet.needs_hospital) return Plan::with_item(seen, *potion, "Drink");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Plan> next_chore(const Observer& seen, const Sheet& sheet) {
  const Supplies supplies(seen, sheet);
  const auto use = [&](Purpose purpose) -> std::optional<Plan> {
    const std::optional<Means> means = supplies.means_to(purpose);
    return means ? std::optional(means->plan) : std::nullopt;
  };
  if (auto plan = sheet.has_light ? std::nullopt : use(Purpose::light)) return plan;
  if (auto plan = sheet.is_hungry ? use(Purpose::food) : std::nullopt) return plan;
  if (seen.can_study()) return Plan::command("study");
  if (auto plan = put_on_the_best(seen, sheet, supplies)) return plan;
  if (auto plan = shed_a_burden(sheet, supplies)) return plan;
  if (auto plan = restore_a_stat(seen, sheet, supplies)) return plan;
  for (const Purpose purpose :
       {Purpose::improve, Purpose::weapon_damage, Purpose::weapon_accuracy, Purpose::armour}) {
    if (auto plan = use(purpose)) return plan;
  }
  if (auto plan = identify_the_likeliest(seen, supplies)) return plan;
  return drop_the_least_use(seen, sheet, supplies);
}

}  // namespace mudlark::dungeon
