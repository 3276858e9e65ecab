#include "dungeon/saving/annals.hpp"

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>

#include "base/strings.hpp"
#include "dungeon/rules/ending.hpp"
#include "session/document.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr std::string_view annals = "dungeon.annals";
constexpr std::string_view players = "dungeon.player";
constexpr int version = 1;
constexpr Per<Annals::Help, std::string_view, 2> help_keys{{"wizardry", "restores"}};

object fetch(const Ledger& ledger, std::string_view kind, std::string_view key) {
  const std::string* stored = ledger.find(kind, key);
  return stored ? read(*stored, version) : object();
}

}  // namespace

Annals::Annals(Ledger& ledger) : ledger_(ledger) {
  const object stored = fetch(ledger, annals, "news");
  for (const value& story : list_at(stored, "stories")) news_.emplace_back(story.as_string());
}

std::optional<int> Annals::add_score(const Run& run) {
  array all = list_at(fetch(ledger_, annals, "scores"), "scores");
  const Money score = score_of(run);
  const auto place =
      std::ranges::find_if(
          all, [&](const value& other) { return long_at(other.as_object(), "score") < score; }) -
      all.begin();
  if (std::cmp_greater_equal(place, most_scores)) return std::nullopt;
  all.insert(all.begin() + place,
             object{{"score", score},
                    {"player", run.player},
                    {"hero", run.hero.title()},
                    {"level", run.hero.level},
                    {"fate", fmt::format("{}, {}", run.fate, whereabouts(run))},
                    {"wizardry", run.wizardry},
                    {"restores", run.restores}});
  if (all.size() > most_scores) all.pop_back();
  ledger_.put(annals, "scores", write({{"scores", all}}, version));
  return static_cast<int>(place) + 1;
}

Table Annals::scores() const {
  Table table{{{"", true}, {"Score", true}, {"Player"}, {"Character"}}};
  const object stored = fetch(ledger_, annals, "scores");
  int place = 0;
  for (const value& entry : list_at(stored, "scores")) {
    const object& score = entry.as_object();
    const std::string player = text_at(score, "player");
    table.rows.push_back(
        {std::to_string(++place), grouped(long_at(score, "score")), player,
         fmt::format("{}, level {}", text_at(score, "hero"), int_at(score, "level"))});
    table.rows.push_back({"", "", "", text_at(score, "fate")});
    for (const auto& [help, mark] :
         {std::pair{Help::wizardry, "WIZARD"}, {Help::restore, "RESTORED"}}) {
      if (const int times = int_at(score, help_keys[help]); times > 0)
        table.rows.push_back({"", "", "",
                              fmt::format("{} {} ({} in all for {})", mark, counted(times, "time"),
                                          helped(player, help), player)});
    }
  }
  return table;
}

void Annals::add_story(std::string story) {
  news_.push_back(std::move(story));
  if (news_.size() > most_stories) news_.erase(news_.begin());
  ledger_.put(annals, "news", write({{"stories", array(news_.begin(), news_.end())}}, version),
              Ledger::Urgency::trailing);
}

int Annals::helped(std::string_view account, Help help) const {
  return int_at(fetch(ledger_, players, account), help_keys[help]);
}

int Annals::count_help(const std::string& account, Help help) {
  object counts = fetch(ledger_, players, account);
  const int times = helped(account, help) + 1;
  counts[help_keys[help]] = times;
  ledger_.put(players, account, write(std::move(counts), version));
  return times;
}

}  // namespace mudlark::dungeon
