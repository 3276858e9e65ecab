#include <algorithm>

#include "realm/actions/idling.hpp"
#include "realm/actions/preferences.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "session/menu.hpp"
#include "session/question.hpp"

// Menus of a player's preferences.
namespace mudlark::realm {
namespace {

/// The keys are those of tbaMUD's menus.
struct PreferenceKey {
  char key;
  Preference preference;
};

// clang-format off
constexpr auto staff_keys = std::to_array<PreferenceKey>({
    {'1', Preference::syslog}, {'2', Preference::room_flags}, {'3', Preference::no_hassle},
    {'5', Preference::no_wiznet}, {'6', Preference::holy_light}, {'7', Preference::verbose},
    {'8', Preference::zone_resets}});
constexpr auto toggle_keys = std::to_array<PreferenceKey>({
    {'1', Preference::auto_exits}, {'2', Preference::auto_loot}, {'3', Preference::auto_gold},
    {'4', Preference::auto_sacrifice}, {'5', Preference::auto_assist}, {'6', Preference::auto_split},
    {'7', Preference::auto_map}, {'8', Preference::auto_key}, {'9', Preference::auto_door},
    {'a', Preference::no_gossip}, {'b', Preference::no_shout}, {'c', Preference::no_tell},
    {'d', Preference::no_auction}, {'e', Preference::no_grats}, {'f', Preference::no_summon},
    {'g', Preference::no_repeat}, {'h', Preference::brief}, {'i', Preference::compact}});
constexpr auto prompt_keys = std::to_array<PreferenceKey>({
    {'1', Preference::show_health}, {'2', Preference::show_mana}, {'3', Preference::show_moves},
    {'4', Preference::auto_prompt}});
// clang-format on

/// All that the menus can change.
struct Choices {
  explicit Choices(const PlayerSheet& of)
      : preferences(of.preferences), display(of.display), wimpy(of.wimpy) {}

  Flags<Preference> preferences;
  Display display;
  int wimpy;

  bool operator==(const Choices&) const = default;
};

/// Works on a copy, which is applied only if it is saved.
class PreferenceEditor : public Mode {
 public:
  PreferenceEditor(const Character& user, const Character& subject)
      : session_(*user.session()),
        user_(user.id),
        subject_(subject.id),
        before_(*subject.player),
        choices_(before_) {}

  void on_line(std::string_view line) override {
    if (const Character* user = user_.get()) return_from_void(*user->world, *user);
    if (!subject_) return close("They have left the game, so nothing was changed.");
    line = trim(line);
    const char key = line.size() == 1 ? to_lower(line[0]) : '\0';
    if (menu_ == Menu::main) return choose(key);
    if (key == 'q' || key == 'x' || key == '0') {
      menu_ = Menu::main;
    } else if (!flip(key)) {
      return refuse();
    }
    show();
  }

  Prompt prompt() const override { return {{style::notice, "Your choice: "}}; }

  void show() const {
    Text text;
    text.line(style::heading, "Preferences of " + subject_.get()->name());
    if (menu_ == Menu::main) {
      const Display& display = choices_.display;
      text.add(menu_line("p", "the prompt"))
          .add(menu_line("t", "switches"))
          .add(menu_line("c", "colour: " + setting_in_words(display.colour)))
          .add(menu_line("l", "page length: " + setting_in_words(display.rows)))
          .add(menu_line("s", "screen width: " + setting_in_words(display.columns)))
          .add(menu_line("w", fmt::format("wimpy: {}", choices_.wimpy)));
    }
    for (const auto& [key, preference] : keys()) {
      text.add(
          menu_line({&key, 1}, fmt::format("{}: {}", preference_names.at(ordinal(preference)),
                                           choices_.preferences.has(preference) ? "on" : "off")));
    }
    if (menu_ == Menu::main) text.add(menu_line("d", "go back to the defaults"));
    session_.send(text.add(menu_line("q", menu_ == Menu::main ? "finish" : "the first menu")));
  }

 private:
  enum class Menu : std::uint8_t { main, toggles, prompt };

  std::vector<PreferenceKey> keys() const {
    if (menu_ == Menu::toggles) return {toggle_keys.begin(), toggle_keys.end()};
    if (menu_ == Menu::prompt) return {prompt_keys.begin(), prompt_keys.end()};
    std::vector<PreferenceKey> open(staff_keys.begin(), staff_keys.end());
    std::erase_if(open, [&](const PreferenceKey& one) { return !may_have(one.preference); });
    return open;
  }

  bool may_have(Preference preference) const {
    return subject_.get()->command_rank() >= min_rank_for(preference);
  }

  bool flip(char key) {
    const std::vector<PreferenceKey> offered = keys();
    const auto found = std::ranges::find(offered, key, &PreferenceKey::key);
    if (found == offered.end()) return false;
    choices_.preferences.set(found->preference, !choices_.preferences.has(found->preference));
    return true;
  }

  void choose(char key) {
    switch (key) {
      case 'p':
        menu_ = Menu::prompt;
        break;
      case 't':
        menu_ = Menu::toggles;
        break;
      case 'c':
        return ask("Colour (1 off, 2 on, or auto): ", &PreferenceEditor::set_colour);
      case 'l':
        return ask("Lines to a page (a number, off or auto): ", &PreferenceEditor::set_rows);
      case 's':
        return ask("Columns to a line (a number, off or auto): ", &PreferenceEditor::set_columns);
      case 'w':
        return ask(fmt::format("Flee below what health (0 to {}): ", max_wimpy(*subject_.get())),
                   &PreferenceEditor::set_wimpy);
      case 'd':
        restore_defaults();
        break;
      case 'q':
        return finish();
      default:
        if (!flip(key)) return refuse();
    }
    show();
  }

  void refuse() const { session_.send_line("That is not on the menu. 'q' leaves it."); }

  /// `set` returns whether the answer was one that it could take.
  void ask(std::string_view question, bool (PreferenceEditor::*set)(std::string_view)) {
    session_.push<Question>(session_, question, [this, set](std::string_view answer) {
      if (!subject_) return on_line({});
      if (!(this->*set)(trim(answer)))
        session_.send_line("That will not do, so it stays as it was.");
      show();
    });
  }

  template <class Value>
  static bool set_or_auto(std::optional<Value>& setting, std::optional<Value> value,
                          std::string_view answer) {
    if (!value && !iequals(answer, "auto")) return false;
    setting = value;
    return true;
  }
  bool set_colour(std::string_view answer) {
    const auto degree = parse_int(answer);
    const bool is_degree = degree >= 1 && degree <= 4;
    return set_or_auto(choices_.display.colour,
                       is_degree ? std::optional(degree > 1) : on_or_off(answer), answer);
  }
  bool set_rows(std::string_view answer) {
    return set_or_auto(choices_.display.rows, parse_extent(answer, min_rows), answer);
  }
  bool set_columns(std::string_view answer) {
    return set_or_auto(choices_.display.columns, parse_extent(answer, min_columns), answer);
  }
  bool set_wimpy(std::string_view answer) {
    const auto health = parse_int(answer);
    if (health < 0 || health > max_wimpy(*subject_.get())) return false;
    choices_.wimpy = *health;
    return true;
  }

  /// What a screen reader needs is not in these menus, and stays.
  void restore_defaults() {
    choices_ = Choices(PlayerSheet{.display = {.prompt_marks = before_.display.prompt_marks,
                                               .screen_reader = before_.display.screen_reader}});
    if (subject_.get()->is_staff())
      choices_.preferences |= {Preference::holy_light, Preference::no_hassle};
  }

  void finish() {
    if (choices_ == before_) return close("Nothing was changed.");
    session_.push<Question>(
        session_, "Save the changes (y or n)? ", [this](std::string_view answer) {
          if (!subject_) return on_line({});
          if (abbreviates(trim(answer), "yes")) return save();
          abbreviates(trim(answer), "no") ? close("Nothing was changed.") : finish();
        });
  }

  void save() {
    const Character& subject = *subject_.get();
    // They may have been demoted meanwhile.
    for (const PreferenceKey& one : staff_keys) {
      if (!may_have(one.preference)) choices_.preferences.clear(one.preference);
    }
    edit_player(subject)->preferences = choices_.preferences;
    edit_player(subject)->wimpy = choices_.wimpy;
    choose_display(subject, choices_.display);
    close("The preferences are saved.");
  }

  void close(std::string_view outcome) {
    session_.pop();
    session_.send_line(outcome);
  }

  Session& session_;
  Id<const Character> user_;
  Id<const Character> subject_;
  Choices before_;
  Choices choices_;
  Menu menu_ = Menu::main;
};

void do_prefedit(Call& call) {
  Session* session = call.own_session();
  if (!session) return;
  const bool is_own = call.rest().empty();
  if (!is_own && call.actor.command_rank() < Rank::implementor)
    return call.reply("You can change only your own preferences.");
  const Character* subject = is_own ? &call.actor : call.any_player();
  if (!subject) return;
  if (!has_power_over(call.actor, *subject))
    return call.reply("{} is not below you in rank.", subject->name());
  auto editor = std::make_unique<PreferenceEditor>(call.actor, *subject);
  editor->show();
  session->push(std::move(editor));
}

}  // namespace

void add_prefedit_command(Commands& commands) {
  commands.add(
      {.names = "prefedit",
       .who = Who::players,
       .run = do_prefedit,
       .help = "Opens menus of all your settings. 'q' leaves them, and asks whether to save."});
}

}  // namespace mudlark::realm
