#include "realm/commands/staff/scripting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/magic/appraisal.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

std::string events_named(const TriggerRecord& trigger) {
  return names_of_bits(trigger.types, dg::trigger_type_names.at(ordinal(trigger.owner)));
}

const TriggerRecord* take_trigger(Call& call) {
  const auto vnum = parse_int(call.word());
  const TriggerRecord* trigger = vnum ? call.realm.lib().triggers.find(*vnum) : nullptr;
  if (!trigger) vnum ? call.reply("There is no trigger with that vnum.") : call.usage();
  return trigger;
}

Subject take_owner(Call& call) {
  Wanted wanted(call.word());
  if (wanted.empty()) {
    call.usage();
    return {};
  }
  if (iequals(wanted.name, "room")) return &call.room();
  if (const Character* mob = call.find_person(wanted); mob && mob->is_mob()) return mob;
  const Subject item = call.find_thing(wanted, {Reach::carried, Reach::worn, Reach::floor});
  if (!item) call.reply("You see no mob or thing of that name here.");
  return item;
}

void list(Call& call) {
  const auto number = parse_int(call.word());
  const auto zone = std::ranges::find_if(call.world.zones, [&](const Zone& one) {
    return number ? one.record->vnum == number : &one == call.room().zone;
  });
  if (zone == call.world.zones.end()) return call.reply("There is no zone with that number.");
  Table table{{{"Vnum", true}, {"For"}, {"Fires on"}, {"Name"}}};
  for (const TriggerRecord& trigger : call.realm.lib().triggers) {
    if (trigger.vnum < zone->record->bottom || trigger.vnum > zone->record->top) continue;
    table.rows.push_back({std::to_string(trigger.vnum),
                          std::string(dg::owner_names.at(ordinal(trigger.owner))),
                          events_named(trigger), trigger.name});
  }
  table.rows.empty() ? call.reply("That zone has no triggers.") : call.actor.page(lay_out(table));
}

void stat(Call& call) {
  const TriggerRecord* trigger = take_trigger(call);
  if (!trigger) return;
  Text text;
  text.line(style::heading, trigger->name);
  text.line(fmt::format("For: {}   Fires on: {}   Number: {}   Argument: {}",
                        dg::owner_names.at(ordinal(trigger->owner)), events_named(*trigger),
                        trigger->number, trigger->argument.empty() ? "none" : trigger->argument));
  int line = trigger->body_line;
  for (std::string_view rest = trigger->body; !rest.empty(); ++line) {
    text.add(style::exits, fmt::format("{:>5}  ", line)).line(take_line(rest));
  }
  call.actor.page(text);
}

void attach(Call& call) {
  const TriggerRecord* trigger = take_trigger(call);
  const Subject owner = trigger ? take_owner(call) : Subject();
  if (!owner) return;
  if (owner.kind() != trigger->owner)
    return call.reply("That trigger is for {}s.", dg::owner_names.at(ordinal(trigger->owner)));
  if (call.world.script_for(owner).has(trigger->vnum))
    return call.reply("It has that trigger already.");
  call.world.attach(owner, *trigger);
  call.reply("Trigger {} is attached to {}.", trigger->vnum, owner.description());
}

void detach(Call& call) {
  const std::string_view which = call.word();
  const Subject owner = take_owner(call);
  if (!owner) return;
  Script* script = owner.script();
  if (script && iequals(which, "all")) {
    script->triggers.clear();
    return call.reply("{} has no triggers now.", owner.description());
  }
  if (!script || !script->detach(parse_int(which).value_or(no_vnum)))
    return call.reply("It has no such trigger.");
  call.reply("Trigger {} is detached from {}.", which, owner.description());
}

void trace(Call& call) {
  auto& tracers = call.realm.scripts.tracers;
  const auto is_own = [&](const auto& entry) { return entry.second == call.actor.id; };
  if (iequals(call.rest(), "off")) {
    std::erase_if(tracers, is_own);
    return call.reply("You are tracing nothing.");
  }
  const TriggerRecord* trigger = take_trigger(call);
  if (!trigger) return;
  if (const auto [first, end] = tracers.equal_range(trigger->vnum);
      std::none_of(first, end, is_own)) {
    tracers.emplace(trigger->vnum, call.actor.id);
  }
  call.reply("You will see each line of trigger {} as it runs, until 'trace off'.", trigger->vnum);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"tlist", Who::immortals, dead, list, " | ZONE", "Lists the triggers of this zone, or another."},
  {"tstat", Who::immortals, dead, stat, "TRIGGER", "Shows a trigger, with the numbers of its lines."},
  {"attach", Who::gods, dead, attach, "TRIGGER to MOB | TRIGGER to THING | TRIGGER to room",
   "Gives a trigger to one mob, thing or room, until the server stops."},
  {"detach", Who::gods, dead, detach, "TRIGGER from WHAT | all from WHAT",
   "Takes a trigger from a mob, a thing or the room. If it is waiting, it ends."},
  {"trace", Who::gods, dead, trace, "TRIGGER | off",
   "Shows you each line of a trigger as it runs, anywhere in the world, and each error."},
});
// clang-format on

}  // namespace

void list_script(Text& text, Subject subject) {
  if (const Script* script = subject.script()) {
    for (const auto& [trigger, run] : script->triggers) {
      text.line(fmt::format("Trigger {}: {} ({}){}", trigger->vnum, trigger->name,
                            events_named(*trigger), run ? ", waiting" : ""));
    }
  }
  if (!subject.variables()) return;
  for (const auto& [name, value, context] : *subject.variables()) {
    text.line(fmt::format("Variable {}{}: {}", name,
                          context == 0 ? "" : fmt::format(" in context {}", context),
                          undisguised(value)));
  }
}

Text script_errors(const Realm& realm) {
  Table table{{{"Trigger", true}, {"Line", true}, {"Times", true}, {"Error"}}};
  for (const auto& [site, error] : realm.scripts.errors) {
    table.rows.push_back({std::to_string(site.first), std::to_string(site.second),
                          with_commas(error.count), printable(error.message)});
  }
  Text text = table.rows.empty() ? Text() : lay_out(table);
  text.line(fmt::format("Scripts have made {} since the server started.",
                        counted(realm.scripts.error_count(), "error")));
  return text;
}

std::span<const Verb> staff_scripting_verbs() { return verbs; }

}  // namespace mudlark::realm
