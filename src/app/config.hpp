#pragma once

#include <string>

#include "app/backup_schedule.hpp"
#include "app/door_config.hpp"
#include "arena/options.hpp"
#include "base/log.hpp"
#include "lobby/options.hpp"
#include "net/web/site.hpp"
#include "session/game.hpp"
#include "session/game_keys.hpp"
#include "session/limits.hpp"

// The server's configuration file.
namespace mudlark::app {

/// What the file given to `serve --config` says.
struct Config {
  std::string world;  ///< Empty for the starter world.
  std::string data = "data";
  std::string bind = "127.0.0.1";
  int port = 4000;
  int web_port = 8080;
  static constexpr int usual_ssh_port = 4022;
  std::optional<int> ssh_port;  ///< If it is not named, the server can do without it.
  bool ssh_enabled = true;
  bool web_enabled = true;
  bool has_studio = true;
  net::web::SiteOptions site;

  struct Tls {
    std::string certificate;
    std::string key;
    int port = 4443;
    int web_port = 8443;
    bool only = false;  ///< The plain ports are not opened.
  };
  std::optional<Tls> tls;

  struct Monitor {
    std::string bind = "127.0.0.1";
    int port = 9400;
  };
  std::optional<Monitor> monitor;
  Log::Level log_level = Log::Level::info;

  std::vector<std::string_view> games{game_keys.begin(), game_keys.end()};
  arena::Options arena;
  DoorConfig doors;
  std::string dungeon;  ///< A folder of its data files; empty for our own.
  MsspVariables listing;
  Limits limits;
  lobby::Options lobby;
  BackupOptions backups;
};

Config read_config(const std::string& path, Diagnostics& diagnostics);
/// Prints each mistake, and then throws Failure.
Config read_config(const std::string& path);

}  // namespace mudlark::app
