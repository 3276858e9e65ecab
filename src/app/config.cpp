#include "app/config.hpp"

#include <filesystem>

#include "app/output.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/settings/toml_table.hpp"

namespace mudlark::app {
namespace {

constexpr int max_port = 65535;

Limits read_limits(settings::TomlTable& top) {
  settings::TomlTable table = top.table("limits");
  Limits limits;
  const auto number = [&](std::string_view key, int& limit, int min) {
    limit = table.number(key, min, 1'000'000'000).value_or(limit);
  };
  const auto duration = [&](std::string_view key, Duration& limit) {
    limit = table.duration(key).value_or(limit);
  };
  number("line_bytes", limits.line_bytes, 80);
  number("subnegotiation_bytes", limits.subnegotiation_bytes, 64);
  number("websocket_bytes", limits.websocket_bytes, 1024);
  number("studio_bytes", limits.studio_bytes, 1024);
  number("commands_per_second", limits.commands_per_second, 1);
  number("command_burst", limits.command_burst, 1);
  number("queued_commands", limits.queued_commands, 1);
  number("unsent_bytes", limits.unsent_bytes, 4096);
  number("connections", limits.connections, 1);
  number("connections_per_address", limits.connections_per_address, 1);
  duration("login_time", limits.login_time);
  duration("peer_time", limits.peer_time);
  duration("resume_time", limits.resume_time);
  duration("password_delay", limits.password_delay);
  duration("gather", limits.gather);
  number("characters_per_account", limits.characters_per_account, 1);
  number("new_accounts_per_address", limits.new_accounts_per_address, 1);
  number("trail_entries", limits.trail_entries, 1);
  duration("trail_time", limits.trail_time);
  return limits;
}

void read_web(settings::TomlTable& top, Config& config) {
  config.web_port = top.number("web_port", 0, max_port).value_or(config.web_port);
  settings::TomlTable table = top.table("web");
  config.web_enabled = table.boolean("enabled").value_or(true);
  config.has_studio = table.boolean("studio").value_or(true);
  config.site.path = table.text("path").value_or("/");
  config.site.origins = table.texts("origins");
  for (const std::string& proxy : table.texts("proxies")) config.site.proxies.insert(proxy);
}

Config::Tls read_tls(settings::TomlTable& top, const std::filesystem::path& here) {
  settings::TomlTable table = top.table("tls");
  Config::Tls tls;
  if (table.require("certificate")) tls.certificate = here / table.text("certificate").value_or("");
  if (table.require("key")) tls.key = here / table.text("key").value_or("");
  tls.port = table.number("port", 0, max_port).value_or(tls.port);
  tls.web_port = table.number("web_port", 0, max_port).value_or(tls.web_port);
  tls.only = table.boolean("only").value_or(false);
  return tls;
}

Config::Monitor read_monitor(settings::TomlTable& top) {
  settings::TomlTable table = top.table("monitor");
  Config::Monitor monitor;
  monitor.bind = table.text("bind").value_or(monitor.bind);
  monitor.port = table.number("port", 0, max_port).value_or(monitor.port);
  return monitor;
}

void read_games(settings::TomlTable& top, Config& config) {
  if (const settings::TomlValue* given = top.find("games")) {
    config.games.clear();
    for (const std::size_t game : top.choices("games", game_keys)) {
      if (!position_of(game_keys.at(game), config.games))
        config.games.push_back(game_keys.at(game));
    }
    if (config.games.empty()) top.reject(*given, "a list of one game or more");
  }
  settings::TomlTable table = top.table("arena");
  config.arena.classic =
      table.choice("rules", std::array<std::string_view, 2>{"classic", "full"}) == 0;
  config.arena.kick_margin = table.number("kick_margin", 1, 20).value_or(config.arena.kick_margin);
  config.arena.shutdown_password = table.text("shutdown_password").value_or("");
}

lobby::Options read_staff(settings::TomlTable& top) {
  lobby::Options options;
  options.contact = top.text("contact").value_or("");
  settings::TomlTable roles = top.table("roles");
  for (std::size_t role = ordinal(StaffRole::builder); role < role_names.size(); ++role) {
    if (!roles.find(role_names.at(role))) continue;
    Permissions& chosen = options.roles.at(role) = {};
    for (const std::size_t permission : roles.choices(role_names.at(role), permission_names))
      chosen.set(static_cast<StaffPermission>(permission));
  }
  return options;
}

BackupOptions read_backups(settings::TomlTable& top, const std::filesystem::path& here) {
  settings::TomlTable table = top.table("backups");
  BackupOptions options;
  options.is_enabled = table.boolean("enabled").value_or(true);
  if (const auto folder = table.text("folder")) options.folder = here / *folder;
  options.every = table.duration("every").value_or(options.every);
  if (options.every < 1s) table.reject(*table.find("every"), "a second or more");
  options.rule.newest = table.number("keep", 1, 10'000).value_or(options.rule.newest);
  options.rule.weeks = table.number("keep_weeks", 0, 10'000).value_or(options.rule.weeks);
  return options;
}

MsspVariables read_listing(settings::TomlTable& top) {
  settings::TomlTable table = top.table("listing");
  MsspVariables listing;
  for (const settings::TomlValue& entry : table.entries()) {
    std::string name = entry.key;
    for (char& letter : name) letter = letter == '_' ? ' ' : to_upper(letter);
    const bool is_number = entry.kind == settings::TomlValue::Kind::number;
    listing.emplace_back(
        name, is_number ? std::to_string(entry.number) : table.text(entry.key).value_or(""));
  }
  return listing;
}

}  // namespace

Config read_config(const std::string& path, Diagnostics& diagnostics) {
  Config config;
  if (const auto root = settings::read_toml(path, diagnostics)) {
    settings::TomlTable top(*root, path, diagnostics);
    // Folders are found from where the file is, not from where the server was started.
    const std::filesystem::path here = std::filesystem::path(path).parent_path();
    if (const auto world = top.text("world")) config.world = here / *world;
    if (const auto data = top.text("data")) config.data = here / *data;
    config.bind = top.text("bind").value_or(config.bind);
    config.port = top.number("port", 0, max_port).value_or(config.port);
    config.ssh_port = top.number("ssh_port", 0, max_port);
    config.ssh_enabled = top.table("ssh").boolean("enabled").value_or(true);
    read_games(top, config);
    config.doors = read_doors(top, here);
    if (const auto files = top.table("dungeon").text("files")) config.dungeon = here / *files;
    read_web(top, config);
    if (top.find("tls")) config.tls = read_tls(top, here);
    if (top.find("monitor")) config.monitor = read_monitor(top);
    if (const auto level = top.choice("log_level", log_level_names))
      config.log_level = static_cast<Log::Level>(*level);
    config.listing = read_listing(top);
    config.limits = read_limits(top);
    config.lobby = read_staff(top);
    config.lobby.proxies = config.site.proxies;
    config.backups = read_backups(top, here);
  }
  return config;
}

Config read_config(const std::string& path) {
  Diagnostics diagnostics;
  Config config = read_config(path, diagnostics);
  for (const Diagnostic& one : diagnostics.sorted()) print_error(format_diagnostic(one));
  if (diagnostics.count(Severity::error) > 0) throw Failure(path + " must be mended first");
  return config;
}

}  // namespace mudlark::app
