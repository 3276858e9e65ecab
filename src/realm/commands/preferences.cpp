#include <algorithm>

#include "realm/commands/call.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr std::size_t max_aliases = 100;
constexpr std::size_t longest_alias = 500;

/// What each does when it is on, in the order of Preference.
constexpr Names<preference_names.size()> meanings{"rooms are not described as you pass",
                                                  "no blank line comes before the prompt",
                                                  "rooms list their exits",
                                                  "you take everything from your kills",
                                                  "you take the coins from your kills",
                                                  "you share those coins with your group",
                                                  "you hear no tells",
                                                  "you hear no shouts",
                                                  "you hear no gossip",
                                                  "you hear no auctions",
                                                  "you hear no congratulations",
                                                  "your own words are not shown to you",
                                                  "players cannot summon you",
                                                  "you are on the quest channel",
                                                  "the prompt shows health",
                                                  "the prompt shows mana",
                                                  "the prompt shows moves",
                                                  "you see everything",
                                                  "mobs leave you alone",
                                                  "rooms show their vnums and flags",
                                                  "you hear no wiznet",
                                                  "you are told of comings, goings and deaths"};

std::optional<bool> on_or_off(std::string_view word) {
  if (position_of(word, Names<4>{"on", "yes", "normal", "complete"})) return true;
  if (position_of(word, Names<2>{"off", "no"})) return false;
  return std::nullopt;
}

std::span<const std::string_view> switches_for(const Character& actor) {
  return std::span(preference_names)
      .first(actor.is_staff() ? preference_names.size() : ordinal(Preference::holy_light));
}

void flip(Call& call, std::size_t which) {
  const auto preference = static_cast<Preference>(which);
  const bool on = on_or_off(call.raw_word()).value_or(!call.actor.prefers(preference));
  call.player().preferences.set(preference, on);
  call.actor.changed();
  if (on) return call.reply("{} is on: {}.", preference_names.at(which), meanings.at(which));
  call.reply("{} is off.", preference_names.at(which));
}

void flip_by_name(Call& call) { flip(call, position_of(call.verb(), preference_names).value()); }

void toggle(Call& call) {
  const auto switches = switches_for(call.actor);
  if (!call.rest().empty()) {
    const auto which = find_abbreviation(call.raw_word(), switches);
    return which ? flip(call, *which)
                 : call.reply("There is no such switch. Type 'toggle' for a list.");
  }
  Table table{{{"Switch"}, {"Now"}, {"When it is on"}}};
  for (std::size_t i = 0; i < switches.size(); ++i) {
    table.rows.push_back({std::string(switches[i]),
                          call.actor.prefers(static_cast<Preference>(i)) ? "on" : "off",
                          std::string(meanings.at(i))});
  }
  call.actor.page(lay_out(table).line(
      "See also: prompt, colour, width, pagelength, promptmarks, screenreader, wimpy."));
}

void prompt(Call& call) {
  std::string parts = lowered(call.raw_word());
  if (parts.empty()) return call.usage();
  if (parts == "all" || parts == "on") parts = "hmv";
  if (parts == "none" || parts == "off") parts.clear();
  if (parts.find_first_not_of("hmv") != std::string::npos) return call.usage();
  for (const auto& [letter, preference] : {std::pair{'h', Preference::show_health},
                                           {'m', Preference::show_mana},
                                           {'v', Preference::show_moves}}) {
    call.player().preferences.set(preference, parts.find(letter) != std::string::npos);
  }
  call.actor.changed();
  call.reply("Your prompt is set.");
}

template <class Value>
void set_display(Call& call, std::optional<Value> Display::* part, std::optional<Value> value,
                 std::string_view typed) {
  if (!value && !iequals(typed, "auto")) return call.usage();
  call.player().display.*part = value;
  call.actor.changed();
  if (Session* session = call.actor.session()) session->client().chosen = call.player().display;
  call.reply("{} is now {}.", call.verb(), lowered(typed));
}

void colour(Call& call) {
  set_display(call, &Display::colour, on_or_off(call.rest()), call.rest());
}

void prompt_marks(Call& call) {
  set_display(call, &Display::prompt_marks, on_or_off(call.rest()), call.rest());
}

void screen_reader(Call& call) {
  set_display(call, &Display::screen_reader, on_or_off(call.rest()), call.rest());
}

std::optional<int> extent(std::string_view typed, int min) {
  if (iequals(typed, "off")) return 0;
  const auto number = parse_int(typed);
  return number >= min && number <= 1000 ? number : std::nullopt;
}

void width(Call& call) {
  set_display(call, &Display::columns, extent(call.rest(), 20), call.rest());
}

void page_length(Call& call) {
  set_display(call, &Display::rows, extent(call.rest(), 5), call.rest());
}

void clear(Call& call) {
  Session* session = call.actor.session();
  if (session)
    session->send(Text().add(std::string(
        static_cast<std::size_t>(std::clamp(session->client().rows(), 24, 200)), '\n')));
}

void wimpy(Call& call) {
  int& wimpy = call.player().wimpy;
  if (!call.rest().empty()) {
    const auto health = parse_int(call.rest());
    const int max = call.actor.stat(Stat::health) / 2;
    if (!health || *health < 0) return call.usage();
    if (*health > max)
      return call.reply("It can be no more than half your health, which is {}.", max);
    wimpy = *health;
    call.actor.changed();
  }
  if (wimpy == 0) return call.reply("You will stand and fight to the end.");
  call.reply("You will run when your health falls below {}.", wimpy);
}

void alias(Call& call) {
  auto& aliases = call.player().aliases;
  const std::string name = lowered(call.raw_word());
  if (name.empty()) {
    if (aliases.empty()) return call.reply("You have no aliases.");
    Table table{{{"Alias"}, {"Stands for"}}};
    for (const auto& [word, text] : aliases) table.rows.push_back({word, text});
    return call.actor.page(lay_out(table));
  }
  call.actor.changed();
  if (call.rest().empty())
    return aliases.erase(name) > 0 ? call.reply("That alias is forgotten.")
                                   : call.reply("You have no such alias.");
  if (name == "alias") return call.reply("You would never be able to undo that.");
  if (name.size() + call.rest().size() > longest_alias)
    return call.reply("An alias can be at most {} bytes long.", longest_alias);
  if (aliases.size() >= max_aliases && !aliases.contains(name))
    return call.reply("You can have at most {} aliases.", max_aliases);
  aliases[name] = call.rest();
  call.reply("From now on '{}' stands for '{}'.", name, call.rest());
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"toggle", Who::players, dead, toggle, " | SWITCH | SWITCH on | SWITCH off",
   "Lists your switches, or changes one."},
  {"brief compact autoexit autoloot autogold autosplit notell noshout nogossip noauction nograts "
   "norepeat nosummon", Who::players, dead, flip_by_name, " | on | off",
   "Changes one of your switches. 'toggle' lists them, and says what each does."},
  {"holylight nohassle roomflags nowiz syslog", Who::immortals, dead, flip_by_name, " | on | off",
   "Changes one of the staff's switches. 'toggle' says what each does."},
  {"prompt display", Who::players, dead, prompt, "all | none | hmv",
   "Chooses whether the prompt shows your health (h), mana (m) and moves (v)."},
  {"color colour", Who::players, dead, colour, "on | off | auto",
   "Turns colour on or off. With 'auto', your client decides."},
  {"width", Who::players, dead, width, "COLUMNS | off | auto",
   "Chooses where lines are broken. With 'auto', that follows your window."},
  {"pagelength", Who::players, dead, page_length, "LINES | off | auto",
   "Chooses how much of a long text is shown at once. With 'auto', that follows your window."},
  {"promptmarks", Who::players, dead, prompt_marks, "on | off",
   "Turn this off if your client shows a stray letter after each prompt."},
  {"screenreader", Who::players, dead, screen_reader, "on | off | auto",
   "Turns tables, maps and art into plain lines. With 'auto', your client decides."},
  {"clear cls", Who::players, dead, clear, "", "Scrolls the screen clear."},
  {"wimpy", Who::players, dead, wimpy, " | HEALTH",
   "Makes you flee when your health falls below a number. 0 turns it off."},
  {"alias", Who::players, dead, alias, " | WORD COMMANDS | WORD",
   "Lists, makes or forgets a short word for longer commands. Part commands with ; and use $1 to "
   "$9 for the words typed after it, or $* for all of them."},
});
// clang-format on

}  // namespace

void flip_preference(Call& call, Preference preference) { flip(call, ordinal(preference)); }

std::span<const Verb> preference_verbs() { return verbs; }

}  // namespace mudlark::realm
