#include "realm/state/scripts.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/scripts/run.hpp"

namespace mudlark::realm {
namespace {

// Players' numbers come first, then rooms by vnum, and then mobs and objects as they are asked for.
constexpr std::int64_t first_room_id = 1'000'000'000;
constexpr std::int64_t first_serial = 4'000'000'000;

constexpr char disguised_percent = '\x02';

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

Scripts::Frame::Frame(Scripts& scripts, int depth)
    : scripts_(scripts), outer_depth_(std::exchange(scripts.realm_.world.tidings.depth, depth)) {
  if (scripts.frames_++ > 0) return;
  scripts.steps_left_ = scripts.realm_.world.limits().script_steps;
  scripts.things_made_ = 0;
}

Scripts::Frame::~Frame() {
  --scripts_.frames_;
  scripts_.realm_.world.tidings.depth = outer_depth_;
}

std::optional<int> Scripts::start(Subject owner, Script::Trigger& trigger, Bindings bindings) {
  const TriggerRecord& record = *trigger.record;
  if (const int max = realm_.world.limits().trigger_nesting; realm_.world.tidings.depth >= max) {
    report({record.vnum, record.body_line}, ScriptError::Kind::limit,
           fmt::format("it did not fire, since {} triggers had set each other off already", max));
    return std::nullopt;
  }
  const auto run = std::make_shared<Run>(realm_, owner, record.vnum);
  for (const Binding& binding : bindings) {
    run->locals.set(binding.name,
                    binding.subject ? reference_to(binding.subject) : defused(binding.text));
  }
  trigger.run = run;
  if (tracers.contains(record.vnum))
    trace({record.vnum, record.location.line}, "fires on " + owner.description());
  run->proceed();
  return run->result;
}

std::int64_t Scripts::id_of(Subject subject) {
  if (const Room* room = subject.room()) return first_room_id + room->vnum();
  Character* someone = subject.character();
  std::int64_t& id = someone ? someone->serial : subject.object()->serial;
  if (id == 0) {
    id = someone && someone->player ? someone->player->number : first_serial + ++last_serial_;
    by_id_[id] = subject;
  }
  return id;
}

Subject Scripts::with_id(std::int64_t id) const {
  if (id >= first_room_id && id - first_room_id <= INT32_MAX) {
    return realm_.world.room(static_cast<Vnum>(id - first_room_id));
  }
  const auto found = by_id_.find(id);
  return found != by_id_.end() && found->second ? found->second : Subject();
}

std::string Scripts::reference_to(Subject subject) {
  return subject ? fmt::format("}}{}", id_of(subject)) : "";
}

Subject Scripts::referred_to(std::string_view text) const {
  return text.starts_with('}') ? with_id(dg::number_in(text.substr(1))) : Subject();
}

void Scripts::tidy() {
  std::erase_if(by_id_, [](const auto& entry) { return !entry.second; });
  std::erase_if(tracers, [](const auto& entry) { return !entry.second; });
}

void Scripts::report(Site site, ScriptError::Kind kind, std::string message) {
  ++error_count_;
  ScriptError& error = errors[site];
  error = {kind, std::move(message), error.count + 1};
  trace(site, "error: " + error.message);
  if (!is_power_of_ten(error.count)) return;
  const TriggerRecord* trigger = realm_.lib().triggers.find(site.first);
  realm_.hub.log.warning(
      "{}:{}: trigger {}: {}{}", trigger ? trigger->location.file : "", site.second, site.first,
      error.message, error.count == 1 ? "" : fmt::format(" ({})", counted(error.count, "time")));
}

void Scripts::trace(Site site, std::string_view what) const {
  for (auto [at, end] = tracers.equal_range(site.first); at != end; ++at) {
    if (const Character* tracer = at->second.get()) {
      tracer->tell(style::exits, "[ {}:{} ] {}", site.first, site.second, undisguised(what));
    }
  }
}

std::string defused(std::string_view typed) { return replaced(typed, '%', disguised_percent); }

std::string undisguised(std::string_view text) { return replaced(text, disguised_percent, '%'); }

}  // namespace mudlark::realm
