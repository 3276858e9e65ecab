#include "realm/login/choosing.hpp"

#include "base/strings.hpp"
#include "session/question.hpp"
#include "session/table.hpp"

namespace mudlark::realm {

Text list_characters(const Ruleset& rules, const std::vector<PlayerSummary>& characters,
                     bool is_question) {
  Table table{{{"Character"}, {"Level", true}, {"Class"}}};
  for (const PlayerSummary& one : characters) {
    table.rows.push_back(
        {one.name, std::to_string(one.level), std::string(rules.class_name(one.character_class))});
    if (is_question) table.offers.push_back({one.name});
  }

  return lay_out(table);
}

void ask_which_character(Logins& logins, Session& session) {
  const std::vector<PlayerSummary> own = logins.characters_of(session.account);
  session.send(Text().line().add(list_characters(logins.ruleset(), own, true)).line());
  const auto choose = [&logins, &session](std::string_view answer) {
    const std::vector<PlayerSummary> choices = logins.characters_of(session.account);
    std::vector<std::string_view> names;
    std::ranges::transform(choices, std::back_inserter(names), &PlayerSummary::name);
    const auto chosen = trim(answer).empty() ? std::optional<std::size_t>(0)
                                             : find_abbreviation(trim(answer), names);
    chosen ? logins.play(session, choices.at(*chosen).name) : ask_which_character(logins, session);
  };
  session.push<Question>(session, fmt::format("Which character? (Enter for {}) ", own.at(0).name),
                         choose);
}

}  // namespace mudlark::realm
