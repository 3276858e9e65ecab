// The statements that cast spells and lay affects.

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/magic/affects.hpp"
#include "realm/magic/casting.hpp"
#include "realm/scripts/order.hpp"

namespace mudlark::realm {
namespace {

using enum ScriptError::Kind;

constexpr int steps_per_spell = 400;

/// Rules need a caster, so one stands in for an object or a room, for as long as the spell takes.
Character& make_stand_in(const Order& order) {
  static const MobRecord power{.name = "an unseen power", .level = 25, .health = {0, 0, 30'000}};
  Character& caster = order.world.create_mob(power, order.here);
  if (const Object* item = order.self.object()) caster.own_name = item->name();
  return caster;
}

SpellTarget aim(const Order& order, const Spell& spell, std::string_view name) {
  using enum Viewpoint::Range;
  SpellTarget target{.words = name};
  name = take_word(name);
  if (spell.takes_character())
    target.character = order.character(name, spell.is(Spell::Trait::at_anyone) ? anywhere : nearby);
  if (spell.takes_object() && !target.character) target.object = order.object(name);
  return target;
}

void cast_as(const Order& order, Character& caster, std::string_view name, std::string_view at) {
  const Skill* skill = skill_named(name, caster);
  const Spell* spell = skill ? spell_numbered(skill->number) : nullptr;
  if (!spell) return order.run.complain(misuse, "there is no spell called `{}`", name);
  const SpellTarget target = aim(order, *spell, at);
  if ((spell->takes_character() || spell->takes_object()) && !target.character && !target.object) {
    return order.run.trace(fmt::format("nothing is called `{}`", at));
  }
  take_effect({order.realm, *spell, caster, target, caster.level, Stat::save_spell});
}

void cast(Order& order) {
  const std::string_view words = order.rest();
  const std::size_t close = words.find('\'', 1);
  if (!words.starts_with('\'') || close == std::string_view::npos) return order.misused();
  order.realm.scripts.spend(steps_per_spell);
  Character* mob = order.self.character();
  Character& caster = mob ? *mob : make_stand_in(order);
  cast_as(order, caster, words.substr(1, close - 1), trim(words.substr(close + 1)));
  if (mob) return;
  part_company(caster);
  order.world.destroy(caster);
}

void affect(Order& order) {
  Character* subject = order.take_character(Viewpoint::Range::anywhere);
  if (!subject) return;
  const std::string_view property = order.word();
  const std::string_view value = order.word();
  const auto stat = position_of(property, dg::stat_names);
  const auto flag = position_of(property, dg::affect_flag_names);
  if (value.empty() || (!stat && !flag)) return order.misused();
  if (iequals(value, "off")) {
    dispel(*subject, Affect::scripted);
    return;
  }
  const auto bounded = [](std::string_view word) {
    return static_cast<int>(std::clamp<std::int64_t>(dg::number_in(word), -30'000, 30'000));
  };
  Affect laid{.spell = Affect::scripted, .hours = bounded(order.word()) - 1};
  if (laid.hours < 0) return order.misused();
  if (subject->affects.size() >= script_limit::attachments) {
    return order.run.complain(limit, "{} is under {} affects already", subject->name(),
                              script_limit::attachments);
  }
  if (stat) laid.apply = {static_cast<Stat>(*stat), bounded(value)};
  if (flag) laid.flags.set(static_cast<AffectFlag>(*flag));
  add_affect(*subject, laid, Stacking::joins);
}

// clang-format off
constexpr auto statements = std::to_array<ScriptCommand>({
  {"dg_cast", {}, cast, "'SPELL' TARGET"},
  {"dg_affect", {}, affect, "WHO PROPERTY VALUE HOURS"},
});
// clang-format on

}  // namespace

std::span<const ScriptCommand> script_magic() { return statements; }

}  // namespace mudlark::realm
