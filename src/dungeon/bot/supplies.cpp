#include "dungeon/bot/supplies.hpp"

#include <unordered_map>

#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int worst_failure_risked = 35;
constexpr int heaviest_light_kept = 20;

/// The average of the "4d7", "2d6+1" or "50" that ends an effect's description.
int average_in(std::string_view effect) {
  const std::string_view roll = effect.substr(effect.rfind(' ') + 1);
  const std::size_t d = roll.find('d');
  if (d == std::string_view::npos) return parse_int(roll).value_or(0);
  const std::string_view sides = roll.substr(d + 1, roll.find('+') - d - 1);
  return parse_int(roll.substr(0, d)).value_or(0) * (parse_int(sides).value_or(0) + 1) / 2;
}

std::string verb_for(const SeenItem& item) {
  switch (item.tval) {
    case Tval::food:
      return "Eat";
    case Tval::light:
      return "Wear";
    case Tval::floppy:
    case Tval::second_floppy:
      return "Run";
    case Tval::device:
      return "Use";
    case Tval::ray_gun:
      return "Aim";
    default:
      return "Drink";
  }
}

int uses_in(const SeenItem& item) {
  if (item.tval == Tval::food) return item.number * (item.nourishment / 2000);
  if (item.tval == Tval::light) return item.number * (item.p1 / 1000);
  return item.tval == Tval::device || item.tval == Tval::ray_gun ? item.p1 : item.number;
}

bool serves(const SeenItem& item, Purpose purpose) {
  return std::ranges::any_of(
      item.effects, [&](std::string_view effect) { return benefit_of(effect).purpose == purpose; });
}

}  // namespace

Benefit benefit_of(std::string_view effect) {
  using enum Purpose;
  static const std::unordered_map<std::string_view, Benefit> by_name{
      {"teleport 10", {blink}},
      {"short teleport", {blink}},
      {"teleport 100", {teleport}},
      {"long teleport", {teleport}},
      {"teleport", {teleport}},
      {"recall", {recall}},
      {"identify", {identify}},
      {"end fear", {end_fear}},
      {"cure blindness", {cure_blindness}},
      {"cure confusion", {cure_confusion}},
      {"haste", {haste}},
      {"heroism", {heroism}},
      {"superheroism", {heroism}},
      {"invulnerability", {shield}},
      {"ward off scum", {ward}},
      {"warding rune", {rune}},
      {"slow", {slow_foe}},
      {"slow, twice", {slow_foe}},
      {"slow monster", {slow_foe}},
      {"hurt scum, heal", {heal, 1000}},
      {"weapon +hit", {weapon_accuracy}},
      {"weapon +damage", {weapon_damage}},
      {"upgrade weapon", {weapon_damage}},
      {"armour +AC", {armour}},
      {"upgrade armour", {armour}},
      {"experience", {improve}},
      {"restore experience", {improve}},
      {"learn skills", {improve}},
      {"raise health", {improve}},
      {"raise resources", {improve}},
  };
  if (const auto found = by_name.find(effect); found != by_name.end()) return found->second;
  if (effect.starts_with("change ")) return {improve};
  const int amount = average_in(effect);
  if (amount == 0 || effect.starts_with("hurt")) return {};
  return {effect.starts_with("heal") ? heal : hurt_foe, amount};
}

Benefit benefit_of(const SeenItem& item) {
  if (item.tval == Tval::light) return {item.p1 > 0 ? Purpose::light : Purpose::none};
  if (item.tval == Tval::food)
    return {item.nourishment >= 2000 && item.effects.empty() ? Purpose::food : Purpose::none};
  return item.effects.empty() || item.points < 0 ? Benefit() : benefit_of(item.effects.front());
}

Supplies::Supplies(const Observer& seen, const Sheet& sheet)
    : pack(seen.pack()), gear(seen.gear()), seen_(seen), sheet_(sheet) {
  benefits_.reserve(pack.size());
  for (const SeenItem& item : pack) benefits_.push_back(benefit_of(item));
}

bool Supplies::can_read() const {
  return !sheet_.is(Condition::blind) && !sheet_.is(Condition::confused) && sheet_.has_light;
}

bool Supplies::can_use(const SeenItem& item) const {
  if (item.tval == Tval::floppy || item.tval == Tval::second_floppy)
    return gear[Slot::computer] && can_read();
  return item.tval == Tval::light || uses_in(item) > 0;
}

std::optional<Means> Supplies::means_to(Purpose purpose, int amount) const {
  std::optional<Means> best;
  const auto is_better = [&](int offered) {
    if (!best) return true;
    if (best->amount < amount) return offered > best->amount;
    return offered >= amount && offered < best->amount && !best->is_free;
  };
  for (const SeenSkill& skill : can_read() ? seen_.skills() : std::vector<SeenSkill>()) {
    const Benefit benefit = benefit_of(skill.effect);
    if (benefit.purpose == purpose && skill.cost <= sheet_.resources &&
        skill.failure <= worst_failure_risked && is_better(benefit.amount))
      best = {benefit.amount, true, Plan::command("use", {std::string(skill.name)})};
  }
  const bool is_a_side_effect =
      purpose == Purpose::cure_blindness || purpose == Purpose::cure_confusion;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const bool fits = is_a_side_effect ? serves(pack[i], purpose) : benefits_[i].purpose == purpose;
    if (fits && can_use(pack[i]) && is_better(benefits_[i].amount))
      best = {benefits_[i].amount, false, Plan::with_item(seen_, i, verb_for(pack[i]))};
  }
  return best;
}

int Supplies::stock_of(Purpose purpose) const {
  int total = 0;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    if (benefits_[i].purpose == purpose && wanted_of(pack[i]) > 0) total += uses_in(pack[i]);
  }
  return total;
}

int Supplies::wanted_of(const SeenItem& item) const {
  const Benefit benefit = benefit_of(item);
  switch (benefit.purpose) {
    case Purpose::food:
      return 12;
    case Purpose::light:
      return item.weight <= heaviest_light_kept ? 12 + sheet_.level / 3 : 0;
    case Purpose::heal:
      return serves(item, Purpose::cure_confusion) || 8 * benefit.amount >= sheet_.max_health ? 10
                                                                                              : 0;
    case Purpose::blink:
      return 8;
    case Purpose::teleport:
      return 12;
    case Purpose::recall:
      return sheet_.level >= 6 ? 4 : 0;
    case Purpose::identify:
      return 16;
    case Purpose::end_fear:
    case Purpose::heroism:
      return 3;
    case Purpose::haste:
    case Purpose::shield:
    case Purpose::slow_foe:
      return 10;
    case Purpose::hurt_foe:
    case Purpose::none:
      return 0;
    default:
      return 5;
  }
}

bool Supplies::is_new_book(const SeenItem& book, std::size_t before) const {
  return book.tval == sheet_.book &&
         std::ranges::none_of(std::span(pack).first(before), [&](const SeenItem& held) {
           return held.tval == book.tval && held.first_skill <= book.first_skill &&
                  held.last_skill >= book.last_skill;
         });
}

bool Supplies::is_kept(std::size_t position) const {
  const SeenItem& item = pack.at(position);
  if (is_new_book(item, position)) return true;
  const bool is_flat = item.is_fully_known && item.tval != Tval::light && uses_in(item) == 0;
  return wanted_of(item) > 0 && !is_flat &&
         stock_of(benefits_[position].purpose) - uses_in(item) <= 2 * wanted_of(item);
}

}  // namespace mudlark::dungeon
