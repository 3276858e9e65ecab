#include <algorithm>

#include "realm/actions/narrow.hpp"
#include "realm/actions/preferences.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

// Switches that are on or off.
namespace mudlark::realm {
namespace {

/// A word that `toggle` takes, which is not just the name of a preference.
struct ToggleWord {
  std::string_view word;
  std::optional<Preference> preference;
  bool is_opposite = false;  ///< It is on when the preference is off.
  std::string_view command;  ///< That sets it, if it is no preference.
};

constexpr auto other_toggle_words = std::to_array<ToggleWord>({
    {.word = "summonable", .preference = Preference::no_summon, .is_opposite = true},
    {.word = "showvnums", .preference = Preference::room_flags},
    {.word = "autoexits", .preference = Preference::auto_exits},
    {.word = "trackthru", .command = "trackthru"},
    {.word = "wimpy", .command = "wimpy"},
    {.word = "pagelength", .command = "pagelength"},
    {.word = "screenwidth", .command = "width"},
    {.word = "color", .command = "color"},
    {.word = "colour", .command = "colour"},
});

/// These win their abbreviations, in tbaMUD's order.
constexpr std::string_view toggle_precedence =
    "summonable nohassle brief compact notell noauction noshout nogossip nograts nowiz quest "
    "showvnums norepeat holylight autoexits trackthru afk autoloot autogold autosplit autosac "
    "autoassist automap autokey autodoor zoneresets syslog wimpy pagelength screenwidth color";

constexpr auto all_preferences = enumerators<Preference, preference_names.size()>();

std::optional<ToggleWord> toggle_named(const Call& call, std::string_view typed) {
  std::vector<ToggleWord> open(other_toggle_words.begin(), other_toggle_words.end());
  for (const Preference one : all_preferences)
    open.push_back({preference_names.at(ordinal(one)), one});
  std::erase_if(open, [&](const ToggleWord& one) {
    if (!abbreviates(typed, one.word)) return true;
    return one.preference ? min_rank_for(*one.preference) > call.actor.command_rank()
                          : !call.interpreter.find(one.command, call.actor);
  });
  if (open.empty()) return std::nullopt;
  const std::vector<std::string_view> order = split_words(toggle_precedence);
  return std::ranges::min(open, {}, [&](const ToggleWord& one) {
    return std::pair(one.word.size() != typed.size(), std::ranges::find(order, one.word));
  });
}

void set_toggle(Call& call, std::string_view name) {
  const auto toggle = toggle_named(call, name);
  if (!toggle) return call.reply("There is no such switch. Type 'toggle' for a list.");
  if (!toggle->preference) {
    call.interpreter.perform(call.actor, fmt::format("{} {}", toggle->command, call.rest()));
    return;
  }
  std::string_view state = call.raw_word();
  if (const auto on = on_or_off(state); on && toggle->is_opposite) state = *on ? "off" : "on";
  flip_preference(call.actor, *toggle->preference, state);
}

void do_flip_by_name(Call& call) { set_toggle(call, call.name()); }

Text switches_in_lines(const Character& reader, const Table& table) {
  Text text;
  text.line(style::heading, "Switches, and what each does when on");
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const std::vector<std::string>& row = table.rows[i];
    text.add_link(style::heading, row[0], table.offers[i]).line(": " + row[1]);
    text.add(indented_for(reader, row[2]));
  }
  return text;
}

void do_toggle(Call& call) {
  if (!call.rest().empty()) return set_toggle(call, call.raw_word());
  Table table{{{"Switch"}, {"Now"}, {"When it is on"}}};
  for (const Preference one : all_preferences) {
    if (min_rank_for(one) > call.actor.command_rank()) continue;
    table.rows.push_back({std::string(preference_names.at(ordinal(one))),
                          call.actor.prefers(one) ? "on" : "off", std::string(meaning_of(one))});
    table.offers.push_back({"toggle " + table.rows.back()[0]});
  }
  Text text = lay_out(table);
  if (!fits_window(call.actor, text)) text = switches_in_lines(call.actor, table);
  const Player& player = call.player();
  text.add(figures_for(call.actor, fmt::format("Wimpy {}   Pagelength {}   Width {}   Colour {}",
                                               player.wimpy, setting_in_words(player.display.rows),
                                               setting_in_words(player.display.columns),
                                               setting_in_words(player.display.colour))));
  call.actor.page(text.line("See also: prompt, promptmarks, screenreader, prefedit."));
}

}  // namespace

void add_toggle_commands(Commands& commands) {
  commands.add({
      {.names = "toggle",
       .who = Who::players,
       .run = do_toggle,
       .usage = " | SWITCH | SWITCH on | SWITCH off",
       .help = "Lists your switches, or changes one."},
      {.names = "brief compact autoexit autoexits autoloot autogold autosplit autoassist autodoor "
                "autokey automap autosac afk notell noshout nogossip noauction nograts norepeat "
                "nosummon",
       .who = Who::players,
       .run = do_flip_by_name,
       .usage = " | on | off",
       .help = "Changes one of your switches. 'toggle' lists them, and says what each does."},
      {.names = "holylight nohassle roomflags nowiz syslog",
       .who = Who::immortals,
       .run = do_flip_by_name,
       .usage = " | on | off",
       .help = "Changes one of the staff's switches. 'toggle' says what each does."},
      {.names = "zoneresets",
       .who = Who::implementors,
       .run = do_flip_by_name,
       .usage = " | on | off",
       .help = "Chooses whether you are told when a zone resets."},
  });
}

}  // namespace mudlark::realm
