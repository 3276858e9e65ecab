#include "tools/dungeon.hpp"

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "dungeon/bot/bot.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/view/line_view.hpp"
#include "dungeon/view/view.hpp"
#include "tools/diagnostics_json.hpp"

namespace mudlark::tools {
namespace {

using dungeon::Bot;
using dungeon::Run;

boss::DataFiles read(const DungeonSource& source, Diagnostics& diagnostics) {
  const std::string ours = source.content + "/dungeon";
  return boss::read_folder(source.folder.empty() ? ours : source.folder, ours, diagnostics);
}

struct BotRun {
  Run run;
  int turns = 0;
  std::vector<std::string> faults;
};

/// Uses all that a player's client would, now and then.
void exercise(const Run& run, dungeon::View& view) {
  if (run.keys % 16 != 0) return;
  Screen screen(80, 24);
  view.draw(run, screen);
  dungeon::describe_situation(run);
  if (run.keys % 1024 == 0 && run.stage == Run::Stage::play)
    dungeon::restore_snapshot(*run.data, dungeon::snapshot_of(run));
}

BotRun play_one_run(const dungeon::Data& data, std::uint64_t seed, Bot::PlayStyle play_style,
                    int max_turns) {
  BotRun bot_run{Run(data, "Bot", seed)};
  Run& run = bot_run.run;
  run.is_staff = play_style == Bot::PlayStyle::reckless;
  Bot bot(seed, play_style);
  dungeon::View view;
  dungeon::begin(run);
  // A bot that is stuck, with no light or no fare, presses many keys for each turn.
  const auto is_stuck = [&] { return std::cmp_greater(run.keys, 2 * bot_run.turns + 2000); };
  while (!run.is_over() && bot_run.turns < max_turns && bot_run.faults.empty() && !is_stuck()) {
    const int before = run.turn;
    dungeon::press(run, bot.next_key(run));
    // A night in the hotel is not play.
    if (run.turn - before < dungeon::turns_in_an_hour) bot_run.turns += run.turn - before;
    exercise(run, view);
    bot_run.faults = dungeon::audit(run);
  }
  return bot_run;
}

}  // namespace

std::shared_ptr<const dungeon::Data> load_dungeon(const DungeonSource& source) {
  Diagnostics diagnostics;
  boss::DataFiles folder = read(source, diagnostics);
  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error)
      throw Failure(format_diagnostic(one) + "; `mudlark dungeon check` lists every fault");
  }
  return std::make_shared<const dungeon::Data>(std::move(folder));
}

Report check_dungeon(const DungeonSource& source, OutputFormat format) {
  Diagnostics diagnostics;
  const boss::DataFiles folder = read(source, diagnostics);
  const auto own = [&](const char* file, std::size_t records) {
    return folder.borrowed.contains(file) ? 0 : static_cast<std::int64_t>(records);
  };
  const std::int64_t objects = own("objects.dat", folder.objects.size());
  const std::int64_t stock = own("invent.dat", folder.stock.size());
  const std::int64_t monsters = own("monsters.dat", folder.monsters.size());
  const ExitStatus status =
      diagnostics.count(Severity::error) > 0 ? ExitStatus::failed : ExitStatus::ok;

  if (format == OutputFormat::json) {
    boost::json::array found;
    for (const Diagnostic& one : diagnostics.sorted()) found.emplace_back(json_of(one));
    const boost::json::object counts{
        {"objects", objects}, {"stock", stock}, {"monsters", monsters}};
    return {serialize(boost::json::object{{"counts", counts}, {"diagnostics", found}}) + "\n",
            status};
  }
  Text text;
  for (const Diagnostic& one : diagnostics.sorted())
    text.line(format_diagnostic(one)).line(fmt::format("      = {}", one.code.remedy));
  text.line(fmt::format("{}, {}, {}", counted(objects, "object"), counted(stock, "stock record"),
                        counted(monsters, "monster")));
  text.line(fmt::format("{}, {}", counted(diagnostics.count(Severity::error), "error"),
                        counted(diagnostics.count(Severity::warning), "warning")));
  return {text.str(), status};
}

Report run_bots(const DungeonSource& source, const BotOptions& options) {
  constexpr int longest_careful_life = 100'000;
  constexpr int longest_reckless_life = 10'000;
  const auto data = load_dungeon(source);
  Text text;
  boost::json::array runs;
  int turns = 0;
  ExitStatus status = ExitStatus::ok;
  for (std::uint64_t seed = options.seed; turns < options.turns && status == ExitStatus::ok;
       ++seed) {
    const bool is_careful = seed % 2 == 1;
    const BotRun bot_run = play_one_run(
        *data, seed, is_careful ? Bot::PlayStyle::careful : Bot::PlayStyle::reckless,
        std::min(options.turns - turns, is_careful ? longest_careful_life : longest_reckless_life));
    const Run& run = bot_run.run;
    turns += bot_run.turns;
    const std::string fate = fmt::format("{}, {}", run.is_over() ? run.fate : "Still alive",
                                         dungeon::describe_location(run));
    text.line(fmt::format("seed {}: {} {}, level {}, {}. {}.", seed,
                          is_careful ? "careful" : "reckless", run.hero.class_info().origin.name,
                          run.hero.level, counted(bot_run.turns, "turn"), fate));
    for (const std::string& fault : bot_run.faults)
      text.line(fmt::format("  After key {}, it is not so that {}.", run.keys, fault));
    runs.emplace_back(boost::json::object{
        {"seed", seed},
        {"careful", is_careful},
        {"class", run.hero.class_info().origin.name},
        {"level", run.hero.level},
        {"turns", bot_run.turns},
        {"fate", fate},
        {"faults", boost::json::array(bot_run.faults.begin(), bot_run.faults.end())}});
    if (!bot_run.faults.empty()) status = ExitStatus::failed;
  }
  if (options.format == OutputFormat::json)
    return {serialize(boost::json::object{{"turns", turns}, {"runs", runs}}) + "\n", status};
  return {
      text.line(fmt::format("{} in {}", counted(turns, "turn"), counted(std::ssize(runs), "run")))
          .str(),
      status};
}

}  // namespace mudlark::tools
