// The statements that cast spells and lay affects.

#include "base/strings.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/following.hpp"
#include "realm/dg/script_call.hpp"
#include "realm/magic/casting.hpp"

namespace mudlark::realm {
namespace {

constexpr int steps_per_spell = 400;

/// Rules need a caster, so one stands in for an object or a room, for as long as the spell takes.
const Character& make_stand_in(const ScriptCall& call) {
  static const MobRecord power{.name = "an unseen power", .level = 25, .health = {0, 0, 30'000}};
  const Character& caster = call.world.create_mob(power, call.here);
  if (const Object* item = call.self.object()) edit(caster)->own_name = item->name();
  return caster;
}

SpellTarget aim(const ScriptCall& call, const Spell& spell, std::string_view name) {
  using enum SearchRange;
  SpellTarget target{.words = name};
  name = take_word(name);
  if (spell.takes_character())
    target.character = call.character(name, spell.aims.has(Aim::anyone) ? anywhere : nearby);
  if (spell.takes_object() && !target.character) target.object = call.object(name);
  return target;
}

void cast_as(const ScriptCall& call, const Character& caster, std::string_view name,
             std::string_view at) {
  const Spell* spell = as_spell(call.world.ruleset(), skill_named(name, caster));
  if (!spell)
    return call.run.complain(ScriptErrorKind::misuse, "there is no spell called `{}`", name);
  const SpellTarget target = aim(call, *spell, at);
  if ((spell->takes_character() || spell->takes_object()) && !target.character && !target.object) {
    return call.run.trace(fmt::format("nothing is called `{}`", at));
  }
  take_effect({call.world, *spell, caster, target, caster.level, Stat::save_spell});
}

void dg_cast(ScriptCall& call) {
  const std::string_view words = call.rest();
  const std::size_t close = words.find('\'', 1);
  if (!words.starts_with('\'') || close == std::string_view::npos) return call.misused();
  call.engine.spend(steps_per_spell);
  const Character* mob = call.self.character();
  const Character& caster = mob ? *mob : make_stand_in(call);
  cast_as(call, caster, words.substr(1, close - 1), trim(words.substr(close + 1)));
  if (mob) return;
  disband(caster);
  call.world.destroy(caster);
}

/// A stock term as tbaMUD spells it, or one of the ruleset's own.
template <class Enum>
std::optional<Enum> term_named(std::string_view word, std::span<const std::string_view> spellings,
                               const Vocabulary<Enum>& terms) {
  if (const auto stock = position_of(word, spellings)) return static_cast<Enum>(*stock);
  const auto own = terms.named(word);
  return own && is_own_term(*own) ? own : std::nullopt;
}

void dg_affect(ScriptCall& call) {
  const Character* victim = call.take_character(SearchRange::anywhere);
  if (!victim) return;
  const std::string_view property = call.word();
  const std::string_view value = call.word();
  const auto stat = term_named(property, dg::stat_names, call.world.ruleset().stats);
  const auto flag = term_named(property, dg::affect_flag_names, call.world.ruleset().affect_flags);
  if (value.empty() || (!stat && !flag)) return call.misused();
  if (iequals(value, "off")) {
    dispel(*victim, Affect::scripted);
    return;
  }
  const auto bounded = [](std::string_view word) {
    return static_cast<int>(std::clamp<std::int64_t>(dg::number_in(word), -30'000, 30'000));
  };
  Affect laid{.spell = std::string(Affect::scripted), .hours = bounded(call.word()) - 1};
  if (laid.hours < 0) return call.misused();
  if (victim->affects.size() >= script_limit::attachments) {
    return call.run.complain(ScriptErrorKind::limit, "{} is under {} affects already",
                             victim->name(), script_limit::attachments);
  }
  if (stat) laid.apply = {*stat, bounded(value)};
  if (flag) laid.flags.set(*flag);
  add_affect(*victim, laid, Stacking::joins);
}

}  // namespace

std::span<const ScriptCommand> script_magic_commands() {
  static constexpr auto commands = std::to_array<ScriptCommand>({
      {.name = "dg_cast", .run = dg_cast, .usage = "'SPELL' TARGET"},
      {.name = "dg_affect", .run = dg_affect, .usage = "WHO PROPERTY VALUE HOURS"},
  });
  return commands;
}

}  // namespace mudlark::realm
