#include "realm/dg/engine.hpp"

#include <algorithm>
#include <climits>

#include "base/strings.hpp"
#include "realm/dg/script_run.hpp"

namespace mudlark::realm {
namespace {

// Players' numbers come first, then rooms by vnum, and then mobs and objects as they are asked for.
constexpr std::int64_t first_room_id = 1'000'000'000;
constexpr std::int64_t first_serial = 4'000'000'000;

constexpr char escaped_percent = '\x02';

std::string replaced(std::string_view text, char from, char to) {
  std::string result(text);
  std::ranges::replace(result, from, to);
  return result;
}

bool is_power_of_ten(std::int64_t number) {
  while (number % 10 == 0) number /= 10;
  return number == 1;
}

}  // namespace

ScriptEngine::Frame::Frame(ScriptEngine& engine, int nesting)
    : engine_(engine.are_running() ? engine : engine.with_fresh_budget()),
      outer_nesting_(std::exchange(engine.nesting_, nesting)),
      scripted_(engine.interpreter.as_script()) {}

ScriptEngine::Frame::~Frame() { engine_.nesting_ = outer_nesting_; }

ScriptEngine& ScriptEngine::with_fresh_budget() {
  steps_left_ = world.limits().script_steps;
  things_made_ = 0;
  return *this;
}

std::shared_ptr<const dg::Program> ScriptEngine::program(const TriggerRecord& trigger) {
  std::shared_ptr<const dg::Program>& program = programs_[trigger.vnum];
  if (!program)
    program = std::make_shared<dg::Program>(dg::parse_program(trigger.body, trigger.body_line));
  return program;
}

void ScriptEngine::forget_program(Vnum trigger) {
  programs_.erase(trigger);
  errors.erase(errors.lower_bound({trigger, 0}), errors.upper_bound({trigger, INT_MAX}));
}

void ScriptEngine::forget_programs() {
  programs_.clear();
  errors.clear();
  errors_elsewhere_.clear();
}

std::optional<int> ScriptEngine::start(Entity owner, std::size_t position, Bindings bindings) {
  const TriggerRecord& record = *owner.script()->triggers[position].record;
  if (const int max = world.limits().trigger_nesting; nesting_ >= max) {
    report({record.vnum, record.body_line}, ScriptErrorKind::limit,
           fmt::format("it did not fire, since {} triggers had set each other off already", max));
    return std::nullopt;
  }
  const auto run = std::make_shared<ScriptRun>(*this, owner, record);
  for (const Binding& binding : bindings) {
    run->locals.set(binding.name,
                    binding.entity ? reference_to(binding.entity) : escape_percent(binding.text));
  }
  edit(*owner.script())->triggers[position].run = run;
  if (is_traced(record.vnum))
    trace({record.vnum, record.location.line}, "fires on " + owner.description());
  run->proceed();
  return run->result;
}

std::int64_t ScriptEngine::id_of(Entity entity) {
  if (const Room* room = entity.room()) return first_room_id + room->vnum();
  const Character* someone = entity.character();
  if (const std::int64_t id = someone ? someone->serial : entity.object()->serial) return id;
  const std::int64_t id =
      someone && someone->player ? someone->player->number : first_serial + ++last_serial_;
  by_id_[id] = entity;
  if (someone) {
    edit(*someone)->serial = id;
  } else {
    edit(*entity.object())->serial = id;
  }
  return id;
}

Entity ScriptEngine::with_id(std::int64_t id) const {
  if (id >= first_room_id && id - first_room_id <= INT32_MAX) {
    return world.room(static_cast<Vnum>(id - first_room_id));
  }
  const auto found = by_id_.find(id);
  return found != by_id_.end() && found->second ? found->second : Entity();
}

std::string ScriptEngine::reference_to(Entity entity) {
  return entity ? fmt::format("}}{}", id_of(entity)) : "";
}

Entity ScriptEngine::referred_to(std::string_view text) const {
  return text.starts_with('}') ? with_id(dg::number_in(text.substr(1))) : Entity();
}

void ScriptEngine::tidy() {
  std::erase_if(by_id_, [](const auto& entry) { return !entry.second; });
  std::erase_if(tracers, [](const auto& entry) { return !entry.second; });
}

void ScriptEngine::report(Site site, ScriptErrorKind kind, std::string message) {
  ++error_count_;
  ScriptError& error = errors[site];
  error = {kind, std::move(message), error.count + 1};
  trace(site, "error: " + error.message);
  if (!is_power_of_ten(error.count)) return;
  const TriggerRecord* trigger = world.lib().triggers.find(site.first);
  log.warning("{}:{}: trigger {}: {}{}", trigger ? trigger->location.file : "", site.second,
              site.first, error.message,
              error.count == 1 ? "" : fmt::format(" ({})", counted(error.count, "time")));
}

void ScriptEngine::report_at(SourceLocation location, std::string_view message, Log::Level level) {
  ++error_count_;
  const std::int64_t count = ++errors_elsewhere_[{std::string(location.file), location.line}];
  if (!is_power_of_ten(count)) return;
  const std::string entry =
      fmt::format("{}:{}: {}{}", location.file, location.line, message,
                  count == 1 ? "" : fmt::format(" ({})", counted(count, "time")));
  level == Log::Level::error ? log.error("{}", entry) : log.warning("{}", entry);
}

void ScriptEngine::trace(Site site, std::string_view what) const {
  if (traced_elsewhere.contains(site.first)) on_trace(site, unescape_percent(what));
  for (auto [at, end] = tracers.equal_range(site.first); at != end; ++at) {
    if (const Character* tracer = at->second.get()) {
      tracer->tell(style::exits, "[ {}:{} ] {}", site.first, site.second, unescape_percent(what));
    }
  }
}

std::string escape_percent(std::string_view typed) { return replaced(typed, '%', escaped_percent); }

std::string unescape_percent(std::string_view text) { return replaced(text, escaped_percent, '%'); }

}  // namespace mudlark::realm
