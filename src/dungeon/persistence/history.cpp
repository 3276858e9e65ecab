#include "dungeon/persistence/history.hpp"

#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "dungeon/hero/ending.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr RecordKind history_kind{.name = "dungeon.annals", .version = 1};
constexpr RecordKind player_kind{.name = "dungeon.player", .version = 1};

}  // namespace

struct History::Form {
  static void fields(Is<StaffHelp> auto& help, auto&& field) {
    field("wizardry", help.wizard_uses);
    field("restores", help.restores);
  }

  static void fields(Is<Score> auto& score, auto&& field) {
    field("score", score.points);
    field("player", score.player);
    field("hero", score.hero);
    field("level", score.level);
    field("fate", score.fate);
    field("", Inline(score.help));
  }

  static void fields(Is<Scores> auto& scores, auto&& field) { field("scores", scores.best); }
  static void fields(Is<News> auto& news, auto&& field) { field("stories", news.stories); }
};

History::History(Ledger& ledger, UndoLog& undo)
    : scores_(history_kind, "scores", ledger, undo),
      news_(history_kind, "news", ledger, undo),
      help_(player_kind, ledger, undo) {}

std::optional<int> History::add_score(const Run& run) {
  std::vector<Score> all = scores_.get().best;
  const Money points = score_of(run);
  const auto ahead =
      std::ranges::count_if(all, [&](const Score& other) { return other.points >= points; });
  if (std::cmp_greater_equal(ahead, max_scores)) return std::nullopt;
  all.push_back({.points = points,
                 .player = run.player,
                 .hero = run.hero.title(),
                 .level = run.hero.level,
                 .fate = fmt::format("{}, {}", run.fate, describe_location(run)),
                 .help = {.wizard_uses = run.wizard_uses, .restores = run.restores}});
  rank_by(all, &Score::points, max_scores);
  scores_.put({std::move(all)});
  return static_cast<int>(ahead) + 1;
}

Table History::scores() const {
  Table table{{{.heading = "", .right_aligned = true},
               {.heading = "Score", .right_aligned = true},
               {"Player"},
               {"Character"}}};
  int place = 0;
  for (const Score& score : scores_.get().best) {
    table.rows.push_back({std::to_string(++place), with_commas(score.points), score.player,
                          fmt::format("{}, level {}", score.hero, score.level)});
    table.rows.push_back({"", "", "", score.fate});
    for (const auto& [kind, mark] :
         {std::pair{&StaffHelp::wizard_uses, "WIZARD"}, {&StaffHelp::restores, "RESTORED"}}) {
      if (const int times = score.help.*kind; times > 0)
        table.rows.push_back({"", "", "",
                              fmt::format("{} {} ({} in all for {})", mark, counted(times, "time"),
                                          help_for(score.player).*kind, score.player)});
    }
  }
  return table;
}

void History::add_story(std::string story) {
  std::vector<std::string> stories = news();
  stories.push_back(std::move(story));
  if (stories.size() > max_stories) stories.erase(stories.begin());
  news_.put({std::move(stories)}, Ledger::Urgency::trailing);
}

StaffHelp History::help_for(const std::string& account) const {
  const StaffHelp* help = help_.find(account);
  return help ? *help : StaffHelp();
}

int History::count_help(const std::string& account, int StaffHelp::* kind) {
  StaffHelp help = help_for(account);
  ++(help.*kind);
  help_.put(account, help);
  return help.*kind;
}

void History::rename_player(const std::string& from, const std::string& to) {
  Scores scores = scores_.get();
  for (Score& score : scores.best) {
    if (score.player != from) continue;
    score.player = to;
    if (score.hero.starts_with(from + " ")) score.hero.replace(0, from.size(), to);
  }
  scores_.put(std::move(scores));
  if (const StaffHelp* help = help_.find(from)) {
    help_.put(
        to, {help->wizard_uses + help_for(to).wizard_uses, help->restores + help_for(to).restores});
    help_.erase(from);
  }
}

}  // namespace mudlark::dungeon
