// The statements that keep variables, time and triggers. Those that steer a run are in
// script_run.cpp.

#include "base/strings.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"

namespace mudlark::realm {
namespace {

constexpr Duration game_day = game_hour * hours_per_day;

/// Sets the local that the next word names.
template <std::string (*Value)(ScriptCall&)>
void assign(ScriptCall& call) {
  const std::string_view name = call.word();
  if (name.empty()) return call.misused();
  call.run.store(call.run.locals, name, Value(call));
}

std::string rest_of_line(ScriptCall& call) { return std::string(call.rest()); }

std::string evaluate_rest(ScriptCall& call) {
  call.engine.spend(static_cast<int>(call.rest().size()));
  return call.run.evaluate(dg::parse_expression(call.rest()));
}

std::string nth_word(ScriptCall& call) {
  std::int64_t position = dg::number_in(call.word());
  if (position < 1) call.misused();
  for (; position > 1 && !call.rest().empty(); --position) call.word();
  return std::string(position == 1 ? call.word() : "");
}

std::string nth_letter(ScriptCall& call) {
  const std::int64_t position = dg::number_in(call.word());
  if (position < 1) call.misused();
  return std::string(letter_at(call.rest(), position));
}

std::string make_uid(ScriptCall& call) {
  ScriptEngine& engine = call.engine;
  std::string_view name = call.rest();
  const std::string_view kind = take_word(name);
  name = trim(name);
  if (abbreviates(kind, "mob")) return engine.reference_to(call.character(name));
  if (abbreviates(kind, "obj")) return engine.reference_to(call.object(name));
  if (abbreviates(kind, "room")) return engine.reference_to(&call.here);
  if (kind.empty()) call.misused();
  return fmt::format("}}{}", dg::number_in(evaluate_rest(call)));
}

void dg_unset(ScriptCall& call) {
  const std::string_view name = call.word();
  if (name.empty()) return call.misused();
  Variables* lasting = call.self.edit_variables();
  if (!lasting || !lasting->erase(name, call.run.context)) call.run.locals.erase(name);
}

void dg_global(ScriptCall& call) {
  ScriptRun& run = call.run;
  const std::string_view name = call.word();
  const Variable* local = run.locals.find(name);
  if (!local)
    return run.complain(ScriptErrorKind::misuse, "there is no local variable `{}` to make global",
                        name);
  call.world.script_for(call.self);
  run.store(*call.self.edit_variables(), name, local->value, run.context);
  run.locals.erase(name);
}

void dg_remote(ScriptCall& call) {
  const std::string_view name = call.word();
  const Variable* source = call.run.variable(name);
  if (!source)
    return call.run.complain(ScriptErrorKind::misuse, "there is no variable `{}` to store", name);
  const Entity holder = call.take_entity();
  if (!holder.variables()) return;
  const bool is_player = holder.character() != nullptr && holder.character()->player;
  const std::int64_t context = call.run.locals.find(name) ? call.run.context : source->context;
  call.run.store(*holder.edit_variables(), name, source->value, is_player ? 0 : context);
}

void dg_rdelete(ScriptCall& call) {
  const std::string_view name = call.word();
  if (name.empty()) return call.misused();
  const Entity holder = call.take_entity();
  Variables* variables = holder.edit_variables();
  if (!variables) return;
  if (name == "*" || iequals(name, "all")) {
    *variables = {};
  } else {
    variables->erase(name, call.run.context);
  }
}

/// "21:30", or "2130".
Duration time_until(const World& world, std::string_view time) {
  const auto part = [](std::string_view digits) {
    return std::clamp<std::int64_t>(dg::number_in(digits), 0, 9999);
  };
  const std::size_t colon = time.find(':');
  const std::int64_t minutes = colon == std::string_view::npos
                                   ? part(time) / 100 * 60 + part(time) % 100
                                   : part(time) * 60 + part(time.substr(colon + 1));
  const Duration ahead =
      (game_hour * minutes / 60 - (world.now() - world.calendar().epoch)) % game_day;
  return ahead > 0ms ? ahead : ahead + game_day;
}

void dg_wait(ScriptCall& call) {
  const std::string_view words = call.rest();
  if (words.empty()) return call.misused();
  if (iequals(call.word(), "until")) return call.run.wait(time_until(call.world, call.rest()));
  const std::int64_t count = std::clamp<std::int64_t>(dg::number_in(words), 0, 1'000'000);
  const std::size_t letter = words.find_first_not_of("0123456789 ");
  const char unit = letter == std::string_view::npos ? '\0' : to_lower(words[letter]);
  Duration each = pulse;
  if (unit == 's') each = 1s;
  if (unit == 't') each = game_hour;
  call.run.wait(count * each);
}

void dg_return(ScriptCall& call) {
  if (call.rest().empty()) return call.misused();
  call.run.result =
      static_cast<int>(std::clamp<std::int64_t>(dg::number_in(call.rest()), INT32_MIN, INT32_MAX));
}

/// `attach` and `detach` take an expression for the id.
Entity owner_named(ScriptCall& call) {
  return call.engine.with_id(dg::number_in(evaluate_rest(call)));
}

void dg_attach(ScriptCall& call) {
  const std::string_view vnum = call.word();
  const TriggerRecord* trigger = call.world.lib().triggers.find(parse_int(vnum).value_or(no_vnum));
  if (!trigger) return call.missing("trigger", vnum);
  const Entity owner = owner_named(call);
  if (!owner) return;
  if (!call.world.takes_triggers(owner))
    return call.run.complain(ScriptErrorKind::misuse, "a player cannot be given a trigger");
  if (call.world.script_for(owner).triggers.size() >= script_limit::attachments) {
    return call.run.complain(ScriptErrorKind::limit, "{} has {} triggers already",
                             owner.description(), script_limit::attachments);
  }
  call.world.attach(owner, *trigger);
}

void dg_detach(ScriptCall& call) {
  const std::string_view which = call.word();
  if (which.empty()) return call.misused();
  const Script* attached = owner_named(call).script();
  if (!attached) return;
  const auto script = edit(*attached);
  if (iequals(which, "all")) {
    script->triggers.clear();
    script->variables = {};
  } else {
    script->detach(parse_int(which).value_or(no_vnum));
  }
}

}  // namespace

std::span<const ScriptCommand> script_statements() {
  static constexpr auto commands = std::to_array<ScriptCommand>({
      {.name = "set", .run = assign<rest_of_line>, .usage = "NAME TEXT"},
      {.name = "eval", .run = assign<evaluate_rest>, .usage = "NAME EXPRESSION"},
      {.name = "wait", .run = dg_wait, .usage = "TENTHS, SECONDS s, HOURS t or until HOUR:MINUTE"},
      {.name = "return", .run = dg_return, .usage = "NUMBER"},
      {.name = "halt", .run = [](ScriptCall& call) { call.run.halt(); }},
      {.name = "nop", .run = [](ScriptCall&) {}},
      {.name = "global", .run = dg_global, .usage = "NAME"},
      {.name = "remote", .run = dg_remote, .usage = "NAME ID"},
      {.name = "rdelete", .run = dg_rdelete, .usage = "NAME ID"},
      {.name = "unset", .run = dg_unset, .usage = "NAME"},
      {.name = "context",
       .run = [](ScriptCall& call) { call.run.context = dg::number_in(call.rest()); },
       .usage = "NUMBER"},
      {.name = "extract", .run = assign<nth_word>, .usage = "NAME POSITION TEXT"},
      {.name = "dg_letter", .run = assign<nth_letter>, .usage = "NAME POSITION TEXT"},
      {.name = "makeuid",
       .run = assign<make_uid>,
       .usage = "NAME and then ID, mob NAME, obj NAME or room"},
      {.name = "attach", .run = dg_attach, .usage = "TRIGGER ID"},
      {.name = "detach", .run = dg_detach, .usage = "TRIGGER ID, or all ID"},
  });
  return commands;
}

}  // namespace mudlark::realm
