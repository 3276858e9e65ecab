#include "app/dungeon.hpp"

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

}  // namespace

tools::ExitStatus play_dungeon(const tools::DungeonSource& source, const SoloOptions& options) {
  const auto data = tools::load_dungeon(source);
  const auto now = [] { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); };
  const Log log([](Log::Level level, std::string_view entry) {
    if (level == Log::Level::error) print_error(entry);
  });
  store::Database database(options.data.empty() ? own_folder() : options.data);
  ManualWorker worker;
  Hub hub(now(), {.commands_per_second = 1'000'000, .command_burst = 1'000'000, .gather = 0ms},
          database, worker, log);
  lobby::Lobby lobby(hub, worker);
  dungeon::Dungeon game(hub, lobby, *data, options.seed.value_or(std::random_device()()));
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
