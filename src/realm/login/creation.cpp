#include "realm/login/creation.hpp"

#include <set>

#include "base/strings.hpp"
#include "session/menu.hpp"

namespace mudlark::realm {
namespace {

bool is_open(const CharacterClass& class_or_race, const Race* race) {
  return class_or_race.after.empty() && (!race || race->allows(class_or_race));
}

/// "m, c, t or w"; or their whole names, if two start alike.
std::string ways_to_answer(const Ruleset& rules, const Race* race) {
  std::vector<std::string> names;
  std::set<char> initials;
  for (const CharacterClass& one : rules.classes) {
    initials.insert(to_lower(one.name[0]));
    if (is_open(one, race)) names.push_back(one.name);
  }
  if (initials.size() == rules.classes.size() && std::ranges::all_of(initials, is_letter)) {
    for (std::string& name : names) name.resize(1);
  }
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : fmt::format("{} or {}", join(names, ", "), last);
}

/// Removes the name of a race from the start of `line`, if it has one and that is not a class's.
const Race* take_race(const Ruleset& rules, std::string_view& line) {
  if (rules.class_named(line)) return nullptr;
  const Race* found = nullptr;
  const std::string_view whole = line;
  for (std::string_view rest = line; !take_word(rest).empty(); line = trim(rest)) {
    const Race* longer = rules.race_named(trim(whole.substr(0, whole.size() - rest.size())));
    if (!longer) break;
    found = longer;
  }
  return found;
}

}  // namespace

Creation::Creation(Logins& logins, Session& session, std::string name)
    : logins_(logins), session_(session), name_(std::move(name)) {
  session.send(Text().line().line("Two questions, and then you can begin."));
  if (!session.client().takes_links) return;
  Text answers;
  for (const std::string sex : {"male", "female", "neither"})
    answers.add("    ").add_link(style::notice, sex, {sex});
  session.send(Text().line().add(answers.line().line()));
}

void Creation::on_line(std::string_view line) {
  if (sex_) return choose_class(trim(line));
  const auto sex = find_abbreviation(take_word(line), Names<3>{"neither", "male", "female"});
  if (!sex) return session_.send_line("Type m, f or n.");
  sex_ = static_cast<Sex>(*sex);
  offer_choices();
}

void Creation::offer_choices() const {
  const Ruleset& rules = logins_.ruleset();
  Text menu;
  menu.line();
  for (const CharacterClass& one : rules.classes) {
    if (one.after.empty()) menu.add(menu_line(capitalised(one.name), one.pitch, style::heading));
  }
  if (rules.races.size() > 1) {
    const Race& last = rules.races.back();
    const auto& example =
        *std::ranges::find_if(rules.classes, [&](const auto& one) { return is_open(one, &last); });
    menu.line()
        .line(fmt::format("You are {} unless you put a race first, as in '{} {}'.",
                          rules.races[0].name, last.name, example.name))
        .line();
    for (const Race& race : rules.races)
      menu.add(menu_line(capitalised(race.name), race.pitch, style::heading));
  }
  session_.send(menu.line());
}

void Creation::choose_class(std::string_view line) {
  const Ruleset& rules = logins_.ruleset();
  if (const Race* named = take_race(rules, line)) race_ = named->id;
  const Race* race = find_by_id(rules.races, race_);
  if (!race && !rules.races.empty()) race = rules.races.data();
  const CharacterClass* chosen = rules.class_named(line);
  if (!chosen) chosen = rules.class_named(take_word(line));
  if (!chosen || !is_open(*chosen, race)) {
    const std::string answers = ways_to_answer(rules, race);
    return session_.send_line(rules.races.size() > 1
                                  ? fmt::format("For your {}, type {}.", race->name, answers)
                                  : fmt::format("Type {}.", answers));
  }
  session_.pop();
  logins_.create_character(session_, {name_, *sex_, *chosen, race});
}

Prompt Creation::prompt() const {
  return {{style::plain, sex_ ? "Which class will you be? " : "Are you male, female or neither? "}};
}

}  // namespace mudlark::realm
