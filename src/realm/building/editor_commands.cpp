#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "realm/building/commands.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/menu_editor.hpp"
#include "realm/building/resetting.hpp"
#include "session/question.hpp"

namespace mudlark::realm::building {
namespace {

constexpr std::string_view always_saved =
    "Each edit is written to the world's files as it is saved, so nothing is waiting.";

bool is_told_of_saving(Call& call) {
  std::string_view rest = call.rest();
  if (!iequals(take_word(rest), "save")) return false;
  call.reply("{}", always_saved);
  return true;
}

void open_record(const Call& call, Workshop& workshop, const RecordId& id) {
  if (Session* session = builders_session(call))
    open_editor(workshop, *session, call.actor, [id](const Lib&) { return id; });
}

template <RecordType Type>
void do_edit(Call& call, Workshop& workshop) {
  if (is_told_of_saving(call)) return;
  if (call.rest().empty() && Type != RecordType::room) return call.usage();
  Session* session = builders_session(call);
  if (!session) return;
  open_editor(workshop, *session, call.actor,
              [typed = std::string(call.rest()), here = call.room().vnum()](const Lib& lib) {
                return RecordId::of(Type,
                                    typed.empty() ? here : vnum_to_edit(lib, Type, typed, here));
              });
}

/// CircleMUD's rules keep `zreset` from builders, who could then not try what they have made.
void reset_own_zone(const Call& call) {
  const ZoneRecord& zone = *call.room().zone->record;
  try {
    reset_for_builder(call.world, Builder::of(call.actor), zone);
  } catch (const Failure& failure) {
    return call.reply("{}", as_sentence(failure.what()));
  }
  call.reply("Zone {} has been reset.", zone.vnum);
}

void do_zedit(Call& call, Workshop& workshop) {
  if (is_told_of_saving(call)) return;
  if (iequals(call.rest(), "reset")) return reset_own_zone(call);
  if (Call rest = call; iequals(rest.raw_word(), "new")) return start_zone(rest, workshop);
  const Room* room = &call.room();
  try {
    if (!call.rest().empty())
      room = call.world.room(
          existing_vnum(call.world.lib(), RecordType::room, call.rest(), room->vnum()));
  } catch (const Failure& failure) {
    return call.reply("{} zedit takes a room.", as_sentence(failure.what()));
  }
  if (call.world.lib().zones.empty())
    return call.reply("This world has no zones. Make one with 'zedit new'.");
  const RecordId zone = RecordId::of(RecordType::zone, room->zone->record->vnum);
  if (Session* session = builders_session(call))
    open_editor(
        workshop, *session, call.actor, [zone](const Lib&) { return RecordId(zone); },
        room->vnum());
}

/// As tbaMUD does: each match in turn, and then a new one.
void offer(Workshop& workshop, Session& session, Id<const Character> builder,
           std::vector<RecordId> matches, const std::optional<RecordId>& fresh) {
  if (matches.empty() && !fresh) return;
  const bool is_new = matches.empty();
  const RecordId id = is_new ? *fresh : matches.front();
  if (!is_new) matches.erase(matches.begin());
  const std::string question =
      printable(fmt::format("{} {}? (y/n/q) ", is_new ? "Add" : "Edit", id.str()));
  session.push<Question>(session, question, [=, &workshop, &session](std::string_view line) {
    if (builder && abbreviates(trim(line), "yes"))
      return open_editor(workshop, session, *builder.get(),
                         [id](const Lib&) { return RecordId(id); });
    if (!is_new && abbreviates(trim(line), "no")) offer(workshop, session, builder, matches, fresh);
  });
}

void offer_matches(const Call& call, Workshop& workshop, std::vector<RecordId> matches,
                   const RecordId& fresh, bool may_add) {
  if (const auto why = why_not_edit(call.world.lib(), Builder::of(call.actor), fresh))
    return call.reply("{}", as_sentence(*why));
  if (Session* session = builders_session(call))
    offer(workshop, *session, call.actor.id, std::move(matches),
          may_add ? std::optional(fresh) : std::nullopt);
}

void do_hedit(Call& call, Workshop& workshop) {
  if (is_told_of_saving(call)) return;
  if (call.rest().empty()) return call.usage();
  std::vector<RecordId> matches;
  bool is_taken = false;
  for (const Prose* prose : {&call.world.lib().prose, &call.world.stock_prose()}) {
    for (const HelpEntry& entry : prose->help) {
      const RecordId id{RecordType::help, entry.title};
      const bool is_exact = std::ranges::count(entry.keywords, lowered(call.rest())) > 0;
      const bool is_started = std::ranges::any_of(
          entry.keywords, [&](const std::string& word) { return abbreviates(call.rest(), word); });
      if (is_started && std::ranges::count(matches, id) == 0)
        matches.insert(is_exact && !is_taken ? matches.begin() : matches.end(), id);
      is_taken |= is_exact;
    }
  }
  std::string title(call.rest());
  std::ranges::transform(title, title.begin(), to_upper);
  offer_matches(call, workshop, matches, {RecordType::help, title}, !is_taken);
}

void do_aedit(Call& call, Workshop& workshop) {
  if (is_told_of_saving(call)) return;
  const std::string name = lowered(call.raw_word());
  if (name.empty()) return call.usage();
  std::vector<RecordId> matches;
  bool is_taken = false;
  for (const Commands::Entry& entry : call.interpreter.commands.entries()) {
    if (entry.name == name && !entry.command->social)
      return call.reply("'{}' is a command, so it cannot be a social.", name);
    if (!entry.command->social || !abbreviates(name, entry.name)) continue;
    matches.insert(entry.name == name ? matches.begin() : matches.end(),
                   {RecordType::social, std::string(entry.name)});
    is_taken |= entry.name == name;
  }
  offer_matches(call, workshop, matches, {RecordType::social, name}, !is_taken);
}

std::string attack_name(const Ruleset& rules, int number) {
  if (const Skill* skill = rules.skill_numbered(number)) return skill->name;
  const auto attack = rules.attacks.meaning_of(number - rules.play.first_attack_message);
  return attack ? std::string(rules.name_of(*attack)) : "";
}

std::optional<int> attack_called(const Ruleset& rules, std::string_view name) {
  constexpr int max_attacks = 2000;
  for (int number = 0; number < max_attacks; ++number) {
    if (same_id(attack_name(rules, number), name)) return number;
  }
  return std::nullopt;
}

void do_msgedit(Call& call, Workshop& workshop) {
  const Ruleset& rules = call.world.ruleset();
  std::vector<int> slots;
  for (const Prose* prose : {&call.world.lib().prose, &call.world.stock_prose()}) {
    for (const CombatMessage& message : prose->messages) {
      if (std::ranges::count(slots, message.attack) == 0) slots.push_back(message.attack);
    }
  }
  if (call.rest().empty()) {
    Table table{{{"Slot", true}, {"Attack", true}, {"Name"}}};
    for (const int attack : slots)
      table.rows.push_back(
          {std::to_string(table.rows.size()), std::to_string(attack), attack_name(rules, attack)});
    return call.actor.page(lay_out(table));
  }
  const auto slot = parse_int(call.rest());
  const auto attack = slot >= 0 && slot < std::ssize(slots) ? slots[static_cast<std::size_t>(*slot)]
                                                            : attack_called(rules, call.rest());
  if (!attack)
    return call.reply(
        "Give a slot that 'msgedit' lists, or the name of a spell, a skill or an attack.");
  open_record(call, workshop, RecordId::of(RecordType::message, *attack));
}

void do_tedit(Call& call, Workshop& workshop) {
  const auto which = find_abbreviation(call.rest(), text_names);
  if (!which) return call.reply("The texts are: {}.", join(text_names, ", "));
  open_record(call, workshop, {RecordType::text, std::string(text_names.at(*which))});
}

void do_cedit(Call& call, Workshop& workshop) {
  if (!is_told_of_saving(call)) open_record(call, workshop, {RecordType::settings, ""});
}

void do_olc(Call& call, const Workshop& workshop) {
  for (const auto& [number, edit] : workshop.open_edits.all()) {
    const Character* builder = call.world.player_named(edit.builder);
    call.reply("{} has {} open{}.", edit.builder, printable(edit.id().str()),
               builder && builder->link ? "" : ", and is away");
  }
  call.reply("{}", always_saved);
}

Command editor_command(std::string_view names, Who who, std::function<void(Call&)> run,
                       std::string_view usage, std::string_view help) {
  return {.names = names,
          .who = who,
          .run = std::move(run),
          .usage = usage,
          .help = help,
          .speaks = true};
}

}  // namespace

void add_editor_commands(Commands& commands, Workshop& workshop) {
  using enum RecordType;
  Events& events = workshop.world.events;
  events.did_catch_up.listen(
      [&workshop](const event::Someone& back) { resume_editor(workshop, back.actor); });
  events.did_delete_player.listen(
      [&workshop](const event::Deletion& deleted) { workshop.open_edits.erase(deleted.player); });
  constexpr std::string_view any = "VNUM | NAME | new";
  commands.add({
      editor_command("redit", Who::immortals, with(do_edit<room>, workshop), " | VNUM | NAME | new",
                     "Edits a room, or this one. See 'help building'."),
      editor_command("medit", Who::immortals, with(do_edit<mob>, workshop), any, "Edits a mob."),
      editor_command("oedit", Who::immortals, with(do_edit<object>, workshop), any,
                     "Edits an object."),
      editor_command("sedit", Who::immortals, with(do_edit<shop>, workshop), "VNUM | KEEPER | new",
                     "Edits a shop."),
      editor_command("qedit", Who::immortals, with(do_edit<quest>, workshop), any,
                     "Edits a quest."),
      editor_command("trigedit", Who::immortals, with(do_edit<trigger>, workshop), any,
                     "Edits a trigger."),
      editor_command("zedit", Who::immortals, with(do_zedit, workshop),
                     " | ROOM | reset | new | new ZONE BOTTOM TOP NAME",
                     "Edits a zone's header, and the resets of one room. 'reset' loads this zone "
                     "now. A new zone starts closed."),
      editor_command("hedit", Who::gods, with(do_hedit, workshop), "KEYWORD",
                     "Edits or adds a topic of help."),
      editor_command("aedit", Who::gods, with(do_aedit, workshop), "SOCIAL",
                     "Edits or adds a social."),
      editor_command("msgedit", Who::gods, with(do_msgedit, workshop), " | SLOT | ATTACK",
                     "Lists the combat messages, or edits those of one attack."),
      editor_command("tedit", Who::gods, with(do_tedit, workshop), " | TEXT",
                     "Edits the news, the greetings or another text."),
      {.names = "cedit",
       .run = with(do_cedit, workshop),
       .help = "Edits the rules and the rooms that world.toml sets.",
       .needs = StaffPermission::rules},
      {.names = "olc saveall",
       .who = Who::immortals,
       .run = with(do_olc, workshop),
       .help = "Lists who is editing what. There is never anything left to save."},
  });
}

}  // namespace mudlark::realm::building
