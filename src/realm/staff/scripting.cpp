#include "realm/staff/scripting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// Listing, attaching and tracing triggers.
namespace mudlark::realm {
namespace {

std::string events_named(const TriggerRecord& trigger) {
  return names_of_bits(trigger.types, dg::trigger_type_names.at(ordinal(trigger.owner)));
}

const TriggerRecord* take_trigger(Call& call) {
  const auto vnum = parse_int(call.word());
  const TriggerRecord* trigger = vnum ? call.world.lib().triggers.find(*vnum) : nullptr;
  if (!trigger) vnum ? call.reply("There is no trigger with that vnum.") : call.usage();
  return trigger;
}

Entity take_owner(Call& call) {
  Selector wanted(call.word());
  if (wanted.empty()) {
    call.usage();
    return {};
  }
  if (iequals(wanted.name, "room")) return &call.room();
  if (const Character* mob = call.find_person(wanted); mob && mob->is_mob()) return mob;
  const Entity item = call.find_thing(wanted, within_reach);
  if (!item) call.reply("You see no mob or thing of that name here.");
  return item;
}

void do_tlist(Call& call) {
  const auto number = parse_int(call.word());
  const auto zone = std::ranges::find_if(call.world.zones, [&](const Zone& one) {
    return number ? one.record->vnum == number : &one == call.room().zone;
  });
  if (zone == call.world.zones.end()) return call.reply("There is no zone with that number.");
  Table table{{{"Vnum", true}, {"For"}, {"Fires on"}, {"Name"}}};
  for (const TriggerRecord& trigger : call.world.lib().triggers) {
    if (trigger.vnum < zone->record->bottom || trigger.vnum > zone->record->top) continue;
    table.rows.push_back({std::to_string(trigger.vnum),
                          std::string(dg::owner_names.at(ordinal(trigger.owner))),
                          events_named(trigger), trigger.name});
  }
  table.rows.empty() ? call.reply("That zone has no triggers.") : call.actor.page(lay_out(table));
}

void do_tstat(Call& call) {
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

void do_attach(Call& call) {
  const TriggerRecord* trigger = take_trigger(call);
  const Entity owner = trigger ? take_owner(call) : Entity();
  if (!owner) return;
  if (owner.kind() != trigger->owner)
    return call.reply("That trigger is for {}s.", dg::owner_names.at(ordinal(trigger->owner)));
  if (call.world.script_for(owner).has(trigger->vnum))
    return call.reply("It has that trigger already.");
  call.world.attach(owner, *trigger);
  call.reply("Trigger {} is attached to {}.", trigger->vnum, owner.description());
}

void do_detach(Call& call) {
  const std::string_view which = call.word();
  const Entity owner = take_owner(call);
  if (!owner) return;
  const Script* script = owner.script();
  if (script && iequals(which, "all")) {
    edit(*script)->triggers.clear();
    return call.reply("{} has no triggers now.", owner.description());
  }
  if (!script || !edit(*script)->detach(parse_int(which).value_or(no_vnum)))
    return call.reply("It has no such trigger.");
  call.reply("Trigger {} is detached from {}.", which, owner.description());
}

void do_trace(Call& call, ScriptEngine& scripts) {
  auto& tracers = scripts.tracers;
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

}  // namespace

void list_script(Text& text, Entity entity) {
  if (const Script* script = entity.script()) {
    for (const Script::Trigger& attached : script->triggers) {
      const TriggerRecord* trigger = attached.record;
      text.line(fmt::format("Trigger {}: {} ({}){}", trigger->vnum, trigger->name,
                            events_named(*trigger), attached.is_busy() ? ", waiting" : ""));
    }
  }
  if (!entity.variables()) return;
  for (const auto& [name, value, context] : entity.variables()->all) {
    text.line(fmt::format("Variable {}{}: {}", name,
                          context == 0 ? "" : fmt::format(" in context {}", context),
                          unescape_percent(value)));
  }
}

Text script_errors(const ScriptEngine& scripts) {
  Table table{{{"Trigger", true}, {"Line", true}, {"Times", true}, {"Error"}}};
  for (const auto& [site, error] : scripts.errors) {
    table.rows.push_back({std::to_string(site.first), std::to_string(site.second),
                          with_commas(error.count), printable(error.message)});
  }
  Text text = table.rows.empty() ? Text() : lay_out(table);
  text.line(fmt::format("Scripts have made {} since the server started.",
                        counted(scripts.error_count(), "error")));
  return text;
}

void add_staff_scripting_commands(Commands& commands, ScriptEngine& scripts) {
  commands.add({
      {.names = "tlist",
       .who = Who::immortals,
       .run = do_tlist,
       .usage = " | ZONE",
       .help = "Lists the triggers of this zone, or another."},
      {.names = "tstat",
       .who = Who::immortals,
       .run = do_tstat,
       .usage = "TRIGGER",
       .help = "Shows a trigger, with the numbers of its lines."},
      {.names = "attach",
       .who = Who::gods,
       .run = do_attach,
       .usage = "TRIGGER to MOB | TRIGGER to THING | TRIGGER to room",
       .help = "Gives a trigger to one mob, thing or room, until the server stops."},
      {.names = "detach",
       .who = Who::gods,
       .run = do_detach,
       .usage = "TRIGGER from WHAT | all from WHAT",
       .help = "Takes a trigger from a mob, a thing or the room. If it is waiting, it ends."},
      {.names = "trace",
       .who = Who::gods,
       .run = with(do_trace, scripts),
       .usage = "TRIGGER | off",
       .help =
           "Shows you each line of a trigger as it runs, anywhere in the world, and each error."},
  });
}

}  // namespace mudlark::realm
