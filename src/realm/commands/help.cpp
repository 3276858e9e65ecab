#include <algorithm>

#include "base/version.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/spells.hpp"
#include "session/menu.hpp"
#include "session/session.hpp"

// Help, lists of commands, and the world's notices.
namespace mudlark::realm {
namespace {

int width_of(const Character& reader) {
  return reader.session() ? text_width(reader.session()->client()) : max_text_width;
}

std::optional<Text> topic_help(const Prose& prose, std::string_view topic, bool exact,
                               const Character& reader) {
  const HelpEntry* best = nullptr;
  std::string_view best_keyword;
  for (const HelpEntry& entry : prose.help) {
    for (const std::string& keyword : entry.keywords) {
      const bool matches = exact ? iequals(topic, keyword) : abbreviates(topic, keyword);
      if (!matches || entry.level > reader.level || (best && keyword >= best_keyword)) continue;
      best = &entry;
      best_keyword = keyword;
    }
  }
  if (!best) return std::nullopt;
  return Text().line(style::heading, best->title).prose(trim_end(best->text));
}

std::optional<Text> command_help(const Call& call, std::string_view topic, bool exact) {
  const Commands::Entry* entry = call.interpreter.find(topic, call.actor);
  if (!entry || (exact && entry->name.size() != topic.size())) return std::nullopt;
  const Command& command = *entry->command;
  if (command.social)
    return Text().line(fmt::format("'{}' is a social. Try it alone, or on someone.", entry->name));

  Text text;
  for (const std::string& form : usage_forms(entry->name, command.usage))
    text.line(style::heading, form);
  text.add(wrapped(Text().line(command.help), width_of(call.actor)));
  auto others =
      call.interpreter.commands.names([&](const Command& other) { return &other == &command; });
  std::erase(others, entry->name);
  if (!others.empty())
    text.add(wrapped(Text().line("See also: " + join(others, ", ")), width_of(call.actor)));
  return text;
}

std::optional<Text> spell_help(const Call& call, std::string_view topic, bool exact) {
  const Skill* skill = skill_named(topic, call.actor);
  const Spell* spell = skill ? spell_numbered(skill->number) : nullptr;
  if (!spell || (exact && !iequals(topic, skill->name))) return std::nullopt;
  std::vector<std::string> learners;
  for (const Class character_class : enumerators<Class, class_names.size()>()) {
    if (skill->is_taught_in(call.world) && skill->level_for(character_class) < Skill::never)
      learners.push_back(fmt::format("{}s at level {}", name_of(character_class),
                                     skill->level_for(character_class)));
  }
  Text text;
  text.line(style::heading, fmt::format("cast '{}'", skill->name))
      .add(wrapped(Text().line(spell->help), width_of(call.actor)));
  if (learners.empty()) return std::move(text.line("It is found only in items."));
  return std::move(
      text.line(fmt::format("Learnt by {}. It costs {} mana, falling to {}.",
                            join(learners, " and "), spell->cost.highest, spell->cost.lowest)));
}

constexpr std::string_view overview =
    "Moving     north east south west up down (or n e s w u d), exits, map, open\n"
    "Noticing   look, look THING, examine, scan, consider\n"
    "Things     get, drop, give, put, wear, wield, hold, inventory, equipment\n"
    "Fighting   kill, flee, cast, rest, sleep, wake, stand\n"
    "Talking    say, tell, gossip, emote, who, socials\n"
    "Yourself   score, practice, toggle, quit\n"
    "\n"
    "'help newcomer' has first steps, 'help WORD' explains any command or spell,\n"
    "and 'commands' lists them all.";

void do_help(Call& call) {
  std::string_view topic = call.rest();
  if (topic.empty()) return call.actor.page(Text().line(overview));
  if (topic.size() > 2 && topic.front() == '\'' && topic.back() == '\'')
    topic = topic.substr(1, topic.size() - 2);

  std::string hyphenated(topic);  // As tbaMUD's help files join the words of a keyword.
  std::ranges::replace(hyphenated, ' ', '-');
  // A world's own help comes first, but a whole word of ours beats part of one of theirs.
  for (const bool exact : {true, false}) {
    auto text = topic_help(call.world.lib().prose, topic, exact, call.actor);
    if (!text) text = topic_help(call.world.lib().prose, hyphenated, exact, call.actor);
    if (!text) text = command_help(call, topic, exact);
    if (!text) text = spell_help(call, topic, exact);
    if (!text) text = topic_help(call.world.stock_prose(), topic, exact, call.actor);
    if (text) return call.actor.page(*text);
  }
  const auto meant = call.interpreter.suggest(topic, call.actor);
  call.reply("There is no help on that.{}",
             meant ? fmt::format(" Did you mean '{}'?", *meant) : "");
}

void list_words(Call& call, bool (*belongs)(const Command&)) {
  auto names = call.interpreter.commands.names(
      [&](const Command& command) { return command.is_open_to(call.actor) && belongs(command); });
  std::erase_if(names, [](std::string_view name) { return !is_letter(name[0]); });
  call.actor.page(list_commands(names, width_of(call.actor)));
}

void do_commands(Call& call) {
  list_words(call,
             [](const Command& command) { return !command.social && command.min_rank() == 0; });
}

void do_socials(Call& call) {
  list_words(call, [](const Command& command) { return command.social != nullptr; });
}

void do_wizhelp(Call& call) {
  list_words(call,
             [](const Command& command) { return !command.social && command.min_rank() > 0; });
}

void do_version(Call& call) { call.reply("Mudlark {}", version()); }

void do_show_text(Call& call) {
  const std::string_view name = call.name() == "policy" ? "policies" : call.name();
  call.actor.page(banner_text(call.world.text(name)));
}

}  // namespace

void add_help_commands(Commands& commands) {
  commands.add({
      {.names = "help ?",
       .run = do_help,
       .usage = " | WORD",
       .help = "Explains a command, a spell or a topic."},
      {.names = "commands", .run = do_commands, .help = "Lists every command."},
      {.names = "socials",
       .run = do_socials,
       .help = "Lists the gestures, such as smile and wave."},
      {.names = "motd news info policy credits background",
       .run = do_show_text,
       .help = "Shows one of this world's notices."},
      {.names = "wizhelp",
       .who = Who::immortals,
       .run = do_wizhelp,
       .help = "Lists the staff commands that you may use."},
      {.names = "imotd handbook",
       .who = Who::immortals,
       .run = do_show_text,
       .help = "Shows one of the notices for staff."},
      {.names = "version", .run = do_version, .help = "Names the server that runs this world."},
  });
}

}  // namespace mudlark::realm
