#include "app/door_config.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "asylum/files/permissions.hpp"
#include "base/cp437.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"
#include "session/game.hpp"
#include "session/game_keys.hpp"

namespace mudlark::app {
namespace {

using net::door::DoorSettings;

void read_door_limits(settings::TomlTable& table, DoorSettings& door) {
  door.nodes = table.number("nodes", 1, 999).value_or(door.nodes);
  door.time_limit = table.duration("time_limit").value_or(door.time_limit);
}

DoorSettings read_door(settings::TomlTable& table, const std::string& key,
                       const std::filesystem::path& here) {
  static constexpr std::array<std::string_view, 2> wirings{"stdio", "socket"};
  DoorSettings door{.key = key,
                    .name = table.text("name").value_or(key),
                    .pitch = table.text("pitch").value_or("a door game"),
                    .command = table.texts("command")};
  if (table.require("command") && door.command.empty())
    table.reject(*table.find("command"), "a list of a program and its arguments");
  if (!door.command.empty() && door.command[0].find('/') != std::string::npos)
    door.command[0] = absolute(here / door.command[0]);
  if (const auto folder = table.text("folder")) door.folder = absolute(here / *folder);
  door.drop_file = static_cast<drop::Format>(
      table.choice("drop_file", std::span(drop::file_names).first(drop::written_formats))
          .value_or(0));
  door.encoding = static_cast<net::door::Encoding>(
      table.choice("encoding", net::door::encoding_names).value_or(0));
  door.on_socket = table.choice("io", wirings) == 1;
  read_door_limits(table, door);
  return door;
}

std::filesystem::path folder_of(const DoorConfig& config, const std::filesystem::path& data) {
  return config.asylum_folder.empty() ? data / "asylum"
                                      : std::filesystem::path(config.asylum_folder);
}

}  // namespace

void check_asylum(const DoorConfig& config, const std::filesystem::path& data) {
  const std::filesystem::path folder = folder_of(config, data);
  if (asylum::GameFolder::exists_in(folder)) const asylum::GameFolder game(folder);
}

void keep_asylum_private(const DoorConfig& config, const std::filesystem::path& data) {
  const std::filesystem::path usual = folder_of({}, data);
  std::error_code absent;
  if (config.asylum_folder.empty() || !equivalent(usual, config.asylum_folder, absent))
    make_private(usual);
}

void warn_of_missing_doors(const DoorConfig& config, const Log& log) {
  for (const DoorSettings& door : config.others) {
    // A program with no slash in its name is looked for on the PATH.
    for (const std::string& path : {door.command.at(0), std::string(door.folder)}) {
      std::error_code unreadable;
      if (path.starts_with('/') && !std::filesystem::exists(path, unreadable))
        log.warning("the door {} will not open until there is a {}", door.key, path);
    }
  }
}

DoorConfig read_doors(settings::TomlTable& top, const std::filesystem::path& here) {
  DoorConfig config;
  settings::TomlTable asylum = top.table("asylum");
  if (const auto folder = asylum.text("folder")) config.asylum_folder = here / *folder;
  config.fossil = asylum.text("fossil").value_or("");
  read_door_limits(asylum, config.asylum);

  settings::TomlTable doors = top.table("doors");
  for (const settings::TomlValue& entry : doors.entries()) {
    if (entry.key.empty() || !std::ranges::all_of(entry.key, is_lower) ||
        position_of(entry.key, game_keys))
      doors.reject(entry, "named in small letters, and not as one of Mudlark's own games");
    settings::TomlTable table = doors.table(entry.key);
    config.others.push_back(read_door(table, entry.key, here));
  }
  return config;
}

DoorSettings asylum_door(const DoorConfig& config, const std::filesystem::path& data) {
  const std::filesystem::path folder = folder_of(config, data);
  if (config.asylum_folder.empty()) make_folder(folder, std::filesystem::perms::owner_all);
  if (!asylum::GameFolder::exists_in(folder)) asylum::GameFolder::create(folder, {}, 1);
  const asylum::GameFolder game(folder);
  apply_permissions(game);

  DoorSettings door = config.asylum;
  door.key = "asylum";
  door.name = cp437::to_utf8(lunatix::uncoloured(game.settings.clinic));
  door.pitch = "an asylum that is very hard to leave; ten minutes a day";
  door.command = {std::filesystem::canonical("/proc/self/exe"),
                  "door",
                  "run",
                  game.master(),
                  "--drop",
                  "{drop}",
                  "--input",
                  "{input}",
                  "--columns",
                  "{columns}",
                  "--muted",
                  "{muted}",
                  "--notices",
                  "{notices}",
                  "--time-limit",
                  fmt::format("{}s", std::max<std::int64_t>(door.time_limit / 1s, 1))};
  if (!config.fossil.empty()) door.command.insert(door.command.end(), {"--fossil", config.fossil});
  return door;
}

}  // namespace mudlark::app
