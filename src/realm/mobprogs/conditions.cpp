// The checks that follow a MOBprogram's `if` and `or`.

#include "base/strings.hpp"
#include "realm/mobprogs/run.hpp"

namespace mudlark::realm::mobprogs {
namespace {

using mobprog::Check;
using mobprog::Condition;
using mobprog::Operator;

bool compare_number(std::int64_t number, const Condition& with) {
  switch (with.compare) {
    case Operator::equal:
      return number == with.number;
    case Operator::unequal:
      return number != with.number;
    case Operator::at_least:
      return number >= with.number;
    case Operator::at_most:
      return number <= with.number;
    case Operator::above:
      return number > with.number;
    case Operator::below:
      return number < with.number;
    case Operator::shares_bits:
      return (number & with.number) != 0;
    default:
      return (number | with.number) != 0;
  }
}

bool compare_text(std::string_view text, const Condition& with) {
  if (with.compare == Operator::equal || with.compare == Operator::unequal)
    return iequals(text, with.text) == (with.compare == Operator::equal);
  const bool is_within = icontains(text, with.text);
  return is_within == (with.compare == Operator::contains);
}

template <class Enum>
std::int64_t number_of(Enum value) {
  return static_cast<std::int64_t>(value);
}

std::int64_t figure_of(const Character& who, Check check) {
  switch (check) {
    case Check::hitprcnt:
      return std::int64_t{100} * who.health / std::max(1, who.stat(Stat::health));
    case Check::inroom:
      return who.room->vnum();
    case Check::sex:
      return number_of(who.sex);
    case Check::position:
      return number_of(who.position);
    case Check::level:
      return who.level;
    case Check::character_class:
      return who.player ? who.character_class().number.value_or(-1) : -1;
    case Check::goldamt:
      return who.gold;
    default:
      return who.record ? who.record->vnum : no_vnum;
  }
}

bool holds_of(const Character& who, const Condition& condition, const Run& run) {
  const Character& mob = *run.mob.get();
  switch (condition.check) {
    case Check::ispc:
      return !who.is_mob();
    case Check::isnpc:
      return who.is_mob();
    case Check::isgood:
      return who.is_good();
    case Check::isneutral:
      return !who.is_good() && !who.is_evil();
    case Check::isevil:
      return who.is_evil();
    case Check::isfight:
      return static_cast<bool>(who.opponent);
    case Check::isimmort:
      return who.is_staff();
    case Check::ischarmed:
      return who.has(AffectFlag::charm);
    case Check::isfollow:
      return who.leader && who.leader.get()->room == who.room;
    case Check::hunting:
      return mob.script && mob.script->hunting == who.id;
    case Check::isaffected:
      return (static_cast<std::int64_t>(who.affect_flags().bits()) & condition.number) != 0;
    case Check::leavedir:
      return run.parties.direction &&
             compare_text(mob.ruleset().name_of(*run.parties.direction), condition);
    case Check::character_class:
      if (condition.number != Condition::class_by_name)
        return compare_number(figure_of(who, condition.check), condition);
      return (who.player && &who.character_class() == who.ruleset().class_named(condition.text)) ==
             (condition.compare == Operator::equal);
    case Check::name:
      return compare_text(who.record ? who.record->keywords.view() : who.name(), condition);
    default:
      return compare_number(figure_of(who, condition.check), condition);
  }
}

bool holds_of(const Object& item, const Condition& condition) {
  if (condition.check == Check::name) return compare_text(item.record->keywords, condition);
  if (condition.check == Check::number) return compare_number(item.vnum(), condition);
  if (condition.check == Check::objtype) return compare_number(number_of(item.type()), condition);
  return compare_number(item.values.at(ordinal(condition.check) - ordinal(Check::objval0)),
                        condition);
}

}  // namespace

bool holds(const Condition& condition, const Run& run) {
  World& world = run.engine.world;
  if (condition.check == Check::rand) return world.dice.percent(static_cast<int>(condition.number));
  if (condition.check == Check::time) return compare_number(world.date().hour, condition);
  const Entity subject = run.subject(condition.subject);
  if (const Character* who = subject.character()) return holds_of(*who, condition, run);
  return subject.object() && holds_of(*subject.object(), condition);
}

}  // namespace mudlark::realm::mobprogs
