// The statements that keep variables, time and triggers. Those that steer a run are in run.cpp.

#include "base/strings.hpp"
#include "realm/scripts/fields.hpp"
#include "realm/scripts/order.hpp"

namespace mudlark::realm {
namespace {

using enum ScriptError::Kind;

constexpr Duration game_day = game_hour * hours_per_day;

/// Sets the local that the next word names.
template <std::string (*Value)(Order&)>
void assign(Order& order) {
  const std::string_view name = order.word();
  if (name.empty()) return order.misused();
  order.run.store(order.run.locals, name, Value(order));
}

std::string text(Order& order) { return std::string(order.rest()); }

std::string value(Order& order) {
  order.realm.scripts.spend(static_cast<int>(order.rest().size()));
  return order.run.evaluate(dg::parse_expression(order.rest()));
}

std::string nth_word(Order& order) {
  std::int64_t position = dg::number_in(order.word());
  if (position < 1) order.misused();
  for (; position > 1 && !order.rest().empty(); --position) order.word();
  return std::string(position == 1 ? order.word() : "");
}

std::string nth_letter(Order& order) {
  const std::int64_t position = dg::number_in(order.word());
  if (position < 1) order.misused();
  return std::string(letter_at(order.rest(), position));
}

std::string reference(Order& order) {
  Scripts& scripts = order.realm.scripts;
  std::string_view name = order.rest();
  const std::string_view kind = take_word(name);
  name = trim(name);
  if (abbreviates(kind, "mob")) return scripts.reference_to(order.character(name));
  if (abbreviates(kind, "obj")) return scripts.reference_to(order.object(name));
  if (abbreviates(kind, "room")) return scripts.reference_to(&order.here);
  if (kind.empty()) order.misused();
  return fmt::format("}}{}", dg::number_in(value(order)));
}

void unset(Order& order) {
  const std::string_view name = order.word();
  if (name.empty()) return order.misused();
  Variables* lasting = order.self.variables();
  if (!lasting || !lasting->erase(name, order.run.context)) order.run.locals.erase(name);
}

void make_global(Order& order) {
  Run& run = order.run;
  const std::string_view name = order.word();
  const Variable* local = run.locals.find(name);
  if (!local) return run.complain(misuse, "there is no local variable `{}` to make global", name);
  run.store(order.world.script_for(order.self).variables, name, local->value, run.context);
  run.locals.erase(name);
}

void remote(Order& order) {
  const std::string_view name = order.word();
  const Variable* source = order.run.variable(name);
  if (!source) return order.run.complain(misuse, "there is no variable `{}` to store", name);
  const Subject holder = order.take_subject();
  if (!holder.variables()) return;
  const Character* player = holder.script() ? nullptr : holder.character();
  const std::int64_t context = order.run.locals.find(name) ? order.run.context : source->context;
  order.run.store(*holder.variables(), name, source->value, player ? 0 : context);
  if (player) player->changed();
}

void remote_delete(Order& order) {
  const std::string_view name = order.word();
  if (name.empty()) return order.misused();
  const Subject holder = order.take_subject();
  Variables* variables = holder.variables();
  if (!variables) return;
  if (name == "*" || iequals(name, "all")) {
    *variables = {};
  } else if (!variables->erase(name, order.run.context)) {
    return;
  }
  if (const Character* someone = holder.character()) someone->changed();
}

/// "21:30", or "2130".
Duration until(const Realm& realm, std::string_view time) {
  const auto part = [](std::string_view digits) {
    return std::clamp<std::int64_t>(dg::number_in(digits), 0, 9999);
  };
  const std::size_t colon = time.find(':');
  const std::int64_t minutes = colon == std::string_view::npos
                                   ? part(time) / 100 * 60 + part(time) % 100
                                   : part(time) * 60 + part(time.substr(colon + 1));
  const Duration ahead = (game_hour * minutes / 60 - (realm.now() - realm.epoch)) % game_day;
  return ahead > 0ms ? ahead : ahead + game_day;
}

void wait(Order& order) {
  const std::string_view words = order.rest();
  if (words.empty()) return order.misused();
  if (iequals(order.word(), "until")) return order.run.wait(until(order.realm, order.rest()));
  const std::int64_t count = std::clamp<std::int64_t>(dg::number_in(words), 0, 1'000'000);
  const std::size_t letter = words.find_first_not_of("0123456789 ");
  const char unit = letter == std::string_view::npos ? '\0' : to_lower(words[letter]);
  Duration each = pulse;
  if (unit == 's') each = 1s;
  if (unit == 't') each = game_hour;
  order.run.wait(count * each);
}

void set_result(Order& order) {
  if (order.rest().empty()) return order.misused();
  order.run.result =
      static_cast<int>(std::clamp<std::int64_t>(dg::number_in(order.rest()), INT32_MIN, INT32_MAX));
}

/// `attach` and `detach` take an expression for the id.
Subject owner_named(Order& order) {
  return order.realm.scripts.with_id(dg::number_in(value(order)));
}

void attach(Order& order) {
  const std::string_view vnum = order.word();
  const TriggerRecord* trigger = order.realm.lib().triggers.find(parse_int(vnum).value_or(no_vnum));
  if (!trigger) return order.missing("trigger", vnum);
  const Subject owner = owner_named(order);
  if (!owner) return;
  if (owner.character() && owner.character()->player)
    return order.run.complain(misuse, "a player cannot be given a trigger");
  if (order.world.script_for(owner).triggers.size() >= script_limit::attachments) {
    return order.run.complain(limit, "{} has {} triggers already", owner.description(),
                              script_limit::attachments);
  }
  order.world.attach(owner, *trigger);
}

void detach(Order& order) {
  const std::string_view which = order.word();
  if (which.empty()) return order.misused();
  Script* script = owner_named(order).script();
  if (!script) return;
  if (iequals(which, "all")) {
    script->triggers.clear();
    script->variables = {};
  } else {
    script->detach(parse_int(which).value_or(no_vnum));
  }
}

// clang-format off
constexpr auto statements = std::to_array<ScriptCommand>({
  {"set", {}, assign<text>, "NAME TEXT"},
  {"eval", {}, assign<value>, "NAME EXPRESSION"},
  {"wait", {}, wait, "TENTHS, SECONDS s, HOURS t or until HOUR:MINUTE"},
  {"return", {}, set_result, "NUMBER"},
  {"halt", {}, [](Order& order) { order.run.halt(); }, ""},
  {"nop", {}, [](Order&) {}, ""},
  {"global", {}, make_global, "NAME"},
  {"remote", {}, remote, "NAME ID"},
  {"rdelete", {}, remote_delete, "NAME ID"},
  {"unset", {}, unset, "NAME"},
  {"context", {}, [](Order& order) { order.run.context = dg::number_in(order.rest()); }, "NUMBER"},
  {"extract", {}, assign<nth_word>, "NAME POSITION TEXT"},
  {"dg_letter", {}, assign<nth_letter>, "NAME POSITION TEXT"},
  {"makeuid", {}, assign<reference>, "NAME and then ID, mob NAME, obj NAME or room"},
  {"attach", {}, attach, "TRIGGER ID"},
  {"detach", {}, detach, "TRIGGER ID, or all ID"},
});
// clang-format on

}  // namespace

std::span<const ScriptCommand> script_statements() { return statements; }

}  // namespace mudlark::realm
