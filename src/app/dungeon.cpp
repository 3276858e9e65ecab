#include "app/dungeon.hpp"

#include <filesystem>
#include <fstream>
#include <random>

#include "app/output.hpp"
#include "app/tty.hpp"
#include "dungeon/dungeon.hpp"
#include "lobby/lobby.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

std::string own_folder() {
  const std::string chosen = environment("XDG_DATA_HOME");
  return (chosen.empty() ? environment("HOME") + "/.local/share" : chosen) + "/mudlark/dungeon";
}

/// Writes it under `folder`, where only the latest are kept. Returns what to tell the player.
std::string write_morgue_file(const std::filesystem::path& folder, int number,
                              const dungeon::EndedRun& run) {
  constexpr int max_files = 1000;
  const auto path_of = [&](int one) { return folder / fmt::format("run-{:04}.txt", one); };
  std::error_code ignored;  // The writing fails too.
  std::filesystem::create_directories(folder, ignored);
  std::ofstream file(path_of(number));
  file << run.file().str();
  file.close();
  if (!file) return fmt::format("Its file could not be written to {}.", path_of(number).string());
  if (number > max_files) std::filesystem::remove(path_of(number - max_files), ignored);
  return fmt::format("Its file is also in {}.", path_of(number).string());
}

}  // namespace

tools::ExitStatus play_dungeon(const tools::DungeonSource& source, const SoloOptions& options) {
  const auto data = tools::load_dungeon(source);
  const auto now = [] { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); };
  const Log log([](Log::Level level, std::string_view entry) {
    if (level == Log::Level::error) print_error(entry);
  });
  const std::string folder = options.data.empty() ? own_folder() : options.data;
  store::Database database(folder);
  ManualWorker worker;
  Hub hub(now(), {.commands_per_second = 1'000'000, .command_burst = 1'000'000, .gather = 0ms},
          database, worker, log);
  lobby::Lobby lobby(hub, worker);
  dungeon::Dungeon game(hub, lobby, *data, options.seed.value_or(std::random_device()()));
  game.shared.write_morgue_file = [&](int number, const dungeon::EndedRun& run) {
    return write_morgue_file(std::filesystem::path(folder) / "morgue", number, run);
  };
  lobby.open(game);

  const net::ConnectionContext context{hub, [&](Session& session) {
                                         const lobby::Account account{
                                             "Player", "",
                                             options.wizard ? StaffRole::owner : StaffRole::none};
                                         lobby.accounts.save(account);
                                         lobby.log_in(session, {account.name});
                                       }};
  Stdout out;
  Tty(out, context).run(now, [&] { worker.finish(); });
  return hub.has_failed() ? tools::ExitStatus::failed : tools::ExitStatus::ok;
}

}  // namespace mudlark::app
