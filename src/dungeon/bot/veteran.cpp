#include "dungeon/bot/veteran.hpp"

#include "dungeon/bot/chores.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int hunting_distance = 12;
constexpr int max_idle_plans = 10;

/// By its label; or by its detail, which is how a hand or a slot is named.
const SeenChoice* choice_named(const SeenMenu& menu, std::string_view name) {
  const auto by_detail = std::ranges::find(menu.choices, name, &SeenChoice::detail);
  return by_detail == menu.choices.end() ? menu.find(name) : &*by_detail;
}

const SeenChoice& skill_to_learn(const SeenMenu& menu) {
  return *std::ranges::max_element(menu.choices, {}, [](const SeenChoice& choice) {
    const std::string_view detail = choice.detail;
    const Purpose purpose = benefit_of(detail.substr(0, detail.rfind(','))).purpose;
    return std::pair(purpose != Purpose::none, purpose != Purpose::hurt_foe);
  });
}

bool needs_rest(const Sheet& sheet) {
  return (sheet.depth > 0 && 10 * sheet.health < 8 * sheet.max_health) ||
         sheet.conditions.has_any(
             {Condition::blind, Condition::confused, Condition::afraid, Condition::slowed});
}

}  // namespace

std::string Veteran::next_key(const Observer& seen) {
  if (const std::optional<SeenMenu> menu = seen.menu()) return answer(seen, *menu);
  const Sheet sheet = seen.sheet();
  const bool has_acted = sheet.turn != before_.turn || sheet.cash != before_.cash;
  idle_plans_ = has_acted ? 0 : idle_plans_ + 1;
  if (sheet.depth == 0 && (before_.depth != 0 || before_.city != sheet.city)) shopper_ = Shopper();
  const auto chores_depend_on = [](const Sheet& one) {
    return std::tuple(one.spare_load, one.level, one.is_hungry, one.has_light, one.conditions,
                      one.drained);
  };
  has_chores_ = has_chores_ || chores_depend_on(sheet) != chores_depend_on(before_);
  before_ = sheet;
  fighter_.update(seen, sheet);
  navigator_.update(seen, sheet);
  plan_ = decide(seen, sheet);
  return plan_.key;
}

std::string Veteran::answer(const Observer& seen, const SeenMenu& menu) {
  if (menu.kind == Dialogue::Kind::words) return {answer_key};
  if (menu.kind == Dialogue::Kind::direction)
    return Plan::step(plan_.aim == Point() ? dice_.pick(compass).step : plan_.aim).key;
  if (menu.kind != Dialogue::Kind::menu) return "escape";
  // A question that has only one answer is not put, so some of the plan's may be passed over.
  while (!plan_.choices.empty()) {
    const SeenChoice* choice = choice_named(menu, plan_.choices.front());
    plan_.choices.erase(plan_.choices.begin());
    if (choice) return {choice->key};
  }
  if (const auto key = before_.level == 0 ? character_maker_.choose(menu) : std::nullopt)
    return {*key};
  if (menu.title.starts_with("Learn which")) return {skill_to_learn(menu).key};
  const Sheet sheet = seen.sheet();
  const SeenChoice* choice = sheet.depth == 0 ? shopper_.choose(seen, sheet, menu) : nullptr;
  return choice ? std::string{choice->key} : "escape";
}

std::optional<Plan> Veteran::chore(const Observer& seen, const Sheet& sheet) {
  // One that takes no time has been refused.
  std::optional<Plan> plan =
      has_chores_ && idle_plans_ < 3 ? next_chore(seen, sheet) : std::nullopt;
  has_chores_ = plan.has_value();
  return plan;
}

Plan Veteran::decide(const Observer& seen, const Sheet& sheet) {
  if (idle_plans_ > max_idle_plans)
    return idle_plans_ % 2 == 0 ? Plan::command("wait") : Plan::step(dice_.pick(compass).step);
  if (auto plan = fighter_.react(seen, sheet)) return *plan;
  if (seen.was_told("having enough to carry")) return Plan::command("get");
  const bool rests =
      needs_rest(sheet) && (sheet.is(Condition::blind) || !fighter_.is_under_fire(sheet));
  const bool can_wait = rests && !sheet.is_hungry && sheet.has_light;
  if (auto plan = can_wait ? std::nullopt : chore(seen, sheet)) return *plan;
  if (rests) return Plan::command("rest");
  if (sheet.depth == 0) {
    if (auto plan = shopper_.next_errand(seen, sheet)) return *plan;
  } else if (auto plan =
                 fighter_.hunt(seen, sheet, navigator_.is_hunting(sheet) ? hunting_distance : 0)) {
    return *plan;
  }
  return navigator_.move_on(seen, sheet);
}

}  // namespace mudlark::dungeon
