#include "dungeon/persistence/history.hpp"

#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "dungeon/hero/ending.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr RecordKind history_kind{.name = "dungeon.annals", .version = 1};
constexpr RecordKind player_kind{.name = "dungeon.player", .version = 1};
constexpr RecordKind daily_kind{.name = "dungeon.daily", .version = 1};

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

  static void fields(Is<Day> auto& day, auto&& field) {
    field("seed", day.seed);
    field("entrants", day.entrants);
    field("scores", day.best);
  }

  static void fields(Is<Scores> auto& scores, auto&& field) { field("scores", scores.best); }
  static void fields(Is<News> auto& news, auto&& field) { field("stories", news.stories); }
};

History::History(Ledger& ledger, UndoLog& undo)
    : morgue(ledger, undo),
      scores_(history_kind, "scores", ledger, undo),
      news_(history_kind, "news", ledger, undo),
      help_(player_kind, ledger, undo),
      days_(daily_kind, ledger, undo) {}

const std::vector<History::Score>* History::list_for(std::optional<int> day) const {
  if (!day) return &scores_.get().best;
  const Day* record = days_.find(*day);
  return record ? &record->best : nullptr;
}

std::uint64_t History::daily_seed(int day, std::uint64_t fresh) {
  if (const Day* record = days_.find(day)) return record->seed;
  // A server that is always started with one seed may draw the same number each day.
  fresh += std::uint64_t{1'000'003} * day;
  days_.put(day, {.seed = fresh});
  while (days_.all().begin()->first <= day - days_kept)
    days_.erase(int{days_.all().begin()->first});
  return fresh;
}

bool History::has_tried(int day, const std::string& account) const {
  const Day* record = days_.find(day);
  return record && record->entrants.contains(account);
}

void History::note_try(int day, const std::string& account) {
  if (!days_.find(day)) return;
  Day record = *days_.find(day);
  record.entrants.insert(account);
  days_.put(day, std::move(record));
}

std::optional<int> History::add_score(const Run& run) {
  if (!list_for(run.daily)) return std::nullopt;
  std::vector<Score> all = *list_for(run.daily);
  const Money points = score_of(run);
  const auto ahead =
      std::ranges::count_if(all, [&](const Score& other) { return other.points >= points; });
  if (std::cmp_greater_equal(ahead, max_scores)) return std::nullopt;
  all.push_back({.points = points,
                 .player = run.player,
                 .hero = run.hero.title(),
                 .level = run.hero.level,
                 .fate = describe_fate(run),
                 .help = {.wizard_uses = run.wizard_uses, .restores = run.restores}});
  rank_by(all, &Score::points, max_scores);
  if (run.daily) {
    Day record = *days_.find(*run.daily);
    record.best = std::move(all);
    days_.put(*run.daily, std::move(record));
  } else {
    scores_.put({std::move(all)});
  }
  return static_cast<int>(ahead) + 1;
}

Table History::scores(std::optional<int> day) const {
  Table table{{{.heading = "", .right_aligned = true},
               {.heading = "Score", .right_aligned = true},
               {"Player"},
               {"Character"}}};
  if (!list_for(day)) return table;
  int place = 0;
  for (const Score& score : *list_for(day)) {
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
  const auto rename_in = [&](std::vector<Score>& list) {
    for (Score& score : list) {
      if (score.player != from) continue;
      score.player = to;
      if (score.hero.starts_with(from + " ")) score.hero.replace(0, from.size(), to);
    }
  };
  Scores scores = scores_.get();
  rename_in(scores.best);
  scores_.put(std::move(scores));
  for (const auto& [day, old] : days_.all()) {
    if (!old.entrants.contains(from)) continue;
    Day record = old;
    record.entrants.erase(from);
    record.entrants.insert(to);
    rename_in(record.best);
    days_.put(day, std::move(record));
  }
  if (const StaffHelp* help = help_.find(from)) {
    help_.put(
        to, {help->wizard_uses + help_for(to).wizard_uses, help->restores + help_for(to).restores});
    help_.erase(from);
  }
}

}  // namespace mudlark::dungeon
