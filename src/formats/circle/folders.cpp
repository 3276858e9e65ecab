#include "formats/circle/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/other_servers.hpp"
#include "formats/circle/reading/index.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view settings_name = "world.toml";

bool is_named(const std::string& path, std::string_view name) {
  return iequals(fs::path(path).filename().native(), name);
}

std::string folder_above(const std::string& path) {
  return (fs::path(path) / "..").lexically_normal();
}

/// In the `lib` folder, or else in the world folder.
std::string find_beside(const WorldFolders& folders, std::string_view name) {
  const std::string beside = find_entry(folders.lib, name);
  return beside.empty() ? find_entry(folders.world, name) : beside;
}

bool has_rooms(const std::string& folder) { return !find_entry(folder, "wld").empty(); }

}  // namespace

std::optional<std::string_view> kind_of_file(std::string_view path) {
  const auto position = position_of(path.substr(path.find_last_of('.') + 1), file_kinds);
  return position ? std::optional(file_kinds.at(*position)) : std::nullopt;
}

bool is_settings_file(const std::string& path) { return is_named(path, settings_name); }

bool is_ruleset_file(const std::string& path) { return is_named(path, "ruleset.toml"); }

std::string WorldFolders::settings() const { return find_beside(*this, settings_name); }

std::string WorldFolders::ruleset() const { return find_beside(*this, "ruleset.toml"); }

std::string WorldFolders::lua() const { return find_beside(*this, "lua"); }

std::vector<std::string> WorldFolders::programs() const {
  std::vector<std::string> all;
  for (const std::string_view name : {"prg", "prog", "mobprogs"}) {
    for (const std::string& parent : {lib, world}) all.push_back(find_entry(parent, name));
  }
  std::erase(all, "");
  return all;
}

std::string WorldFolders::config() const { return find_entry(find_entry(lib, "etc"), "config"); }

std::string WorldFolders::texts() const { return find_entry(lib, "text"); }

WorldFolders find_folders(const std::string& path) {
  if (std::string world = find_entry(path, "world"); fs::is_directory(world)) return {path, world};
  if (std::ranges::any_of(file_kinds, [&](auto kind) { return !find_entry(path, kind).empty(); })) {
    return {is_named(fs::canonical(path), "world") ? folder_above(path) : "", path};
  }
  const std::string lib = find_entry(path, "lib");
  if (std::string world = find_entry(lib, "world"); fs::is_directory(world)) return {lib, world};
  throw Failure(explain_other_server(path).value_or(
      path + " is not a world: it has no world, zon or wld folder in it"));
}

std::optional<WorldFile> find_world_of(const std::string& path) {
  if (std::error_code absent; !fs::is_regular_file(path, absent)) return std::nullopt;
  const std::string folder = folder_above(path);
  const std::string name = fs::path(path).filename();
  if (is_settings_file(path) || is_ruleset_file(path)) {
    if (!has_rooms(folder) && !has_rooms(find_entry(folder, "world"))) return std::nullopt;
    return WorldFile{folder, find_entry(folder, name)};
  }
  const std::string world = folder_above(folder);
  if (!has_rooms(world)) return std::nullopt;
  for (const std::string_view kind : file_kinds) {
    if (kind != kind_of_file(path) && !is_named(path, "index")) continue;
    const std::string home = find_entry(world, kind);
    if (std::error_code absent; fs::equivalent(home, folder, absent)) {
      return WorldFile{world, find_entry(home, name)};
    }
  }
  return std::nullopt;
}

std::vector<std::string> sources_of(const std::string& path) {
  const auto world_file = find_world_of(path);
  if (!world_file && !fs::is_directory(path)) return {path};
  const WorldFolders folders = find_folders(world_file ? world_file->world : path);
  const std::string texts = folders.texts();
  std::vector<std::string> all{folders.settings(),
                               folders.config(),
                               folders.ruleset(),
                               folders.lua(),
                               find_entry(folders.lib, "misc"),
                               texts,
                               find_entry(texts, "help")};
  for (const std::string_view kind : file_kinds) all.push_back(find_entry(folders.world, kind));
  std::ranges::copy(folders.programs(), std::back_inserter(all));
  std::erase(all, "");
  return all;
}

}  // namespace mudlark::circle
