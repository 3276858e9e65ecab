#include "dungeon/modes/archives.hpp"

#include <ranges>

#include "base/strings.hpp"
#include "dungeon/modes/replaying.hpp"
#include "dungeon/persistence/lore_store.hpp"
#include "dungeon/view/monster_pages.hpp"

namespace mudlark::dungeon {
namespace {

/// A run has a row of place, score, player and hero, and then rows with only the last cell.
Text scores_in_paragraphs(const Table& scores) {
  Text text;
  for (const std::vector<std::string>& row : scores.rows) {
    if (!row.front().empty())
      text.line(style::heading, fmt::format("{}. {} scored {}", row[0], row[2], row[1]));
    text.line(row.back());
  }
  return text;
}

Text scores_for(const Client& client, const Table& scores) {
  if (scores.rows.empty()) return Text().line("Nobody has finished a run yet.");
  constexpr int table_columns = 80;
  const bool is_narrow = client.columns() > 0 && client.columns() < table_columns;
  return is_narrow || client.screen_reader() ? scores_in_paragraphs(scores) : lay_out(scores);
}

void list_ended_runs(MainMenu& menu) {
  const Morgue& morgue = menu.shared.history.morgue;
  if (morgue.all().empty()) return menu.session.send_line("The morgue is empty. Give it time.");
  Text text;
  text.line("Type 'morgue' or 'replay', and a run's number or a player's name.");
  for (const auto& [number, run] : std::views::reverse(morgue.all())) {
    Offers offers{fmt::format("morgue {}", number)};
    if (morgue.has_replay(number)) offers.push_back(fmt::format("replay {}", number));
    text.add_link(style::notice, fmt::format("{}. {}", number, run.player), std::move(offers))
        .line(fmt::format(": {}, level {}, scored {}{}. {}.", run.hero, run.level,
                          with_commas(run.points), run.daily ? " in a daily run" : "", run.fate));
  }
  menu.session.page(text);
}

/// Says why not, if there is none that the player may see.
std::optional<int> find_ended_run(MainMenu& menu, std::string_view which) {
  const std::map<int, EndedRun>& all = menu.shared.history.morgue.all();
  const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& entry) {
    return parse_int(which) == entry.first || iequals(which, entry.second.player);
  });
  if (found == all.rend()) {
    menu.session.send_line("There is no such run in the morgue. 'morgue' lists them.");
  } else if (menu.shared.would_spoil(found->second.daily, menu.who.name)) {
    menu.session.send_line(spoiler_refusal);
  } else {
    return found->first;
  }
  return std::nullopt;
}

/// Those whose names have `part` in them; or only the one whose name it is.
std::vector<const Species*> remembered(const Data& data, const Lore& lore, std::string_view part) {
  std::vector<const Species*> found;
  for (const Species& species : data.species) {
    if (!lore.contains(species.name)) continue;
    if (iequals(species.name, part)) return {&species};
    if (icontains(species.name, part)) found.push_back(&species);
  }
  return found;
}

}  // namespace

void show_scores(MainMenu& menu, std::string_view which) {
  const History& history = menu.shared.history;
  const Client& client = menu.session.client();
  if (which.empty()) return menu.session.page(scores_for(client, history.scores()));
  Text text;
  const int today = menu.shared.today();
  for (int day = today; day > today - History::days_kept; --day) {
    const Table scores = history.scores(day);
    const bool is_recent = day == today || (day == today - 1 && !scores.rows.empty());
    if (which != date_of(day) && !(is_recent && abbreviates(which, "daily"))) continue;
    if (!text.empty()) text.line();
    text.line(style::place, "The daily run of " + date_of(day)).add(scores_for(client, scores));
  }
  if (text.empty())
    text.line(
        fmt::format("Type 'scores', 'scores daily', or 'scores {}' for any of the last {} days.",
                    date_of(today - 1), History::days_kept));
  menu.session.page(text);
}

void show_morgue(MainMenu& menu, std::string_view which) {
  if (which.empty()) return list_ended_runs(menu);
  if (const std::optional<int> number = find_ended_run(menu, which))
    menu.session.page(menu.shared.history.morgue.all().at(*number).file());
}

void start_replay(MainMenu& menu, std::string_view which) {
  if (which.empty()) return list_ended_runs(menu);
  const std::optional<int> number = find_ended_run(menu, which);
  if (!number) return;
  const Morgue& morgue = menu.shared.history.morgue;
  if (!morgue.has_replay(*number))
    return menu.session.send_line("That run's replay has made way for newer ones.");
  Replayer replayer(menu.shared.data, morgue.replay(*number));
  if (replayer.is_finished())
    return menu.session.send_line(
        "The rules have changed since that run, so it cannot be replayed.");
  show_replay(menu, std::move(replayer));
}

void show_monsters(MainMenu& menu, std::string_view name) {
  const Data& data = menu.shared.data;
  const Lore lore = load_lore(menu.shared.hub.ledger, menu.who.name);
  const std::vector<const Species*> found = remembered(data, lore, name);
  if (found.empty())
    return menu.session.send_line(name.empty() ? "You have met nobody yet."
                                               : "You have met nobody of that name.");
  Text text;
  if (found.size() == 1 && !name.empty()) {
    text.line(style::place, capitalised(found.front()->name));
    return menu.session.page(text.add(monster_file(*found.front(), lore)));
  }
  if (name.empty())
    text.add(fmt::format("You have met {} of {}. ", found.size(), data.species.size()));
  text.line("Type 'monsters' and a name to read about one.");
  for (const Species* species : found) {
    text.add_link(style::person, capitalised(species->name), {"monsters " + species->name})
        .line(fmt::format(": level {}, {} beaten", species->level, lore.at(species->name).beaten));
  }
  menu.session.page(text);
}

}  // namespace mudlark::dungeon
