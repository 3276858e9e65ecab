#include "dungeon/saving/annals.hpp"

#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "dungeon/rules/ending.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr RecordKind annals{"dungeon.annals", 1};
constexpr RecordKind players{"dungeon.player", 1};
constexpr Per<Annals::Help, std::string_view, 2> help_keys{{"wizardry", "restores"}};

struct Score {
  Money points = 0;
  std::string player;
  std::string hero;
  int level = 0;
  std::string fate;
  Per<Annals::Help, int, 2> help;
};

struct AnnalsForm {
  static void fields(Is<Score> auto& score, auto&& field) {
    field("score", score.points);
    field("player", score.player);
    field("hero", score.hero);
    field("level", score.level);
    field("fate", score.fate);
    for (const auto help : enumerators<Annals::Help, 2>()) field(help_keys[help], score.help[help]);
  }
};

std::vector<Score> best_scores(const Ledger& ledger) {
  return entries_at<AnnalsForm, Score>(annals.get(ledger, "scores"), "scores");
}

}  // namespace

Annals::Annals(Ledger& ledger)
    : ledger_(ledger),
      news_(entries_at<AnnalsForm, std::string>(annals.get(ledger, "news"), "stories")) {}

std::optional<int> Annals::add_score(const Run& run) {
  std::vector<Score> all = best_scores(ledger_);
  const Money points = score_of(run);
  const auto ahead =
      std::ranges::count_if(all, [&](const Score& other) { return other.points >= points; });
  if (std::cmp_greater_equal(ahead, most_scores)) return std::nullopt;
  all.push_back({points,
                 run.player,
                 run.hero.title(),
                 run.hero.level,
                 fmt::format("{}, {}", run.fate, whereabouts(run)),
                 {{run.wizardry, run.restores}}});
  rank_by(all, &Score::points, most_scores);
  annals.put(ledger_, "scores", {{"scores", encode<AnnalsForm>(all)}});
  return static_cast<int>(ahead) + 1;
}

Table Annals::scores() const {
  Table table{{{"", true}, {"Score", true}, {"Player"}, {"Character"}}};
  int place = 0;
  for (const Score& score : best_scores(ledger_)) {
    table.rows.push_back({std::to_string(++place), with_commas(score.points), score.player,
                          fmt::format("{}, level {}", score.hero, score.level)});
    table.rows.push_back({"", "", "", score.fate});
    for (const auto& [help, mark] :
         {std::pair{Help::wizardry, "WIZARD"}, {Help::restore, "RESTORED"}}) {
      if (const int times = score.help[help]; times > 0)
        table.rows.push_back({"", "", "",
                              fmt::format("{} {} ({} in all for {})", mark, counted(times, "time"),
                                          helped(score.player, help), score.player)});
    }
  }
  return table;
}

void Annals::add_story(std::string story) {
  news_.push_back(std::move(story));
  if (news_.size() > most_stories) news_.erase(news_.begin());
  annals.put(ledger_, "news", {{"stories", encode<AnnalsForm>(news_)}}, Ledger::Urgency::trailing);
}

int Annals::helped(std::string_view account, Help help) const {
  return int_at(players.get(ledger_, account), help_keys[help]);
}

int Annals::count_help(const std::string& account, Help help) {
  object counts = players.get(ledger_, account);
  const int times = helped(account, help) + 1;
  counts[help_keys[help]] = times;
  players.put(ledger_, account, std::move(counts));
  return times;
}

}  // namespace mudlark::dungeon
