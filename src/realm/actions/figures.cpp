#include "realm/actions/figures.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/skills.hpp"

namespace mudlark::realm {
namespace {

double number_in(const SharedText* text) { return text ? parse_int(*text).value_or(0) : 0; }

int attack_dice(const Character& attacker, const Object* weapon) {
  Roll hands{1, 3, -1};
  if (attacker.record) hands = {attacker.record->damage.count, attacker.record->damage.sides, 0};
  return attacker.world->dice.roll(weapon ? weapon->damage() : hands);
}

std::int64_t number_about(const Character& who, Fact fact) {
  switch (fact) {
    case Fact::level:
      return who.level;
    case Fact::health:
      return who.health;
    case Fact::mana:
      return who.mana;
    case Fact::moves:
      return who.moves;
    case Fact::max_health:
      return who.stat(Stat::health);
    case Fact::max_mana:
      return who.stat(Stat::mana);
    case Fact::max_moves:
      return who.stat(Stat::moves);
    case Fact::alignment:
      return who.alignment;
    case Fact::experience:
      return who.experience;
    case Fact::level_experience:
      return who.character_class().experience_for(who.level);
    case Fact::gold:
      return who.gold;
    case Fact::age:
      return age_in_years(who);
    case Fact::percentile:
      return who.percentile();
    default:
      return who.player ? who.player->remorts : 0;
  }
}

bool truth_about(const Character& who, Fact fact) {
  switch (fact) {
    case Fact::hungry:
      return who.player && who.player->fullness == 0;
    case Fact::thirsty:
      return who.player && who.player->thirst == 0;
    case Fact::drunk:
      return who.player && who.player->drunkenness > 0;
    case Fact::player:
      return !who.is_mob();
    case Fact::mob:
      return who.is_mob();
    case Fact::staff:
      return who.is_staff();
    case Fact::good:
      return who.is_good();
    case Fact::evil:
      return who.is_evil();
    case Fact::awake:
      return who.is_awake();
    case Fact::helpless:
      return who.position <= Position::dying;
    case Fact::sleeping:
      return who.position == Position::sleeping;
    case Fact::resting:
      return who.position == Position::resting;
    case Fact::sitting:
      return who.position == Position::sitting;
    default:
      return static_cast<bool>(who.opponent);
  }
}

class CharacterInputs : public formula::Inputs {
 public:
  CharacterInputs(const Character& self, const Given& given)
      : self_(self), given_(given), rules_(self.ruleset()) {}

  double value(int input) override {
    const Operand& operand = rules_.operands[static_cast<std::size_t>(input)];
    switch (operand.subject) {
      case Operand::Subject::self:
        return of_self(operand);
      case Operand::Subject::other:
        return of_other(operand);
      case Operand::Subject::weapon:
        return given_.weapon ? of_weapon(*given_.weapon, operand) : 0;
      default:
        return self_.room ? of_room(*self_.room, operand) : 0;
    }
  }

  Dice& dice() override { return self_.world->dice; }

  double formula_at(std::size_t index, FormulaSource from = FormulaSource::race) {
    if (!class_) class_ = &self_.character_class();
    const Race* race = from == FormulaSource::race ? self_.race() : nullptr;
    if (race && race->formulas[index])
      return worked_out(*race->formulas[index], FormulaSource::race);
    if (from != FormulaSource::ruleset && class_->formulas[index])
      return worked_out(*class_->formulas[index], FormulaSource::character_class);
    return worked_out(*rules_.formulas[index], FormulaSource::ruleset);
  }

 private:
  double worked_out(const Formula& formula, FormulaSource source) {
    const FormulaSource outer = std::exchange(source_, source);
    const double result = formula.evaluate(*this);
    source_ = outer;
    return result;
  }

  double of_other(const Operand& operand) {
    if (!given_.other) return 0;
    const Given turned{.other = &self_, .amount = given_.amount, .spell_level = given_.spell_level};
    return CharacterInputs(*given_.other, turned).of_self(operand);
  }

  double of_self(const Operand& operand) {
    using enum Operand::Kind;
    switch (operand.kind) {
      case fact:
        return fact_of_self(static_cast<Fact>(operand.index));
      case stat:
        return self_.stat(static_cast<Stat>(operand.index));
      case formula:
        return formula_at(operand.index);
      case usual:
        return formula_at(operand.index, static_cast<FormulaSource>(ordinal(source_) + 1));
      case skill:
        return std::min(skill_percent(self_, operand.id), 100);
      case wears:
        return static_cast<double>(std::ranges::count(
            self_.equipment, static_cast<ItemType>(operand.index), &Object::type));
      case field:
        return number_in(Entity(&self_).field(operand.id));
      case variable:
        return variable_of_self(operand.id);
      default:
        return holds_of_self(operand) ? 1 : 0;
    }
  }

  bool holds_of_self(const Operand& operand) const {
    using enum Operand::Kind;
    if (operand.kind == affect) return self_.has(static_cast<AffectFlag>(operand.index));
    if (operand.kind == flag) return self_.flags.has(static_cast<MobFlag>(operand.index));
    if (operand.kind == is_race) return self_.race() && self_.race()->id == operand.id;
    return self_.player && self_.character_class().id == operand.id;
  }

  double variable_of_self(std::string_view name) const {
    const Variables* all = Entity(&self_).variables();
    const Variable* found = all ? all->find(name) : nullptr;
    return found ? parse_int(found->value).value_or(0) : 0;
  }

  double fact_of_self(Fact fact) const {
    switch (fact) {
      case Fact::armed:
        return given_.weapon ? 1 : 0;
      case Fact::attack_dice:
        return attack_dice(self_, given_.weapon);
      case Fact::amount:
        return given_.amount;
      case Fact::bonus:
        return given_.bonus;
      case Fact::spell_level:
        return given_.spell_level;
      case Fact::resists:
        return given_.save && given_.other && makes_save(*given_.other, *given_.save, self_) ? 1
                                                                                             : 0;
      default:
        if (fact <= Fact::remorts) return static_cast<double>(number_about(self_, fact));
        return truth_about(self_, fact) ? 1 : 0;
    }
  }

  static double of_weapon(const Object& weapon, const Operand& operand) {
    using enum Operand::Kind;
    if (operand.kind == field) return number_in(Entity(&weapon).field(operand.id));
    if (operand.kind == flag) return weapon.flags.has(static_cast<ItemFlag>(operand.index)) ? 1 : 0;
    return operand.kind == weight ? weapon.weight : weapon.values.at(operand.index);
  }

  static double of_room(const Room& room, const Operand& operand) {
    using enum Operand::Kind;
    if (operand.kind == field) return number_in(Entity(&room).field(operand.id));
    const bool holds = operand.kind == flag ? room.has(static_cast<RoomFlag>(operand.index))
                                            : ordinal(room.record->sector) == operand.index;
    return holds ? 1 : 0;
  }

  const Character& self_;
  const Given& given_;
  const Ruleset& rules_;
  const CharacterClass* class_ = nullptr;
  FormulaSource source_ = FormulaSource::ruleset;  ///< Of the formula that is being worked out.
};

}  // namespace

double evaluate(const Formula& formula, const Character& self, const Given& given) {
  CharacterInputs inputs(self, given);
  return formula.evaluate(inputs);
}

double exact_figure(const Character& self, Figure which, const Given& given) {
  return CharacterInputs(self, given).formula_at(ordinal(which));
}

Given saving_throw(const Character& victim, Stat kind, const Character& attacker) {
  const auto by_class = static_cast<Figure>(ordinal(Figure::paralysis_save) + ordinal(kind) -
                                            ordinal(Stat::save_paralysis));
  return {.other = &attacker, .amount = exact_figure(victim, by_class), .bonus = victim.stat(kind)};
}

bool makes_save(const Character& victim, Stat kind, const Character& attacker) {
  return exact_figure(victim, Figure::saves, saving_throw(victim, kind, attacker)) != 0;
}

int age_in_years(const Character& character) {
  constexpr int starting_age = 17;
  const Player* player = character.player.get();
  const auto lived = player ? (character.world->now() - player->born) / game_year : 0;
  return starting_age + static_cast<int>(lived) + character.stat(Stat::age);
}

}  // namespace mudlark::realm
