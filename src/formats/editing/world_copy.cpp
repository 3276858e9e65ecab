#include "formats/editing/world_copy.hpp"

#include <algorithm>
#include <set>

#include "formats/circle/folders.hpp"
#include "formats/circle/ruleset/layers.hpp"

namespace mudlark::editing {
namespace {

namespace fs = std::filesystem;

/// From the root.
std::set<fs::path> entries_of_world(const fs::path& root) {
  std::vector<std::string> paths = circle::sources_of(root);
  for (const std::string& folder : {root.native(), circle::find_folders(root).world}) {
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (entry.path().extension() == ".toml") paths.push_back(entry.path());
    }
  }
  if (const std::string ruleset = circle::find_folders(root).ruleset(); !ruleset.empty()) {
    std::deque<std::string> parts;
    Diagnostics said_already;
    circle::read_layers(ruleset, parts, said_already);
    std::ranges::copy_if(parts, std::back_inserter(paths),
                         [](const std::string& part) { return fs::exists(part); });
  }
  std::set<fs::path> entries;
  for (const std::string& path : paths) {
    const fs::path entry = fs::path(path).lexically_relative(root);
    if (!entry.empty() && *entry.begin() != "..") entries.insert(entry);
  }

  return entries;
}

}  // namespace

fs::path root_of(const std::string& world) {
  const circle::WorldFolders folders = circle::find_folders(world);
  const fs::path root =
      (fs::absolute(folders.lib.empty() ? folders.world : folders.lib) / "").lexically_normal();
  return root.parent_path();
}

void copy_world(const fs::path& root, const fs::path& to) {
  const WorldLock lock(root);
  const WorkFolder draft(to);
  for (const fs::path& entry : entries_of_world(root)) {
    fs::create_directories((draft.path / entry).parent_path());
    if (!fs::exists(draft.path / entry))
      fs::copy(root / entry, draft.path / entry, fs::copy_options::recursive);
  }
  for (const auto& entry : fs::recursive_directory_iterator(draft.path)) {
    fs::permissions(entry, fs::perms::owner_write, fs::perm_options::add);
    sync_path(entry);
  }
  sync_path(draft.path);
  fs::rename(draft.path, to);
  sync_path(to.parent_path());
}

StagedWorld::StagedWorld(fs::path root, const std::vector<FileChange>& changes)
    : root_(std::move(root)), folder_(fs::temp_directory_path() / "mudlark-edit") {
  open_up({});
  for (const FileChange& change : changes) {
    fs::path folder;
    for (const fs::path& name : fs::path(change.path).parent_path()) {
      folder /= name;
      if (!fs::is_directory(fs::symlink_status(path() / folder))) open_up(folder);
    }
    fs::remove(path() / change.path);
    if (change.after) write_bytes(path() / change.path, *change.after);
  }
}

/// Makes it a real folder, of links to what the world's has.
void StagedWorld::open_up(const fs::path& folder) const {
  if (!folder.empty()) {
    fs::remove(path() / folder);
    fs::create_directory(path() / folder);
  }
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(root_ / folder, absent))
    fs::create_symlink(entry, path() / folder / entry.path().filename());
}

std::string StagedWorld::as_in_world(std::string text) const {
  const std::string& own = path().native();
  for (auto at = text.find(own); at != std::string::npos;
       at = text.find(own, at + root_.native().size()))
    text.replace(at, own.size(), root_);
  return text;
}

}  // namespace mudlark::editing
