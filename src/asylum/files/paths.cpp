#include "asylum/files/paths.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

bool has_drive_letter(std::string_view path) {
  return path.size() >= 2 && is_letter(path[0]) && path[1] == ':';
}

bool starts_at_dos_root(std::string_view path) {
  return has_drive_letter(path) || path.starts_with('\\');
}

std::vector<std::string> parts_of(std::string_view path) {
  if (has_drive_letter(path)) path.remove_prefix(2);
  std::vector<std::string> parts;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    if (!part.empty() && part != ".") parts.emplace_back(part);
    path.remove_prefix(std::min(part.size() + 1, path.size()));
  }
  return parts;
}

Path entry_of(const Path& folder, const std::string& name) {
  if (name == "..") return folder.parent_path();
  std::error_code unreadable;
  if (exists(folder / name, unreadable)) return folder / name;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (iequals(entry.path().filename().native(), name)) return entry.path();
  }
  return folder / name;
}

Path follow(Path folder, std::span<const std::string> parts) {
  for (const std::string& part : parts) folder = entry_of(folder, part);
  return folder;
}

bool holds_players(const Path& folder) { return exists(entry_of(folder, "PLAYERS.DAT")); }

bool is_dos_name(std::string_view name) {
  const std::size_t dot = std::min(name.find('.'), name.size());
  return dot >= 1 && dot <= 8 && name.size() - dot <= 4 && std::ranges::count(name, '.') <= 1 &&
         name.find_first_of(" \"*+,:;<=>?[\\]|") == std::string_view::npos;
}

}  // namespace

Path find_in(const Path& folder, std::string_view path) {
  return follow(path.starts_with('/') ? "/" : folder, parts_of(path));
}

DosDrive::DosDrive(const Path& node, std::string_view master) {
  if (!starts_at_dos_root(master)) {
    root_ = master_ = weakly_canonical(find_in(node, master));
    return;
  }
  // The drive is the nearest folder above the node from which the path leads to the players.
  dos_master_ = parts_of(master);
  for (root_ = node; root_.has_relative_path(); root_ = root_.parent_path()) {
    master_ = follow(root_, dos_master_);
    if (holds_players(master_) || (master_ == node && !dos_master_.empty())) return;
  }
  // The master folder has been copied out of its drive, under some other name.
  root_ = master_ =
      !holds_players(node) && holds_players(node.parent_path()) ? node.parent_path() : node;
}

Path DosDrive::resolve(std::string_view path, const Path& from) const {
  if (!starts_at_dos_root(path)) return find_in(from, path);
  const std::vector<std::string> parts = parts_of(path);
  const bool in_master =
      std::ranges::mismatch(dos_master_, parts, iequals).in1 == dos_master_.end();
  return in_master ? follow(master_, std::span(parts).subspan(dos_master_.size()))
                   : follow(root_, parts);
}

std::string DosDrive::dos_path(const Path& path) const {
  const std::vector<std::string> parts = parts_of(path.lexically_relative(root_).native());
  if (!std::ranges::all_of(parts, is_dos_name)) {
    throw Failure(fmt::format("DOS cannot reach {}: it must lie within {}, with 8.3 names",
                              path.string(), root_.string()));
  }
  std::string text = "C:\\" + join(parts, "\\");
  std::ranges::transform(text, text.begin(), to_upper);
  return text;
}

}  // namespace mudlark::asylum
