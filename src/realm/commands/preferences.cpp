#include "realm/actions/preferences.hpp"

#include <algorithm>

#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "session/session.hpp"
#include "session/table.hpp"

// The prompt, display settings and aliases.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_aliases = 100;
constexpr std::size_t longest_alias = 500;

void do_prompt(Call& call) {
  std::string parts = lowered(call.raw_word());
  if (parts.empty()) return call.usage();
  if (parts == "auto") return flip_preference(call.actor, Preference::auto_prompt, call.rest());
  if (parts == "all" || parts == "on") parts = "hmv";
  if (parts == "none" || parts == "off") parts.clear();
  if (parts.find_first_not_of("hmv") != std::string::npos) return call.usage();
  for (const auto& [letter, preference] : {std::pair{'h', Preference::show_health},
                                           {'m', Preference::show_mana},
                                           {'v', Preference::show_moves}}) {
    edit_player(call.actor)->preferences.set(preference, parts.find(letter) != std::string::npos);
  }
  edit_player(call.actor)->preferences.clear(Preference::auto_prompt);
  call.reply("Your prompt is set.");
}

template <class Value>
void set_display(Call& call, std::optional<Value> Display::* part, std::optional<Value> value,
                 std::string_view typed) {
  Display display = call.player().display;
  if (typed.empty()) call.reply("{} is {}.", call.name(), setting_in_words(display.*part));
  if (!value && !iequals(typed, "auto")) return call.usage();
  display.*part = value;
  choose_display(call.actor, display);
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

void do_width(Call& call) {
  set_display(call, &Display::columns, parse_extent(call.rest(), min_columns), call.rest());
}

void do_pagelength(Call& call) {
  set_display(call, &Display::rows, parse_extent(call.rest(), min_rows), call.rest());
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
    const int max = max_wimpy(call.actor);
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
      {.names = "prompt display",
       .who = Who::players,
       .run = do_prompt,
       .usage = "all | none | hmv | auto",
       .help = "Chooses whether the prompt shows your health (h), mana (m) and moves (v). With "
               "'auto', each is shown only when it is low."},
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
