#include "realm/staff/scripting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"
#include "session/table.hpp"

// Showing, attaching and tracing triggers.
namespace mudlark::realm {
namespace {

const TriggerRecord* take_trigger(Call& call) {
  const auto vnum = parse_int(call.word());
  const TriggerRecord* trigger = vnum ? call.world.lib().triggers.find(*vnum) : nullptr;
  if (!trigger) vnum ? call.reply("There is no trigger with that vnum.") : call.usage();
  return trigger;
}

void do_tstat(Call& call) {
  if (const TriggerRecord* trigger = take_trigger(call))
    call.actor.page(describe_trigger(*trigger));
}

/// tbaMUD's forms of `attach` and `detach` begin with the kind of owner.
std::optional<TriggerOwner> take_owner_kind(Call& call) {
  constexpr Names<6> kinds{"mobile", "object", "room", "mtr", "otr", "wtr"};
  std::string_view rest = call.rest();
  const auto kind = find_abbreviation(take_word(rest), kinds);
  if (!kind) return std::nullopt;
  call.raw_word();
  return static_cast<TriggerOwner>(*kind % 3);
}

/// By name anywhere, or by vnum here.
Entity find_owner(const Call& call, TriggerOwner kind, std::string_view name) {
  const auto vnum = parse_int(name);
  if (kind == TriggerOwner::room)
    return name == "." ? &call.room() : call.world.room(vnum.value_or(no_vnum));
  Selector wanted(name);
  if (kind == TriggerOwner::mob) {
    const auto has_vnum = [&](const Character& one) {
      return one.record && one.record->vnum == vnum;
    };
    const Character* found = vnum ? call.room().people.find(has_vnum) : call.find_anyone(wanted);
    return call.world.takes_triggers(found) ? found : nullptr;
  }
  for (const Object* item : call.within(within_reach)) {
    if (item->vnum() == vnum) return item;
  }
  return find_any_thing(call, wanted);
}

Entity find_owner_here(const Call& call, std::string_view name) {
  if (iequals(name, "room")) return &call.room();
  Selector wanted(name);
  if (const Character* mob = call.find_person(wanted); mob && call.world.takes_triggers(mob))
    return mob;
  return call.find_thing(wanted, within_reach);
}

/// Explains a miss, and a refusal.
Entity owner_named(const Call& call, std::optional<TriggerOwner> kind, std::string_view name) {
  if (name.empty()) {
    call.usage();
    return {};
  }
  const Entity owner = kind ? find_owner(call, *kind, name) : find_owner_here(call, name);
  const Room* room = owner ? owner.location() : nullptr;
  if (!room || room == &call.world.limbo()) {
    call.reply("You see no mob or thing of that name here.");
    return {};
  }
  // A trigger gives commands in its owner's name.
  if (const Character* someone = owner.character();
      someone && someone->player && someone != &call.actor && !outranks(call, *someone))
    return {};

  return may_build_in(call, *room->zone, call.world.play().builds_anywhere) ? owner : Entity();
}

void do_attach(Call& call) {
  const auto kind = take_owner_kind(call);
  const TriggerRecord* trigger = take_trigger(call);
  const Entity owner = trigger ? owner_named(call, kind, call.word()) : Entity();
  if (!owner) return;
  if (owner.kind() != trigger->owner)
    return call.reply("That trigger is for {}s.", dg::owner_names.at(ordinal(trigger->owner)));
  if (call.world.script_for(owner).has(trigger->vnum))
    return call.reply("It has that trigger already.");
  call.world.attach(owner, *trigger);
  if (const auto place = parse_int(call.word()); place >= 0) {
    auto& triggers = edit(*owner.script())->triggers;
    if (place < std::ssize(triggers))
      std::rotate(triggers.begin() + *place, triggers.end() - 1, triggers.end());
  }
  call.reply("Trigger {} is attached to {}.", trigger->vnum, owner.description());
}

void do_detach(Call& call) {
  const auto kind = take_owner_kind(call);
  std::string_view name = call.word();
  std::string_view which = call.word();
  if (kind == TriggerOwner::room && which.empty()) which = std::exchange(name, ".");
  if (!kind && (parse_int(name) || iequals(name, "all"))) std::swap(name, which);
  const Entity owner = owner_named(call, kind, name);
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

void do_vdelete(Call& call, const ScriptEngine& scripts) {
  const std::string_view variable = call.raw_word();
  const std::string_view name = call.word();
  if (name.empty()) return call.usage();
  const auto id = parse_long(name);
  Entity owner = id ? scripts.with_id(*id) : call.world.player_named(name);
  if (!owner) owner = find_owner_here(call, name);
  if (!owner || !owner.variables()) return call.reply("Nothing of that name or id has variables.");
  if (owner.character() && !outranks(call, *owner.character())) return;
  if (variable == "*" || iequals(variable, "all")) {
    owner.edit_variables()->all.clear();
    return call.reply("{} has no variables now.", owner.description());
  }
  owner.edit_variables()->erase(variable)
      ? call.reply("{} no longer has {}.", owner.description(), variable)
      : call.reply("It has no such variable.");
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

std::string events_named(const TriggerRecord& trigger) {
  return list_of_flags(dg::trigger_types_of(trigger),
                       dg::trigger_type_names.at(ordinal(trigger.owner)));
}

Text describe_trigger(const TriggerRecord& trigger) {
  Text text;
  text.line(style::heading, trigger.name);
  text.line(fmt::format("For: {}   Fires on: {}   Number: {}   Argument: {}",
                        dg::owner_names.at(ordinal(trigger.owner)), events_named(trigger),
                        trigger.number, trigger.argument.empty() ? "none" : trigger.argument));
  int line = trigger.body_line;
  for (std::string_view rest = trigger.body; !rest.empty(); ++line) {
    text.add(style::exits, fmt::format("{:>5}  ", line)).line(take_line(rest));
  }
  return text;
}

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
      {.names = "tstat",
       .who = Who::immortals,
       .run = do_tstat,
       .usage = "TRIGGER",
       .help = "Shows a trigger, with the numbers of its lines."},
      {.names = "attach",
       .who = Who::gods,
       .run = do_attach,
       .usage = "TRIGGER to MOB | TRIGGER to THING | TRIGGER to room | mob TRIGGER NAME | obj "
                "TRIGGER NAME | room TRIGGER VNUM",
       .help = "Gives a trigger to one mob, thing or room, until the server stops."},
      {.names = "detach",
       .who = Who::gods,
       .run = do_detach,
       .usage = "TRIGGER from WHAT | all from WHAT | mob NAME TRIGGER | obj NAME all | room VNUM "
                "TRIGGER",
       .help = "Takes a trigger from a mob, a thing or the room. If it is waiting, it ends."},
      {.names = "vdelete",
       .who = Who::gods,
       .run = with(do_vdelete, scripts),
       .usage = "VARIABLE WHAT | all WHAT",
       .help = "Deletes a script's variable from a player, a mob, a thing or the room. WHAT is a "
               "name, or the id by which scripts know it."},
      {.names = "trace",
       .who = Who::gods,
       .run = with(do_trace, scripts),
       .usage = "TRIGGER | off",
       .help =
           "Shows you each line of a trigger as it runs, anywhere in the world, and each error."},
  });
}

}  // namespace mudlark::realm
