#include "realm/actions/preferences.hpp"

#include <algorithm>

#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "session/session.hpp"
#include "session/table.hpp"

// Switches, display settings and aliases.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_aliases = 100;
constexpr std::size_t longest_alias = 500;

std::span<const std::string_view> switches_for(const Character& actor) {
  return std::span(preference_names)
      .first(actor.is_staff() ? preference_names.size() : ordinal(Preference::holy_light));
}

void flip(Call& call, std::size_t which) {
  flip_preference(call.actor, static_cast<Preference>(which), call.raw_word());
}

void do_flip_by_name(Call& call) { flip(call, position_of(call.name(), preference_names).value()); }

void do_toggle(Call& call) {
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
                          std::string(meaning_of(static_cast<Preference>(i)))});
  }
  call.actor.page(lay_out(table).line(
      "See also: prompt, colour, width, pagelength, promptmarks, screenreader, wimpy."));
}

void do_prompt(Call& call) {
  std::string parts = lowered(call.raw_word());
  if (parts.empty()) return call.usage();
  if (parts == "all" || parts == "on") parts = "hmv";
  if (parts == "none" || parts == "off") parts.clear();
  if (parts.find_first_not_of("hmv") != std::string::npos) return call.usage();
  for (const auto& [letter, preference] : {std::pair{'h', Preference::show_health},
                                           {'m', Preference::show_mana},
                                           {'v', Preference::show_moves}}) {
    edit_player(call.actor)->preferences.set(preference, parts.find(letter) != std::string::npos);
  }
  call.reply("Your prompt is set.");
}

template <class Value>
void set_display(Call& call, std::optional<Value> Display::* part, std::optional<Value> value,
                 std::string_view typed) {
  if (!value && !iequals(typed, "auto")) return call.usage();
  edit_player(call.actor)->display.*part = value;
  if (Session* session = call.actor.session()) {
    call.world.undo.remember(session->client().chosen);
    session->client().chosen = call.player().display;
  }
  call.reply("{} is now {}.", call.name(), lowered(typed));
}

void do_color(Call& call) {
  set_display(call, &Display::colour, on_or_off(call.rest()), call.rest());
}

void do_promptmarks(Call& call) {
  set_display(call, &Display::prompt_marks, on_or_off(call.rest()), call.rest());
}

void do_screenreader(Call& call) {
  set_display(call, &Display::screen_reader, on_or_off(call.rest()), call.rest());
}

std::optional<int> extent(std::string_view typed, int min) {
  if (iequals(typed, "off")) return 0;
  const auto number = parse_int(typed);
  return number >= min && number <= 1000 ? number : std::nullopt;
}

void do_width(Call& call) {
  set_display(call, &Display::columns, extent(call.rest(), 20), call.rest());
}

void do_pagelength(Call& call) {
  set_display(call, &Display::rows, extent(call.rest(), 5), call.rest());
}

void do_clear(Call& call) {
  Session* session = call.actor.session();
  if (session)
    session->send(Text().add(std::string(
        static_cast<std::size_t>(std::clamp(session->client().rows(), 24, 200)), '\n')));
}

void do_wimpy(Call& call) {
  const int& wimpy = call.player().wimpy;
  if (!call.rest().empty()) {
    const auto health = parse_int(call.rest());
    const int max = call.actor.stat(Stat::health) / 2;
    if (!health || *health < 0) return call.usage();
    if (*health > max)
      return call.reply("It can be no more than half your health, which is {}.", max);
    edit_player(call.actor)->wimpy = *health;
  }
  if (wimpy == 0) return call.reply("You will stand and fight to the end.");
  call.reply("You will run when your health falls below {}.", wimpy);
}

void do_alias(Call& call) {
  const auto& aliases = call.player().aliases;
  const std::string name = lowered(call.raw_word());
  if (name.empty()) {
    if (aliases.empty()) return call.reply("You have no aliases.");
    Table table{{{"Alias"}, {"Stands for"}}};
    for (const auto& [word, text] : aliases) table.rows.push_back({word, text});
    return call.actor.page(lay_out(table));
  }
  if (call.rest().empty())
    return edit_player(call.actor)->aliases.erase(name) > 0 ? call.reply("That alias is forgotten.")
                                                            : call.reply("You have no such alias.");
  if (name == "alias") return call.reply("You would never be able to undo that.");
  if (name.size() + call.rest().size() > longest_alias)
    return call.reply("An alias can be at most {} bytes long.", longest_alias);
  if (aliases.size() >= max_aliases && !aliases.contains(name))
    return call.reply("You can have at most {} aliases.", max_aliases);
  edit_player(call.actor)->aliases[name] = call.rest();
  call.reply("From now on '{}' stands for '{}'.", name, call.rest());
}

}  // namespace

void add_preference_commands(Commands& commands) {
  commands.add({
      {.names = "toggle",
       .who = Who::players,
       .run = do_toggle,
       .usage = " | SWITCH | SWITCH on | SWITCH off",
       .help = "Lists your switches, or changes one."},
      {.names = "brief compact autoexit autoloot autogold autosplit notell noshout nogossip "
                "noauction nograts "
                "norepeat nosummon",
       .who = Who::players,
       .run = do_flip_by_name,
       .usage = " | on | off",
       .help = "Changes one of your switches. 'toggle' lists them, and says what each does."},
      {.names = "holylight nohassle roomflags nowiz syslog",
       .who = Who::immortals,
       .run = do_flip_by_name,
       .usage = " | on | off",
       .help = "Changes one of the staff's switches. 'toggle' says what each does."},
      {.names = "prompt display",
       .who = Who::players,
       .run = do_prompt,
       .usage = "all | none | hmv",
       .help = "Chooses whether the prompt shows your health (h), mana (m) and moves (v)."},
      {.names = "color colour",
       .who = Who::players,
       .run = do_color,
       .usage = "on | off | auto",
       .help = "Turns colour on or off. With 'auto', your client decides."},
      {.names = "width",
       .who = Who::players,
       .run = do_width,
       .usage = "COLUMNS | off | auto",
       .help = "Chooses where lines are broken. With 'auto', that follows your window."},
      {.names = "pagelength",
       .who = Who::players,
       .run = do_pagelength,
       .usage = "LINES | off | auto",
       .help = "Chooses how much of a long text is shown at once. With 'auto', that follows your "
               "window."},
      {.names = "promptmarks",
       .who = Who::players,
       .run = do_promptmarks,
       .usage = "on | off",
       .help = "Turn this off if your client shows a stray letter after each prompt."},
      {.names = "screenreader",
       .who = Who::players,
       .run = do_screenreader,
       .usage = "on | off | auto",
       .help = "Turns tables, maps and art into plain lines. With 'auto', your client decides."},
      {.names = "clear cls",
       .who = Who::players,
       .run = do_clear,
       .help = "Scrolls the screen clear."},
      {.names = "wimpy",
       .who = Who::players,
       .run = do_wimpy,
       .usage = " | HEALTH",
       .help = "Makes you flee when your health falls below a number. 0 turns it off."},
      {.names = "alias",
       .who = Who::players,
       .run = do_alias,
       .usage = " | WORD COMMANDS | WORD",
       .help = "Lists, makes or forgets a short word for longer commands. Part commands with ; and "
               "use $1 to "
               "$9 for the words typed after it, or $* for all of them."},
  });
}

}  // namespace mudlark::realm
