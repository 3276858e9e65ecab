#include "dungeon/persistence/morgue.hpp"

#include "base/ranking.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/view/morgue_file.hpp"

namespace mudlark::dungeon {
namespace {

constexpr document::RecordKind morgue_kind{.name = "dungeon.morgue", .version = 1};
constexpr std::string_view replay_kind = "dungeon.replay";
/// Only very long answers, typed on purpose, make one bigger.
constexpr std::size_t max_replay_bytes = 2 * max_recording_bytes;

}  // namespace

std::string date_of(int day) { return mudlark::date_of(Instant(std::chrono::days(day))); }

Text EndedRun::file() const {
  Text text;
  text.line(style::place, hero).line(fate + ".");
  text.line(fmt::format("Played by {}, until {}.", player, mudlark::describe(when)));
  if (daily) text.line(fmt::format("It was the daily run of {}.", date_of(*daily)));
  text.add_picture(Text().line().add(map), "");
  return std::move(text.line().add(report));
}

struct Morgue::Form {
  static void fields(document::Is<EndedRun> auto& run, auto&& field) {
    field("player", run.player);
    field("hero", run.hero);
    field("level", run.level);
    field("score", run.points);
    field("fate", run.fate);
    field("when", run.when);
    field("daily", run.daily);
    field("helped", run.had_help);
    field("report", run.report);
    field("map", run.map);
  }
};

Morgue::Morgue(Ledger& ledger, UndoLog& undo) : ledger_(ledger), runs_(morgue_kind, ledger, undo) {}

int Morgue::add(const Run& run, const Replay& replay, Instant now) {
  const int number = all().empty() ? 1 : all().rbegin()->first + 1;
  runs_.put(number, {.player = run.player,
                     .hero = run.hero.title(),
                     .level = run.hero.level,
                     .points = score_of(run),
                     .fate = describe_fate(run),
                     .when = now,
                     .daily = run.daily,
                     .had_help = run.wizard_uses > 0 || run.restores > 0,
                     .report = morgue_report(run),
                     .map = morgue_map(run)});
  if (std::string text = text_of(replay); !replay.parts.empty() && text.size() <= max_replay_bytes)
    ledger_.put(replay_kind, std::to_string(number), std::move(text));
  prune();
  return number;
}

bool Morgue::has_replay(int number) const {
  return ledger_.find(replay_kind, std::to_string(number)) != nullptr;
}

Replay Morgue::replay(int number) const {
  return read_replay(ledger_.shelf(replay_kind).at(std::to_string(number)));
}

void Morgue::erase(int number) {
  runs_.erase(number);
  ledger_.erase(replay_kind, std::to_string(number));
}

void Morgue::prune() {
  std::vector<int> numbers;
  std::vector<int> best;
  for (const auto& [number, run] : all()) {
    numbers.push_back(number);
    if (!run.had_help) best.push_back(number);
  }
  rank_by(best, [&](int number) { return all().at(number).points; }, best_kept);
  std::ranges::reverse(numbers);
  std::map<std::string, std::size_t> seen_of_player;
  std::size_t kept = 0;
  for (const int number : numbers) {
    const bool is_recent = ++seen_of_player[all().at(number).player] <= kept_for_a_player;
    if (std::ranges::count(best, number) > 0) continue;
    if (!is_recent || ++kept > max_files) {
      erase(number);
    } else if (kept > max_replays) {
      ledger_.erase(replay_kind, std::to_string(number));
    }
  }
}

void Morgue::rename_player(const std::string& from, const std::string& to) {
  for (const auto& [number, old] : all()) {
    if (old.player != from) continue;
    EndedRun run = old;
    run.player = to;
    if (run.hero.starts_with(from + " ")) run.hero.replace(0, from.size(), to);
    runs_.put(number, std::move(run));
    if (!has_replay(number)) continue;
    Replay renamed = replay(number);
    for (Recording& part : renamed.parts) part.start = with_player(part.start, to);
    ledger_.put(replay_kind, std::to_string(number), text_of(renamed));
  }
}

void Morgue::erase_player(const std::string& account) {
  std::vector<int> numbers;
  for (const auto& [number, run] : all()) {
    if (run.player == account) numbers.push_back(number);
  }
  for (const int number : numbers) erase(number);
}

}  // namespace mudlark::dungeon
