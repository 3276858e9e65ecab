#include "dungeon/bot/fighter.hpp"

#include "dungeon/bot/route.hpp"

namespace mudlark::dungeon {
namespace {

/// The game's own travel stops for a foe that is awake and this close.
constexpr int engaging_distance = 4;
constexpr int longest_chase = 25;
constexpr int max_slowings = 3;
constexpr int max_runes = 5;
constexpr int turns_under_fire = 6;
constexpr int turns_of_flight = 25;

bool is_beside(const Sheet& sheet, const SeenFoe& foe) {
  return steps_between(sheet.at, foe.at) == 1;
}

/// The game calls whatever cannot be seen "something".
bool senses_unseen(const Observer& seen) {
  return (seen.was_told("Something ") && !seen.was_told("Something nasty is in")) ||
         seen.was_told(" something.");
}

std::optional<Plan> take_stairs_underfoot(const Observer& seen, const Sheet& sheet) {
  const Terrain underfoot = seen.terrain(sheet.at);
  if (underfoot < Terrain::up_stairs) return std::nullopt;
  return Plan::command(underfoot == Terrain::up_stairs ? "up" : "down");
}

std::optional<Plan> plan_of(std::optional<Means> means, Point aim = {}) {
  if (!means) return std::nullopt;
  means->plan.aim = aim;
  return std::move(means->plan);
}

}  // namespace

void Fighter::update(const Observer& seen, const Sheet& sheet) {
  const bool is_same_level = sheet.depth == before_.depth;
  wound_ =
      is_same_level ? std::max(std::min(before_.health, sheet.max_health) - sheet.health, 0) : 0;
  std::vector<SeenFoe> foes = seen.foes();
  const auto beside =
      std::ranges::count_if(foes, [&](const SeenFoe& foe) { return is_beside(sheet, foe); });
  const bool is_from_the_dark = wound_ > 0 && beside == 0 && senses_unseen(seen);
  if (wound_ > 0 && !is_from_the_dark && !foes.empty() && foes.front().is_awake) {
    int& worst = worst_turns_[std::string(foes.front().name)];
    worst = std::max(worst, wound_ / std::max(static_cast<int>(beside), 1));
  }
  if (is_from_the_dark) {
    wound_from_the_dark_ = std::max(wound_, is_under_fire(sheet) ? wound_from_the_dark_ : 0);
    under_fire_until_ = sheet.turn + turns_under_fire;
  }
  if (!is_same_level || steps_between(sheet.at, before_.at) > 20) {
    target_.reset();
    if (!is_from_the_dark) under_fire_until_ = fleeing_until_ = 0;
  }
  if (sheet.is(Condition::blind) && !before_.is(Condition::blind) && !foes_.empty()) {
    // They have not gone away, for being out of sight.
    wound_from_the_dark_ = threat(before_);
    under_fire_until_ = sheet.turn + turns_under_fire;
  }
  if (foes.empty()) slowings_ = runes_ = waits_ = 0;
  if (sheet.turn != before_.turn) blind_swings_ = 0;
  foes_ = std::move(foes);
  before_ = sheet;
}

int Fighter::worst_from(const SeenFoe& foe) const {
  const auto known = worst_turns_.find(foe.name);
  return known == worst_turns_.end() ? 0 : known->second;
}

int Fighter::threat(const Sheet& sheet) const {
  int total = is_under_fire(sheet) ? wound_from_the_dark_ : 0;
  for (const SeenFoe& foe : foes_) {
    if (foe.is_awake && (steps_between(sheet.at, foe.at) <= 2 || &foe == foes_.data()))
      total += worst_from(foe);
  }
  return std::max(total, wound_);
}

std::optional<Plan> Fighter::escape(const Observer& seen, const Sheet& sheet) const {
  if (auto plan = take_stairs_underfoot(seen, sheet)) return plan;
  const int danger = threat(sheet);
  const auto beside =
      std::ranges::count_if(foes_, [&](const SeenFoe& foe) { return is_beside(sheet, foe); });
  const bool is_winning = beside == 1 && foes_.front().is_nearly_dead && !foes_.front().is_boss;
  if (is_winning && sheet.health > danger && !sheet.is(Condition::afraid)) return std::nullopt;

  const Supplies supplies(seen, sheet);
  const std::optional<Means> healing = supplies.means_to(Purpose::heal, 3 * danger / 2);
  if (healing && healing->amount >= 3 * danger / 2 && 2 * sheet.health < sheet.max_health)
    return healing->plan;
  if (auto plan = plan_of(supplies.means_to(Purpose::teleport))) return plan;
  const bool is_pressed = beside > 0 || wound_ > 0;
  if (auto plan = is_pressed ? plan_of(supplies.means_to(Purpose::blink)) : std::nullopt)
    return plan;
  if (sheet.is(Condition::confused) || sheet.is(Condition::blind)) return plan_of(healing);
  if (auto plan = beside == 0 || !healing ? flee(seen, sheet) : std::nullopt) return plan;
  const bool is_worth_a_turn = healing && (beside == 0 || 2 * healing->amount >= danger);
  return is_worth_a_turn && 2 * sheet.health < sheet.max_health ? plan_of(healing) : std::nullopt;
}

std::optional<Plan> Fighter::flee(const Observer& seen, const Sheet& sheet) const {
  if (auto plan = take_stairs_underfoot(seen, sheet)) return plan;
  if (const auto way = step_to_stairs(seen, sheet.at, foes_)) return Plan::step(*way);
  if (!foes_.empty() && is_beside(sheet, foes_.front())) return std::nullopt;
  const Supplies supplies(seen, sheet);
  if (auto plan = sheet.is(Condition::recalled) ? std::nullopt
                                                : plan_of(supplies.means_to(Purpose::recall)))
    return plan;
  return plan_of(supplies.means_to(Purpose::heal, sheet.max_health / 4));
}

std::optional<Plan> Fighter::shake_off(const Observer& seen, const Sheet& sheet) const {
  const bool matters = 8 * threat(sheet) > sheet.health;
  if (sheet.is(Condition::afraid)) {
    if (sheet.can_berserk) return Plan::command("berserk");
    const Supplies supplies(seen, sheet);
    for (const Purpose purpose : {Purpose::end_fear, Purpose::heroism, Purpose::blink}) {
      const std::optional<Means> means = supplies.means_to(purpose);
      if (means && (matters || means->is_free)) return means->plan;
    }
  }
  if (matters && sheet.is(Condition::confused))
    return plan_of(Supplies(seen, sheet).means_to(Purpose::cure_confusion));
  if (matters && sheet.is(Condition::blind))
    return plan_of(Supplies(seen, sheet).means_to(Purpose::cure_blindness));
  return std::nullopt;
}

std::optional<Plan> Fighter::prepare(const Observer& seen, const Sheet& sheet, const SeenFoe& foe) {
  const int danger = threat(sheet);
  const bool is_grave = foe.is_boss || foe.looks_dangerous || 4 * danger >= sheet.max_health;
  if (!is_grave && 8 * danger < sheet.max_health) return std::nullopt;
  if (sheet.can_berserk && is_beside(sheet, foe)) return Plan::command("berserk");
  if (foe.is_nearly_dead) return std::nullopt;
  const Supplies supplies(seen, sheet);
  const auto worth_using = [&](Purpose purpose) {
    const std::optional<Means> means = supplies.means_to(purpose);
    return means && (means->is_free || is_grave) ? plan_of(means, foe.at - sheet.at) : std::nullopt;
  };
  if (auto plan = sheet.is(Condition::hasted) ? std::nullopt : worth_using(Purpose::haste))
    return plan;
  const auto up_to = [&](int most, int& tries, Purpose purpose) {
    auto plan = is_beside(sheet, foe) && tries < most ? worth_using(purpose) : std::nullopt;
    tries += plan ? 1 : 0;
    return plan;
  };
  if (auto plan = up_to(foe.is_boss ? max_slowings : 1, slowings_, Purpose::slow_foe)) return plan;
  const bool is_shielded = sheet.is_on_a_rune || (foe.is_scum && sheet.is(Condition::warded));
  if (auto plan = up_to(is_shielded ? 0 : max_runes, runes_, Purpose::rune)) return plan;
  if (!foe.is_boss) return std::nullopt;
  if (auto plan = sheet.is(Condition::invulnerable) ? std::nullopt : worth_using(Purpose::shield))
    return plan;
  const bool is_brave = sheet.is(Condition::heroic) || sheet.is(Condition::superheroic);
  return is_brave ? std::nullopt : worth_using(Purpose::heroism);
}

std::optional<Plan> Fighter::keep_warded(const Observer& seen, const Sheet& sheet) {
  if (sheet.is(Condition::warded) && sheet.turn < ward_fades_) return std::nullopt;
  // It holds off only those who are of no higher level than the hero.
  const bool would_help = std::ranges::any_of(foes_, [&](const SeenFoe& foe) {
    const bool is_a_worry = foe.looks_dangerous || 8 * worst_from(foe) >= sheet.max_health;
    return foe.is_scum && foe.is_awake &&
           (foe.is_boss || (is_a_worry && sheet.level + 5 >= sheet.power));
  });
  auto plan = would_help ? plan_of(Supplies(seen, sheet).means_to(Purpose::ward)) : std::nullopt;
  if (plan) ward_fades_ = sheet.turn + 2 * sheet.level;
  return plan;
}

std::optional<Plan> Fighter::meet(const Observer& seen, const Sheet& sheet, const SeenFoe& foe) {
  if (auto plan = keep_warded(seen, sheet)) return plan;
  if (auto plan = prepare(seen, sheet, foe)) return plan;
  if (sheet.is(Condition::afraid)) {
    auto shot = is_beside(sheet, foe) ? Supplies(seen, sheet).means_to(Purpose::hurt_foe, 1000)
                                      : std::nullopt;
    return shot ? plan_of(shot, foe.at - sheet.at) : Plan::command("wait");
  }
  if (is_beside(sheet, foe)) {
    waits_ = steps_in_chase_ = 0;
    target_.reset();
    return Plan::step(foe.at - sheet.at);
  }
  // Whoever steps alongside is struck first.
  if (steps_between(sheet.at, foe.at) == 2 && wound_ == 0 && waits_++ < 1)
    return Plan::command("wait");
  return hunt(seen, sheet, wound_ > 0 ? 20 : engaging_distance);
}

std::optional<Plan> Fighter::react(const Observer& seen, const Sheet& sheet) {
  const SeenFoe* foe = nullptr;
  for (const SeenFoe& one : foes_) {
    const bool is_at_hand =
        is_beside(sheet, one) ||
        (sheet.depth > 0 && one.is_awake &&
         (distance(sheet.at, one.at) <= engaging_distance || wound_ > 0 || one.is_boss));
    const auto urgency = [&](const SeenFoe& other) {
      return std::tuple(is_beside(sheet, other), other.is_awake, other.is_nearly_dead,
                        other.is_boss, is_beside(sheet, other) ? worst_from(other) : 0);
    };
    if (is_at_hand && (!foe || urgency(one) > urgency(*foe))) foe = &one;
  }
  const bool has_unseen_foe = sheet.depth > 0 && senses_unseen(seen);
  const bool is_fleeing = sheet.turn < fleeing_until_ && 2 * sheet.health < sheet.max_health;
  if (!foe && !has_unseen_foe && !is_under_fire(sheet))
    return is_fleeing ? flee(seen, sheet) : std::nullopt;

  const int margin =
      std::clamp(2 * threat(sheet), 3 * sheet.max_health / 10, 2 * sheet.max_health / 3);
  if (auto plan = sheet.depth > 0 && (sheet.health <= margin || is_fleeing) ? escape(seen, sheet)
                                                                            : std::nullopt) {
    fleeing_until_ = sheet.turn + turns_of_flight;
    return plan;
  }
  if (auto plan = shake_off(seen, sheet)) return plan;
  const bool swings_blindly = sheet.is(Condition::blind) ? blind_swings_ < std::ssize(compass)
                                                         : has_unseen_foe && blind_swings_ == 0;
  if (swings_blindly && (!foe || !is_beside(sheet, *foe)) && !sheet.is(Condition::afraid)) {
    Plan swing = Plan::command("bash");
    swing.aim = compass.at(blind_swings_++).step;
    return swing;
  }
  return foe ? meet(seen, sheet, *foe) : std::nullopt;
}

std::optional<Plan> Fighter::hunt(const Observer& seen, const Sheet& sheet, int reach) {
  if (sheet.turn < no_hunting_until_) return std::nullopt;
  const auto prey = std::ranges::find_if(foes_, [&](const SeenFoe& foe) {
    return distance(sheet.at, foe.at) <= reach && (foe.is_awake || !foe.looks_dangerous);
  });
  if (prey != foes_.end()) target_ = prey->at;
  if (!target_ || target_ == sheet.at || steps_between(sheet.at, *target_) > 20) {
    target_.reset();
    return std::nullopt;
  }
  const auto way = step_towards(seen, sheet.at, *target_);
  if (way && ++steps_in_chase_ <= longest_chase) return Plan::step(*way);
  target_.reset();
  steps_in_chase_ = 0;
  no_hunting_until_ = sheet.turn + longest_chase;
  return std::nullopt;
}

}  // namespace mudlark::dungeon
