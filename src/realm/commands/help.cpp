#include <algorithm>
#include <set>

#include "base/version.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/rules_help.hpp"
#include "realm/interpreter/call.hpp"
#include "session/links.hpp"
#include "session/menu.hpp"
#include "session/session.hpp"

// Help, lists of commands, and the world's notices.
namespace mudlark::realm {
namespace {

int width_of(const Character& reader) {
  return reader.session() ? text_width(reader.session()->client()) : max_text_width;
}

/// The commands of the world's own server that a topic speaks of, and that are not here.
std::vector<std::string_view> absent_commands(const Call& call, const HelpEntry& entry) {
  // This is also a plain word, so it counts only as a keyword or after "usage".
  constexpr std::string_view common_word = "export";
  const auto words_only = [](std::string text) {
    std::ranges::replace_if(text, [](char byte) { return !is_letter(byte); }, ' ');
    return text;
  };
  const std::string keywords = words_only(join(entry.keywords, " "));
  const std::string text = words_only(entry.text);
  std::vector<std::string_view> subjects = split_words(keywords);
  for (std::string_view before; const std::string_view word : split_words(text)) {
    if (iequals(before, "usage") || !iequals(word, common_word)) subjects.push_back(word);
    before = word;
  }
  std::vector<std::string_view> absent = split_words(call.world.ruleset().command_order);
  std::erase_if(absent, [&](std::string_view name) {
    const Commands::Entry* ours = call.interpreter.commands.find(name);
    return (ours && ours->name == name && !ours->command->is_off) || !position_of(name, subjects);
  });
  return absent;
}

std::optional<Text> topic_help(const Call& call, const Prose& prose, std::string_view topic,
                               bool exact) {
  const Character& reader = call.actor;
  const HelpEntry* best = nullptr;
  std::string_view best_keyword;
  for (const HelpEntry& entry : prose.help) {
    for (const std::string& keyword : entry.keywords) {
      const bool matches = exact ? iequals(topic, keyword) : abbreviates(topic, keyword);
      if (!matches || entry.level > reader.clearance() || (best && keyword >= best_keyword))
        continue;
      best = &entry;
      best_keyword = keyword;
    }
  }
  if (!best) return std::nullopt;
  Text text;
  text.line(style::heading, best->title);
  if (const auto absent = absent_commands(call, *best); !absent.empty())
    text.line(style::notice, fmt::format("This server does not have: {}.", join(absent, ", ")));
  return std::move(text.prose(trim_end(best->text)));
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

void show_help(const Call& call, Text text) {
  call.actor.page(with_quotes_linked(std::move(text), [&](std::string_view word) {
    const Commands::Entry* entry = call.interpreter.find(word, call.actor);
    return entry != nullptr && entry->name == word;
  }));
}

/// What keeps one of the staff from the command of that name, if it is a permission.
std::optional<StaffPermission> permission_lacked(const Call& call, std::string_view name) {
  const Commands::Entry* entry = call.interpreter.commands.find(name);
  if (!entry || entry->command->is_off || !iequals(entry->name, name) ||
      call.actor.standing().authority.rank == 0)
    return std::nullopt;
  return entry->command->needs;
}

void do_help(Call& call) {
  std::string_view topic = call.rest();
  if (topic.empty()) return show_help(call, Text().line(overview));
  if (topic.size() > 2 && topic.front() == '\'' && topic.back() == '\'')
    topic = topic.substr(1, topic.size() - 2);

  std::string hyphenated(topic);  // As tbaMUD's help files join the words of a keyword.
  std::ranges::replace(hyphenated, ' ', '-');
  // A world's own help comes first, but a whole word of ours beats part of one of theirs.
  for (const bool exact : {true, false}) {
    auto text = topic_help(call, call.world.lib().prose, topic, exact);
    if (!text) text = topic_help(call, call.world.lib().prose, hyphenated, exact);
    if (!text) text = command_help(call, topic, exact);
    if (!text) text = rules_help(call.actor, topic, exact, width_of(call.actor));
    if (!text) text = topic_help(call, call.world.stock_prose(), topic, exact);
    if (text) return show_help(call, std::move(*text));
  }
  if (const auto lacked = permission_lacked(call, topic))
    return call.reply("That needs the permission '{}', which you do not have.",
                      permission_names.at(ordinal(*lacked)));
  call.world.events.did_miss_help.announce({call.actor, topic});
  const auto meant = call.interpreter.suggest(topic, call.actor);
  call.reply("There is no help on that.{}",
             meant ? fmt::format(" Did you mean '{}'?", *meant) : "");
}

void do_hindex(Call& call) {
  if (call.rest().empty()) return call.usage();
  const std::string wanted = lowered(call.rest());
  std::set<std::string_view> topics;
  for (const Prose* prose : {&call.world.lib().prose, &call.world.stock_prose()}) {
    for (const HelpEntry& entry : prose->help) {
      if (entry.level <= call.actor.level)
        topics.insert(entry.keywords.begin(), entry.keywords.end());
    }
  }
  for (const std::string_view name : call.interpreter.commands.names([&](const Command& command) {
         return !command.social && command.is_open_to(call.actor);
       }))
    topics.insert(name);

  Text text;
  for (const bool at_start : {true, false}) {
    std::vector<std::string_view> found;
    std::ranges::copy_if(topics, std::back_inserter(found), [&](std::string_view topic) {
      return topic.find(wanted) != std::string_view::npos && topic.starts_with(wanted) == at_start;
    });
    if (found.empty()) continue;
    text.line(style::heading, at_start ? "Topics that begin so" : "Topics that contain it")
        .add(lay_out(found, width_of(call.actor), "help"));
  }
  text.empty() ? call.reply("No topic has that in its name.") : call.actor.page(text);
}

void do_helpcheck(Call& call) {
  std::set<std::string_view> topics;
  for (const HelpEntry& entry : call.world.lib().prose.help)
    topics.insert(entry.keywords.begin(), entry.keywords.end());
  auto names = call.interpreter.commands.names([](const Command& one) { return !one.social; });
  std::erase_if(names, [&](std::string_view name) {
    const auto next = topics.lower_bound(name);
    return !is_letter(name[0]) || (next != topics.end() && next->starts_with(name));
  });
  if (names.empty()) return call.reply("The world's help files cover every command.");
  call.actor.page(Text()
                      .line("The world's help files lack these, so the server's own help is shown:")
                      .add(list_commands(names, width_of(call.actor))));
}

void do_astat(Call& call) {
  const Commands::Entry* entry = call.interpreter.commands.find(
      call.word(), [&](const Command& one) { return one.social && one.is_open_to(call.actor); });
  if (!entry) return call.reply("There is no social of that name.");
  const Social& social = *entry->command->social;
  Text text;
  text.line(style::heading, social.name)
      .line(fmt::format("From level {}. The actor is at least {}, and the target at least {}.{}",
                        social.level, name_of(social.actor_position),
                        name_of(social.target_position),
                        social.hidden ? " Only those who see the actor notice." : ""));
  const auto add = [&](std::string_view form, const ActMessages& lines) {
    for (const auto& [reader, line] :
         {std::pair{"actor", lines.actor}, {"target", lines.target}, {"room", lines.room}}) {
      if (!line.empty()) text.line(fmt::format("{}, to the {}: {}", form, reader, line));
    }
  };
  add("Alone", social.alone);
  add("At someone", social.at_other);
  add("At nobody", {.actor = social.not_found});
  add("At oneself", social.at_self);
  add("At a body part", social.at_part);
  add("At a thing", social.at_object);
  call.actor.page(text);
}

bool is_for_mortals(const Command& command) { return !command.social && !command.is_for_staff; }
bool is_for_staff_only(const Command& command) { return !command.social && command.is_for_staff; }
bool is_social_command(const Command& command) { return command.social != nullptr; }

std::vector<std::string_view> words_open_to(const Call& call, bool (*belongs)(const Command&)) {
  auto names = call.interpreter.commands.names(
      [&](const Command& command) { return command.is_open_to(call.actor) && belongs(command); });
  std::erase_if(names, [](std::string_view name) { return !is_letter(name[0]); });
  return names;
}

void do_commands(Call& call) {
  const int width = width_of(call.actor);
  Text text = list_commands(words_open_to(call, is_for_mortals), width);
  // A role can give staff's commands to a mortal, who has no `wizhelp`.
  const auto extra = words_open_to(call, is_for_staff_only);
  if (!extra.empty() && !position_of("wizhelp", extra))
    text.line().line(style::heading, "As staff, you also have:").add(list_commands(extra, width));
  call.actor.page(text);
}

void do_socials(Call& call) {
  call.actor.page(list_commands(words_open_to(call, is_social_command), width_of(call.actor)));
}

void do_wizhelp(Call& call) {
  call.actor.page(list_commands(words_open_to(call, is_for_staff_only), width_of(call.actor)));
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
      {.names = "hindex",
       .run = do_hindex,
       .usage = "WORD",
       .help = "Lists the help topics that have a word in their names."},
      {.names = "helpcheck",
       .who = Who::gods,
       .run = do_helpcheck,
       .help = "Lists the commands that the world's own help files do not cover."},
      {.names = "astat",
       .who = Who::players,
       .run = do_astat,
       .usage = "SOCIAL",
       .help = "Shows all the lines of a social."},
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
