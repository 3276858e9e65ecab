#include "app/serve.hpp"

#include <csignal>
#include <filesystem>
#include <list>
#include <random>
#include <thread>

#include <sys/resource.h>

#include "app/admin_staff.hpp"
#include "app/closed_games.hpp"
#include "app/config.hpp"
#include "app/output.hpp"
#include "app/ports.hpp"
#include "app/restart.hpp"
#include "app/world_guard.hpp"
#include "arena/arena.hpp"
#include "asylum/content.hpp"
#include "base/failure.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "dungeon/dungeon.hpp"
#include "formats/editing/world_copy.hpp"
#include "lobby/hash_migration.hpp"
#include "lobby/lobby.hpp"
#include "net/door/door_game.hpp"
#include "net/server.hpp"
#include "realm/realm.hpp"
#include "session/data_folder.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"
#include "studio/studio.hpp"
#include "tools/check.hpp"
#include "tools/dungeon.hpp"

namespace mudlark::app {
namespace {

Config merged_config(const ServeOptions& options) {
  Config config = options.config.empty() ? Config() : read_config(options.config);
  config.world = options.world.value_or(config.world);
  config.data = options.data.value_or(config.data);
  config.bind = options.bind.value_or(config.bind);
  config.port = options.port.value_or(config.port);
  config.web_port = options.web_port.value_or(config.web_port);
  if (options.ssh_port) config.ssh_port = options.ssh_port;
  config.ssh_enabled = (config.ssh_enabled || options.ssh_port) && !options.is_private_studio;
  config.log_level = options.log_level.value_or(config.log_level);
  if (options.is_private_studio) {
    config.games = {"realm"};
    config.lobby.is_private = true;
    config.backups.is_enabled = false;
  }
  config.site.has_studio =
      config.has_studio && config.web_enabled && position_of("realm", config.games);
  return config;
}

/// The usual soft limit of 1,024 descriptors is the ceiling that the old servers hit.
void allow_many_connections(const Limits& limits, const Log& log) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  if (setrlimit(RLIMIT_NOFILE, &files) != 0 || std::cmp_less(files.rlim_max, limits.connections)) {
    log.warning("the system allows fewer open files than the {} connections configured",
                limits.connections);
  }
}

std::unique_ptr<realm::LoadedWorld> load_world(const tools::WorldSource& world, const Log& log) {
  Diagnostics diagnostics;
  auto loaded =
      realm::LoadedWorld::load(world.path, world.read_options, world.content, diagnostics);
  print_load_summary(diagnostics, world.path);
  log.info("loaded {} rooms from {}", loaded->lib->rooms.size(), world.path);
  return loaded;
}

/// Before the world is read, since a crash may have left half of an edit in it.
void finish_last_edit(const std::string& world, const Log& log) {
  if (!std::filesystem::is_directory(world)) return;
  const std::filesystem::path root = editing::root_of(world);
  if (!editing::has_commit(root)) return;
  const editing::WorldLock lock(root);
  if (editing::finish_commit(root))
    log.info("finished the edit that was being saved when the server stopped");
}

/// The installed starter world is never written to.
realm::building::EditingOptions editing_options(const Config& config,
                                                const tools::WorldSource& world) {
  using Home = realm::building::EditingOptions::Home;
  std::error_code absent;
  const bool is_starter =
      std::filesystem::equivalent(world.path, world.content + "/starter", absent);
  return {is_starter ? Home::data_folder : Home::in_place, config.data, tools::check_loaded};
}

/// The games in the server's own process read their content as they open. These parts would be
/// missed only when a player asked for them.
void require_content(const Config& config, const std::string& content) {
  if (position_of("asylum", config.games)) asylum::Content::load(content + "/asylum");
  if (config.web_enabled && !std::filesystem::exists(config.site.assets + "/index.html")) {
    throw Failure(
        fmt::format("the web client is missing from {}; install Mudlark again, or set "
                    "`enabled = false` under [web]",
                    config.site.assets));
  }
}

/// Reads all that a server would, and changes nothing.
void check_start(const Config& config, const tools::WorldSource& world) {
  Ports::check(config);
  store::ReadOnlyDatabase data(config.data);
  if (position_of("asylum", config.games)) check_asylum(config.doors, config.data);
  if (position_of("dungeon", config.games)) tools::load_dungeon({config.dungeon, world.content});
  warn_of_missing_doors(config.doors, stderr_log());
  if (!position_of("realm", config.games)) return;
  const auto loaded = load_world(world, stderr_log(Log::Level::warning));
  if (loaded->lib->rooms.size() == 0)
    throw Failure("the world has no rooms, so there is nowhere to play");
  ManualWorker idle;
  require_own_world(Ledger(data, idle), config.data, *loaded->lib, world.path);
}

int spare_cores() {
  constexpr int max_hashers = 4;
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, max_hashers);
}

/// Players need no socket, so a folder that cannot hold one does not stop the server.
std::unique_ptr<net::AdminSocket> open_admin_socket(const std::string& data, net::Server& server,
                                                    lobby::Lobby& lobby) {
  try {
    return std::make_unique<net::AdminSocket>(data, server,
                                              [&lobby](const auto& request, const auto& answer) {
                                                answer_admin(lobby, request, answer);
                                              });
  } catch (const Failure& failure) {
    lobby.hub.log.error("`mudlark admin` will not work while the server runs: {}", failure.what());
    return nullptr;
  }
}

studio::Services studio_services(const Monitor& monitor, BackupSchedule& backups) {
  return {[&monitor] { return monitor.totals(); },
          [&backups](const auto& then) { backups.take(then); },
          [&backups] { return backups.last_success(); }};
}

void say_ready(const lobby::Lobby& lobby, const Ports& ports,
               std::optional<studio::Studio>& studio) {
  if (lobby.options.is_private) {
    return print(
        fmt::format("The studio is ready: {}#key={}\nThe key is for you alone, and lasts until you "
                    "stop this with Ctrl-C.\n",
                    ports.studio_address(), studio->admit_lone_builder()));
  }
  if (studio) print(fmt::format("Builders and staff can work at {}\n", ports.studio_address()));
  if (!lobby.claim_code().empty())
    print(fmt::format("Nobody is staff yet. To be the first, log in and type: claim {}\n",
                      lobby.claim_code()));
  print(fmt::format("Mudlark is ready: {}\n", ports.addresses()));
}

struct ServerResult {
  tools::ExitStatus status;
  std::optional<net::HandoverState> handover;
};

void prepare_process(const Config& config, const Log& log) {
  allow_many_connections(config.limits, log);
  warn_of_missing_doors(config.doors, log);
  // A closed pipe must be an error to handle, not the end of the process.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

ServerResult run_server(const Config& config, const tools::WorldSource& world, std::uint64_t seed) {
  net::block_signals();
  const document::object inherited = take_handover_state();
  Monitor monitor;
  const Log log = stderr_log(config.log_level, [&](Log::Level level) { monitor.count(level); });
  prepare_process(config, log);

  if (position_of("realm", config.games)) finish_last_edit(world.path, log);
  // First, so that a mistaken path leaves no data folder behind.
  auto loaded = position_of("realm", config.games) ? load_world(world, log) : nullptr;
  const auto dungeon_data = position_of("dungeon", config.games)
                                ? tools::load_dungeon({config.dungeon, world.content})
                                : nullptr;
  store::Database database(config.data);
  keep_asylum_private(config.doors, config.data);
  net::Server server(inherited);
  Hub hub(server.now(), config.limits, database, monitor.timing_commits(server.start_worker(1)),
          log);
  if (loaded) require_own_world(hub.ledger, config.data, *loaded->lib, world.path);
  Worker& hasher = server.start_worker(spare_cores());
  lobby::Lobby lobby(hub, hasher, config.lobby);
  lobby::HashMigration hash_migration(hub, hasher, lobby.accounts);
  std::optional<realm::Realm> realm;
  std::list<net::door::DoorGame> doors;
  const auto open_door = [&](const net::door::DoorSettings& door) {
    lobby.open(doors.emplace_back(door, config.data + "/doors/" + door.key, server, hub, lobby));
  };
  for (const std::string_view game : config.games) {
    if (game == "asylum") open_door(asylum_door(config.doors, config.data));
    if (game == "dungeon")
      lobby.open<dungeon::Dungeon>(*dungeon_data, seed).shared.worker = &server.start_worker(1);
    if (game == "arena") lobby.open<arena::Arena>(config.arena, seed);
    if (game == "realm")
      lobby.open(realm.emplace(hub, lobby, server.start_worker(1), std::move(loaded), seed,
                               editing_options(config, world)));
  }
  for (const net::door::DoorSettings& door : config.doors.others) open_door(door);
  ClosedGames closed_games(lobby);
  const auto admin_socket = open_admin_socket(config.data, server, lobby);
  BackupSchedule backups(hub, server.start_worker(1), config.data, config.backups);
  monitor.backups = &backups;
  if (realm) monitor.script_errors = [&] { return realm->scripts().error_count(); };
  log.info("data is in {}", config.data);

  lobby.unpack(document::object_at(inherited, "lobby"));
  std::optional<studio::Studio> studio;
  if (config.site.has_studio)
    studio.emplace(lobby, *realm, server.start_worker(1), studio_services(monitor, backups));
  Ports ports(config, server, hub, lobby, monitor,
              [&studio](Session& session) { studio->greet(session); });
  Restart restart(server, hub, lobby);
  if (realm && !config.lobby.is_private)
    realm->restart = [&](auto refused) { restart.begin(std::move(refused)); };
  release_free_memory();
  say_ready(lobby, ports, studio);

  const auto reload = [&] {
    ports.reread_certificate();
    if (realm) realm->reload();
  };
  auto handover = server.run(hub, {reload, [&] { restart.begin(); }});
  server.stop_workers();
  if (handover) {
    handover->state["lobby"] = std::move(restart.lobby_state);
  } else {
    log.info("stopped");
  }
  return {hub.has_failed() ? tools::ExitStatus::failed : tools::ExitStatus::ok,
          std::move(handover)};
}

}  // namespace

tools::ExitStatus serve(tools::WorldSource world, const ServeOptions& options) {
  Config config = merged_config(options);
  config.site.assets = world.content + "-web";
  if (!config.world.empty()) world.path = config.world;
  const std::filesystem::path own_copy = std::filesystem::path(config.data) / own_world_folder;
  if (editing_options(config, world).home == realm::building::EditingOptions::Home::data_folder &&
      std::filesystem::is_directory(own_copy))
    world.path = own_copy;
  require_content(config, world.content);
  if (options.only_check) {
    check_start(config, world);
    print("The settings, the world and the data will do.\n");
    return tools::ExitStatus::ok;
  }
  const ServerResult result =
      run_server(config, world, options.seed.value_or(std::random_device()()));
  // By now the database is closed, and its folder free.
  if (result.handover) exec_restart(*result.handover);
  return result.status;
}

}  // namespace mudlark::app
