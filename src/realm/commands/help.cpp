#include <algorithm>

#include "realm/commands/call.hpp"
#include "realm/magic/spells.hpp"
#include "session/menu.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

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

std::optional<Text> verb_help(const Call& call, std::string_view topic, bool exact) {
  const Lexicon::Entry* entry = call.realm.lexicon.find(topic, call.actor);
  if (!entry || (exact && entry->name.size() != topic.size())) return std::nullopt;
  if (entry->social)
    return Text().line(fmt::format("'{}' is a social. Try it alone, or on someone.", entry->name));

  Text text;
  for (const std::string& form : entry->forms()) text.line(style::heading, form);
  text.add(wrapped(Text().line(entry->verb->help), width_of(call.actor)));
  std::vector<std::string_view> others;
  for (const Lexicon::Entry& other : call.realm.lexicon.entries()) {
    if (other.verb == entry->verb && &other != entry) others.push_back(other.name);
  }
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
    if (skill->is_taught_in(call.realm.lib().dialect) &&
        skill->level_for(character_class) < Skill::never)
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

void help(Call& call) {
  std::string_view topic = call.rest();
  if (topic.empty()) return call.actor.page(Text().line(overview));
  if (topic.size() > 2 && topic.front() == '\'' && topic.back() == '\'')
    topic = topic.substr(1, topic.size() - 2);

  std::string hyphenated(topic);  // As tbaMUD's help files join the words of a keyword.
  std::ranges::replace(hyphenated, ' ', '-');
  // A world's own help comes first, but a whole word of ours beats part of one of theirs.
  for (const bool exact : {true, false}) {
    auto text = topic_help(call.realm.lib().prose, topic, exact, call.actor);
    if (!text) text = topic_help(call.realm.lib().prose, hyphenated, exact, call.actor);
    if (!text) text = verb_help(call, topic, exact);
    if (!text) text = spell_help(call, topic, exact);
    if (!text) text = topic_help(call.realm.setting->stock_prose, topic, exact, call.actor);
    if (text) return call.actor.page(*text);
  }
  const auto meant = call.realm.lexicon.suggest(topic, call.actor);
  call.reply("There is no help on that.{}",
             meant ? fmt::format(" Did you mean '{}'?", *meant) : "");
}

void list_words(Call& call, bool (*belongs)(const Lexicon::Entry&)) {
  std::vector<std::string_view> names;
  for (const Lexicon::Entry& entry : call.realm.lexicon.entries()) {
    if (entry.is_open_to(call.actor) && is_letter(entry.name[0]) && belongs(entry))
      names.push_back(entry.name);
  }
  call.actor.page(list_commands(names, width_of(call.actor)));
}

void commands(Call& call) {
  list_words(call, [](const Lexicon::Entry& entry) {
    return entry.verb != nullptr && entry.min_rank() == 0;
  });
}

void socials(Call& call) {
  list_words(call, [](const Lexicon::Entry& entry) { return entry.social != nullptr; });
}

void wizhelp(Call& call) {
  list_words(call, [](const Lexicon::Entry& entry) {
    return entry.verb != nullptr && entry.min_rank() > 0;
  });
}

void show_text(Call& call) {
  const std::string_view name = call.verb() == "policy" ? "policies" : call.verb();
  call.actor.page(banner_text(call.realm.setting->text(name)));
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"help ?", Who::anyone, dead, help, " | WORD", "Explains a command, a spell or a topic."},
  {"commands", Who::anyone, dead, commands, "", "Lists every command."},
  {"socials", Who::anyone, dead, socials, "", "Lists the gestures, such as smile and wave."},
  {"motd news info policy credits background", Who::anyone, dead, show_text, "",
   "Shows one of this world's notices."},
  {"wizhelp", Who::immortals, dead, wizhelp, "", "Lists the staff commands that you may use."},
  {"imotd handbook", Who::immortals, dead, show_text, "", "Shows one of the notices for staff."},
});
// clang-format on

}  // namespace

std::span<const Verb> help_verbs() { return verbs; }

}  // namespace mudlark::realm
