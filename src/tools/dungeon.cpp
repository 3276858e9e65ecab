#include "tools/dungeon.hpp"

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "dungeon/bot/bot.hpp"
#include "dungeon/keys/controls.hpp"
#include "dungeon/rules/ending.hpp"
#include "dungeon/saving/snapshot.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/view/narration.hpp"
#include "dungeon/view/view.hpp"
#include "tools/diagnostics_json.hpp"

namespace mudlark::tools {
namespace {

using dungeon::Bot;
using dungeon::Run;

boss::Folder read(const DungeonChoice& choice, Diagnostics& diagnostics) {
  const std::string ours = choice.content + "/dungeon";
  return boss::read_folder(choice.folder.empty() ? ours : choice.folder, ours, diagnostics);
}

struct Life {
  Run run;
  int turns = 0;
  std::vector<std::string> faults;
};

/// Uses all that a player's client would, now and then.
void exercise(const Run& run, dungeon::View& view) {
  if (run.keys % 16 != 0) return;
  Screen screen(80, 24);
  view.draw(run, screen);
  dungeon::situation(run);
  if (run.keys % 1024 == 0 && run.stage == Run::Stage::play)
    dungeon::restore_snapshot(*run.data, dungeon::snapshot_of(run));
}

Life live(const dungeon::Data& data, std::uint64_t seed, Bot::Temper temper, int most_turns) {
  Life life{Run(data, "Bot", seed)};
  Run& run = life.run;
  run.is_staff = temper == Bot::Temper::reckless;
  Bot bot(seed, temper);
  dungeon::View view;
  dungeon::begin(run);
  // A bot that is stuck, with no light or no fare, presses many keys for each turn.
  const auto is_stuck = [&] { return std::cmp_greater(run.keys, 2 * life.turns + 2000); };
  while (!run.is_over() && life.turns < most_turns && life.faults.empty() && !is_stuck()) {
    const int before = run.turn;
    dungeon::press(run, bot.next_key(run));
    // A night in the hotel is not play.
    if (run.turn - before < dungeon::turns_in_an_hour) life.turns += run.turn - before;
    exercise(run, view);
    life.faults = dungeon::audit(run);
  }
  return life;
}

}  // namespace

std::shared_ptr<const dungeon::Data> load_dungeon(const DungeonChoice& choice) {
  Diagnostics diagnostics;
  boss::Folder folder = read(choice, diagnostics);
  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error)
      throw Failure(headline(one) + "; `mudlark dungeon check` lists every fault");
  }
  return std::make_shared<const dungeon::Data>(std::move(folder));
}

Report check_dungeon(const DungeonChoice& choice, Format format) {
  Diagnostics diagnostics;
  const boss::Folder folder = read(choice, diagnostics);
  const auto own = [&](const char* file, std::size_t records) {
    return folder.borrowed.contains(file) ? 0 : static_cast<std::int64_t>(records);
  };
  const std::int64_t objects = own("objects.dat", folder.objects.size());
  const std::int64_t stock = own("invent.dat", folder.stock.size());
  const std::int64_t monsters = own("monsters.dat", folder.monsters.size());
  const Status status = diagnostics.count(Severity::error) > 0 ? Status::faulty : Status::fine;

  if (format == Format::json) {
    boost::json::array found;
    for (const Diagnostic& one : diagnostics.sorted()) found.emplace_back(json_of(one));
    const boost::json::object counts{
        {"objects", objects}, {"stock", stock}, {"monsters", monsters}};
    return {serialize(boost::json::object{{"counts", counts}, {"diagnostics", found}}) + "\n",
            status};
  }
  Text text;
  for (const Diagnostic& one : diagnostics.sorted())
    text.line(headline(one)).line(fmt::format("      = {}", one.code.remedy));
  text.line(fmt::format("{}, {}, {}", counted(objects, "object"), counted(stock, "stock record"),
                        counted(monsters, "monster")));
  text.line(fmt::format("{}, {}", counted(diagnostics.count(Severity::error), "error"),
                        counted(diagnostics.count(Severity::warning), "warning")));
  return {text.str(), status};
}

Report run_bots(const DungeonChoice& choice, const BotOptions& options) {
  constexpr int longest_careful_life = 100'000;
  constexpr int longest_reckless_life = 10'000;
  const auto data = load_dungeon(choice);
  Text text;
  boost::json::array lives;
  int turns = 0;
  Status status = Status::fine;
  for (std::uint64_t seed = options.seed; turns < options.turns && status == Status::fine; ++seed) {
    const bool is_careful = seed % 2 == 1;
    const Life life = live(
        *data, seed, is_careful ? Bot::Temper::careful : Bot::Temper::reckless,
        std::min(options.turns - turns, is_careful ? longest_careful_life : longest_reckless_life));
    const Run& run = life.run;
    turns += life.turns;
    const std::string fate =
        fmt::format("{}, {}", run.is_over() ? run.fate : "Still alive", dungeon::whereabouts(run));
    text.line(fmt::format("seed {}: {} {}, level {}, {}. {}.", seed,
                          is_careful ? "careful" : "reckless", run.hero.calling().origin.name,
                          run.hero.level, counted(life.turns, "turn"), fate));
    for (const std::string& fault : life.faults)
      text.line(fmt::format("  After key {}, it is not so that {}.", run.keys, fault));
    lives.emplace_back(boost::json::object{
        {"seed", seed},
        {"careful", is_careful},
        {"class", run.hero.calling().origin.name},
        {"level", run.hero.level},
        {"turns", life.turns},
        {"fate", fate},
        {"faults", boost::json::array(life.faults.begin(), life.faults.end())}});
    if (!life.faults.empty()) status = Status::faulty;
  }
  if (options.format == Format::json)
    return {serialize(boost::json::object{{"turns", turns}, {"runs", lives}}) + "\n", status};
  return {
      text.line(fmt::format("{} in {}", counted(turns, "turn"), counted(std::ssize(lives), "run")))
          .str(),
      status};
}

}  // namespace mudlark::tools
