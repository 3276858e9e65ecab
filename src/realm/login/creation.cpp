#include "realm/login/creation.hpp"

#include "base/strings.hpp"
#include "realm/login/logins.hpp"
#include "realm/ruleset/classes.hpp"
#include "session/menu.hpp"

namespace mudlark::realm {
namespace {

template <class Enum>
std::optional<Enum> choice_of(std::string_view typed, std::span<const std::string_view> names) {
  const auto position = find_abbreviation(typed, names);
  return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
}

}  // namespace

Creation::Creation(Logins& logins, Session& session, std::string name)
    : logins_(logins), session_(session), name_(std::move(name)) {
  session.send(Text().line().line("Two questions, and then you can begin."));
}

void Creation::on_line(std::string_view line) {
  const std::string_view typed = take_word(line);
  if (!sex_) {
    sex_ = choice_of<Sex>(typed, Names<3>{"neither", "male", "female"});
    if (!sex_) return session_.send_line("Type m, f or n.");
    Text menu;
    menu.line();
    for (const Class character_class : enumerators<Class, class_names.size()>()) {
      menu.add(menu_line(capitalised(name_of(character_class)), rules_of(character_class).pitch,
                         style::heading));
    }
    return session_.send(menu.line());
  }
  const auto character_class =
      choice_of<Class>(iequals(typed, "magic") ? "mage" : typed, class_names);
  if (!character_class) return session_.send_line("Type m, c, t or w.");
  session_.pop();
  logins_.create_character(session_, {name_, *sex_, *character_class});
}

Prompt Creation::prompt() const {
  return {{style::plain, sex_ ? "Which class will you be? " : "Are you male, female or neither? "}};
}

}  // namespace mudlark::realm
