#include "dungeon/bot/shopper.hpp"

#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Money kept_for_the_hotel = 80;
constexpr Money mud_bath_price = 500;
constexpr int load_left_for_finds = 40;
/// Lessons take hours, and the Boss will not wait for ever.
constexpr int last_day_for_lessons = 70;

/// The first sum of dollars in some words.
Money price_in(std::string_view words) {
  words.remove_prefix(std::min(words.find('$'), words.size()));
  return words.empty() ? 0 : parse_with_commas(take_word(words).substr(1)).value_or(0);
}

/// Stats pay off in steps, so a lesson is worth its share of the best step within reach.
double gain_from_lesson(const CombatStats& stats, std::string_view label) {
  struct Subject {
    std::string_view name;
    int CombatStats::* figure;
    int step;
  };
  constexpr auto subjects = std::to_array<Subject>({{"Strength", &CombatStats::strength, 1},
                                                    {"Dexterity", &CombatStats::dexterity, 1},
                                                    {"Constitution", &CombatStats::constitution, 1},
                                                    {"Wisdom", &CombatStats::wisdom, 1},
                                                    {"Melee", &CombatStats::melee, 8},
                                                    {"Saving throw", &CombatStats::save, 8},
                                                    {"Health", &CombatStats::health, 3}});
  double best = 0;
  for (const Subject& subject : subjects) {
    if (!label.starts_with(subject.name)) continue;
    CombatStats trained = stats;
    for (int lessons = 1; lessons <= 5; ++lessons) {
      trained.*subject.figure += subject.step;
      best = std::max(best, (trained.rating() - stats.rating()) / lessons);
    }
  }
  return best;
}

/// The better the plus, the likelier a disk is to leave it as it was.
double gain_from_enchanting(const CombatStats& stats, int CombatStats::* figure, int plus) {
  CombatStats better = stats;
  ++(better.*figure);
  return (better.rating() - stats.rating()) * std::max(12 - plus, 0) / 12;
}

double gain_from_supplies(const Sheet& sheet, const Supplies& supplies, const CombatStats& stats,
                          const SeenItem& goods) {
  const Benefit benefit = benefit_of(goods);
  const int wanted = supplies.wanted_of(goods);
  const int held = supplies.stock_of(benefit.purpose);
  if (held >= wanted) return 0;
  const double need = 1 - 0.9 * held / wanted;
  const SeenItem weapon = supplies.gear[Slot::weapon].value_or(SeenItem());
  switch (benefit.purpose) {
    case Purpose::food:
    case Purpose::light:
      return need;
    case Purpose::heal:
      return need * std::min(0.01 + 0.1 * benefit.amount / sheet.max_health, 0.1);
    case Purpose::recall:
      return need * 0.1;
    case Purpose::teleport:
      return need * 0.2;
    case Purpose::blink:
    case Purpose::haste:
    case Purpose::slow_foe:
      return need * 0.05;
    case Purpose::weapon_accuracy:
      return gain_from_enchanting(stats, &CombatStats::to_hit, weapon.to_hit);
    case Purpose::weapon_damage:
      return gain_from_enchanting(stats, &CombatStats::to_damage, weapon.to_damage);
    case Purpose::armour:
      return gain_from_enchanting(stats, &CombatStats::armour, 4);
    case Purpose::improve:
      for (const auto& [effect, lesson] : {std::pair{"change STR", "Strength"},
                                           {"change DEX", "Dexterity"},
                                           {"change CON", "Constitution"}}) {
        if (goods.effects.front() == effect) return gain_from_lesson(stats, lesson);
      }
      return 0;
    default:
      return need * 0.015;
  }
}

double gain_from_goods(const Sheet& sheet, const Supplies& supplies, const CombatStats& stats,
                       const SeenItem& goods) {
  const Purpose purpose = benefit_of(goods).purpose;
  const bool is_vital = purpose == Purpose::food || purpose == Purpose::light;
  if (goods.weight + (is_vital ? 0 : load_left_for_finds) > sheet.spare_load ||
      (!is_vital && sheet.spare_slots < 3))
    return 0;
  if (goods.first_skill > 0)
    return supplies.is_new_book(goods, supplies.pack.size()) && sheet.level + 4 >= goods.first_skill
               ? 0.1
               : 0;
  if (goods.slot && goods.slot != Slot::light) {
    const double gain = upgrade_from(stats, supplies.gear, goods).gain;
    return gain > 0.01 ? gain : 0;
  }
  const bool is_disk = goods.tval == Tval::floppy || goods.tval == Tval::second_floppy;
  if (is_disk && !supplies.gear[Slot::computer]) return 0;
  return gain_from_supplies(sheet, supplies, stats, goods);
}

const SeenChoice* something_to_sell(const Observer& seen, const Sheet& sheet,
                                    const SeenMenu& menu) {
  const Supplies supplies(seen, sheet);
  for (std::size_t i = 0; i < supplies.pack.size() && !menu.choices.empty(); ++i) {
    if (supplies.is_kept(i)) continue;
    if (const SeenChoice* choice = menu.find(seen.name_in_pack(i))) return choice;
  }
  return nullptr;
}

}  // namespace

// The stores are visited from the back. The black market pays least, so it comes last.
Shopper::Shopper()
    : unvisited_{"Black market",   "General store", "Computer store", "Bar and grill",
                 "Sports store",   "Armour store",  "Weapon store",   "Gun store",
                 "Thieves' guild", "Temple",        "Alien artifacts"} {}

std::string_view Shopper::service_wanted(const Sheet& sheet) const {
  const auto can = [&](const char* service, Money price) {
    return !done_.contains(service) && sheet.cash >= price;
  };
  if (has_shopped_) {
    if (!sheet.boss_beaten || !can("The bus", 55)) return {};
    return can("A meal", 5) ? "A meal" : "The bus";
  }
  if (sheet.is_night) return sheet.cash >= 20 ? "A room" : "";
  if (!unvisited_.empty()) return {};
  if (sheet.needs_hospital && can("Hospital", Money{15} * sheet.level)) return "Hospital";
  const bool is_weakened =
      sheet.drained.has_any({Stat::strength, Stat::dexterity, Stat::constitution});
  return is_weakened && can("A mud bath", mud_bath_price + kept_for_the_hotel) ? "A mud bath" : "";
}

const Shopper::Offer* Shopper::best_offer(const Observer& seen, const Sheet& sheet) const {
  const Supplies supplies(seen, sheet);
  const CombatStats stats(sheet, supplies.gear);
  std::vector<std::pair<double, const Offer*>> affordable;
  double worth_saving_for = 0;
  for (const Offer& offer : offers_) {
    if (!offer.goods && sheet.day > last_day_for_lessons) continue;
    const double gain = offer.goods ? gain_from_goods(sheet, supplies, stats, *offer.goods)
                                    : gain_from_lesson(stats, offer.label);
    // The walk, or the hours of a lesson, count for something too.
    const double value = gain / static_cast<double>(offer.price + (offer.goods ? 10 : 300));
    if (offer.price > sheet.cash - (gain > 0.5 ? 0 : kept_for_the_hotel)) {
      if (!offer.goods) worth_saving_for = std::max(worth_saving_for, value);
    } else if (value > 0 && !done_.contains(offer.label)) {
      affordable.emplace_back(value, &offer);
    }
  }
  std::erase_if(affordable, [&](const auto& one) { return one.first < 0.8 * worth_saving_for; });
  // Ties must always fall the same way, or it would walk to and fro between two stores.
  std::ranges::stable_sort(affordable, std::greater(),
                           [](const auto& one) { return std::tie(one.first, one.second->store); });
  // To save a walk it buys supplies where it stands, if that leaves enough for all that is better.
  Money left = sheet.cash - kept_for_the_hotel;
  for (const auto& [value, offer] : affordable) {
    const bool is_supplies = offer->goods && benefit_of(*offer->goods).purpose != Purpose::none;
    left -= offer->price * (is_supplies ? 2 : 1);
    if (left >= 0 && is_supplies && offer->store == destination_) return offer;
  }
  return affordable.empty() ? nullptr : affordable.front().second;
}

std::optional<Plan> Shopper::next_errand(const Observer& seen, const Sheet& sheet) {
  has_goods_to_use_ = false;
  if (service_wanted(sheet).empty() && !has_shopped_) {
    const Offer* offer = unvisited_.empty() ? best_offer(seen, sheet) : nullptr;
    has_shopped_ = sheet.is_night || (unvisited_.empty() && !offer);
    if (!has_shopped_) {
      destination_ = offer ? offer->store : unvisited_.back();
      return Plan::command("go", {destination_});
    }
  }
  if (service_wanted(sheet).empty()) return std::nullopt;
  destination_ = "Offices";
  return Plan::command("go", {destination_});
}

const SeenChoice* Shopper::buy(const Offer& offer, const Sheet& sheet, const SeenMenu& menu) {
  last_purchase_ = offer.label;
  cash_before_purchase_ = sheet.cash;
  if (offer.goods) {
    const Purpose purpose = benefit_of(*offer.goods).purpose;
    has_goods_to_use_ = purpose == Purpose::none || purpose >= Purpose::weapon_accuracy;
  }
  return menu.find(offer.label);
}

const SeenChoice* Shopper::in_store(const Observer& seen, const Sheet& sheet,
                                    const SeenMenu& menu) {
  if (done_.insert("Sell at " + destination_).second) return menu.find("Sell");
  if (menu.find("Train") && done_.insert("Train at " + destination_).second)
    return menu.find("Train");
  std::erase_if(offers_,
                [&](const Offer& offer) { return offer.store == destination_ && offer.goods; });
  std::vector<std::optional<SeenItem>> wares = seen.wares(menu);
  for (std::size_t i = 0; i < wares.size(); ++i) {
    if (wares[i])
      offers_.push_back({destination_, menu.choices[i].label, price_in(menu.choices[i].detail),
                         std::move(wares[i])});
  }
  std::erase(unvisited_, destination_);
  if (!unvisited_.empty() || has_goods_to_use_ || !service_wanted(sheet).empty()) return nullptr;
  const Offer* offer = best_offer(seen, sheet);
  if (!offer || offer->store != destination_) return nullptr;
  return offer->goods ? buy(*offer, sheet, menu) : menu.find("Train");
}

const SeenChoice* Shopper::in_training(const Observer& seen, const Sheet& sheet,
                                       const SeenMenu& menu) {
  std::erase_if(offers_,
                [&](const Offer& offer) { return offer.store == destination_ && !offer.goods; });
  for (const SeenChoice& choice : menu.choices)
    offers_.push_back({destination_, choice.label, price_in(choice.detail), std::nullopt});
  const Offer* offer = unvisited_.empty() ? best_offer(seen, sheet) : nullptr;
  return offer && !offer->goods && offer->store == destination_ ? buy(*offer, sheet, menu)
                                                                : nullptr;
}

const SeenChoice* Shopper::in_offices(const Sheet& sheet, const SeenMenu& menu) {
  const std::string_view service = service_wanted(sheet);
  if (service.empty()) return nullptr;
  if (menu.find("Hotel")) return menu.find(service == "Hospital" ? service : "Hotel");
  if (service == "Hospital") {
    if (menu.find("A meal")) return nullptr;
    const auto cure = std::ranges::find_if(
        menu.choices, [&](const SeenChoice& one) { return price_in(one.detail) <= sheet.cash; });
    if (cure != menu.choices.end()) return &*cure;
  }
  const SeenChoice* choice = menu.find(service);
  if (choice || menu.find("A meal") || service == "Hospital") done_.emplace(service);
  return choice;
}

const SeenChoice* Shopper::choose(const Observer& seen, const Sheet& sheet, const SeenMenu& menu) {
  if (!last_purchase_.empty() && sheet.cash == cash_before_purchase_) done_.insert(last_purchase_);
  last_purchase_.clear();
  if (destination_ == "Offices") return in_offices(sheet, menu);
  if (menu.title.find("Selling") != std::string::npos) return something_to_sell(seen, sheet, menu);
  if (menu.title.find("Training") != std::string::npos) return in_training(seen, sheet, menu);
  const bool is_there = icontains(menu.title, destination_);
  return is_there && menu.find("Sell") ? in_store(seen, sheet, menu) : nullptr;
}

}  // namespace mudlark::dungeon
