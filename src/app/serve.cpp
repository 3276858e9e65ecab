#include <csignal>
#include <random>
#include <thread>

#include <sys/resource.h>

#include "app/commands.hpp"
#include "app/config.hpp"
#include "app/console.hpp"
#include "app/ports.hpp"
#include "base/strings.hpp"
#include "lobby/lobby.hpp"
#include "net/server.hpp"
#include "realm/reload.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

Config settle_config(const ServeOptions& options) {
  Config config = options.config.empty() ? Config() : read_config(options.config);
  config.world = options.world.value_or(config.world);
  config.data = options.data.value_or(config.data);
  config.bind = options.bind.value_or(config.bind);
  config.port = options.port.value_or(config.port);
  config.web_port = options.web_port.value_or(config.web_port);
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

}  // namespace

tools::Status serve(tools::WorldChoice world, const ServeOptions& options) {
  Config config = settle_config(options);
  config.site.assets = world.content + "-web";
  if (!config.world.empty()) world.path = config.world;
  const Log log = console_log();
  allow_many_connections(config.limits, log);
  // A closed pipe or a full quota must be an error to handle, not the end of the process.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));

  Diagnostics diagnostics;
  auto setting = realm::Setting::load(world.path, world.reading, world.content, diagnostics);
  summarise(diagnostics, world.path);

  store::Database database(config.data);
  net::Server server;
  Hub hub(server.now(), config.limits, database, server.start_worker(1), log);
  const int spare_cores =
      std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, 4);
  lobby::Lobby lobby(hub, server.start_worker(spare_cores));
  realm::Realm realm(hub, lobby, server.start_worker(1), std::move(setting),
                     options.seed.value_or(std::random_device()()));
  lobby.open(realm);
  log.info("loaded {} rooms from {}; data is in {}", realm.world.rooms.size(), world.path,
           config.data);

  Ports ports(config, server, hub, lobby);
  if (!lobby.claim_code().empty()) {
    print(fmt::format("Nobody is staff yet. To be the first, log in and type: claim {}\n",
                      lobby.claim_code()));
  }
  print(fmt::format("Mudlark is ready: {}\n", ports.addresses()));

  server.run(hub, [&] {
    ports.reread_certificate();
    realm::reload(realm);
  });
  server.stop_workers();
  log.info("stopped");
  return hub.has_failed() ? tools::Status::faulty : tools::Status::fine;
}

}  // namespace mudlark::app
