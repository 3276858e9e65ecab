#include "faults/volatile_disk.hpp"

#include <algorithm>
#include <cstdio>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mudlark::test {
namespace {

namespace fs = std::filesystem;

thread_local VolatileDisk* watching_disk = nullptr;

/// Without opening it again, since closing a file drops SQLite's locks on it.
std::string bytes_in(const FileDescriptor& file, off_t size) {
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (pread(file.number(), bytes.data(), bytes.size(), 0) != size) throw_errno("read a file");
  return bytes;
}

/// The old bytes, the new, or sectors of each version. A sector that was never written is zeros.
std::string surviving_bytes(const std::vector<std::string>& versions, Dice& dice) {
  constexpr std::size_t sector = VolatileDisk::sector_bytes;
  if (versions.size() == 1 || dice.one_in(4)) return versions.front();
  if (dice.one_in(3)) return versions.back();
  std::size_t size = (dice.one_in(3) ? dice.pick(versions) : versions.back()).size();
  if (const std::size_t old = versions.front().size(); size > old && dice.one_in(4))
    size = std::max(old, dice.index(size / sector + 1) * sector);
  std::string bytes(size, '\0');
  // One bad sector among good ones is the hardest to notice.
  const bool loses_one = dice.one_in(2);
  const std::size_t unlucky = dice.index(size / sector + 1) * sector;
  for (std::size_t at = 0; at < size; at += sector) {
    const std::string& all_but_one = at == unlucky ? versions.front() : versions.back();
    const std::string& from = loses_one ? all_but_one : dice.pick(versions);
    if (at < from.size()) from.copy(&bytes[at], std::min(sector, size - at), at);
  }
  return bytes;
}

}  // namespace

void DiskImage::write_to(const fs::path& folder) const {
  for (const auto& entry : fs::directory_iterator(folder)) fs::remove_all(entry);
  for (const auto& [path, entry] : entries) {
    if (entry.type == fs::file_type::directory) fs::create_directory(folder / path);
    if (entry.type == fs::file_type::symlink) fs::create_symlink(entry.bytes, folder / path);
    if (entry.type == fs::file_type::regular) write_bytes(folder / path, entry.bytes);
  }
}

void VolatileDisk::NameChange::apply(Names& names) const {
  if (from) names.erase(*from);
  if (to) names[*to] = node;
}

std::vector<VolatileDisk::Name> VolatileDisk::NameChange::names() const {
  std::vector<Name> both;
  if (from) both.push_back(*from);
  if (to) both.push_back(*to);
  return both;
}

VolatileDisk::VolatileDisk(const fs::path& folder) : folder_(fs::canonical(folder)) {
  if (watching_disk) throw std::logic_error("this thread has a volatile disk already");
  root_ = look_at(folder_, present_names_);
  stored_names_ = present_names_;
  for (auto& [number, node] : nodes_) node.versions = {node.versions.back()};
  watching_disk = this;
}

VolatileDisk::~VolatileDisk() { watching_disk = nullptr; }

ino_t VolatileDisk::look_at(const fs::path& path, Names& found) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) throw_errno("examine " + path.string());
  device_ = status.st_dev;
  Node& node = nodes_[status.st_ino];
  if (!node.file) {
    node.type = fs::symlink_status(path).type();
    node.file =
        FileDescriptor::open(path, S_ISREG(status.st_mode) ? O_RDONLY : O_PATH | O_NOFOLLOW);
    node.versions = {S_ISLNK(status.st_mode) ? fs::read_symlink(path).native() : ""};
  }
  node.path = path.lexically_relative(folder_);
  if (S_ISREG(status.st_mode)) {
    std::string bytes = bytes_in(node.file, status.st_size);
    if (bytes != node.versions.back()) node.versions.push_back(std::move(bytes));
  } else if (S_ISDIR(status.st_mode)) {
    for (const auto& entry : fs::directory_iterator(path))
      found[{status.st_ino, entry.path().filename()}] = look_at(entry, found);
  }
  return status.st_ino;
}

void VolatileDisk::look() {
  Names found;
  look_at(folder_, found);
  const auto has = [](const Names& names, const Name& name, ino_t node) {
    return names.contains(name) && names.at(name) == node;
  };
  // In order of path, since the files' numbers differ from run to run.
  std::multimap<std::string, NameChange> changes;
  Names& known = present_names_;
  for (const auto& [name, node] : found) {
    if (has(known, name, node)) continue;
    const auto old = std::ranges::find(known, node, &Names::value_type::second);
    if (old == known.end()) continue;
    unsynced_names_.emplace_back(NameChange{old->first, name, node}).apply(known);
  }
  for (const auto& [name, node] : known) {
    if (!has(found, name, node)) changes.emplace(nodes_.at(node).path, NameChange{name, {}, node});
  }
  for (const auto& [name, node] : found) {
    if (!has(known, name, node)) changes.emplace(nodes_.at(node).path, NameChange{{}, name, node});
  }
  for (const auto& [path, change] : changes) unsynced_names_.push_back(change);
  known = std::move(found);
}

void VolatileDisk::notice_changes() {
  if (watching_disk) watching_disk->look();
}

bool VolatileDisk::sync(int descriptor) {
  VolatileDisk* disk = watching_disk;
  struct stat status{};
  if (!disk || fstat(descriptor, &status) != 0 || status.st_dev != disk->device_) return false;
  disk->look();
  if (!disk->nodes_.contains(status.st_ino)) return false;
  if (disk->before_sync) disk->before_sync();
  Node& node = disk->nodes_.at(status.st_ino);
  if (disk->ignores_syncs_of && node.path.starts_with(*disk->ignores_syncs_of)) return true;
  node.versions.erase(node.versions.begin(), node.versions.end() - 1);
  disk->store_names_in(status.st_ino);
  return true;
}

/// A rename between two folders is stored with either, and so is whatever it followed.
void VolatileDisk::store_names_in(ino_t folder) {
  std::set<Name> needed;
  std::vector<NameChange> stored;
  std::vector<NameChange> left;
  for (; !unsynced_names_.empty(); unsynced_names_.pop_back()) {
    const NameChange& change = unsynced_names_.back();
    const std::vector<Name> names = change.names();
    const bool is_stored = std::ranges::any_of(
        names, [&](const Name& name) { return name.first == folder || needed.contains(name); });
    if (is_stored) needed.insert(names.begin(), names.end());
    (is_stored ? stored : left).push_back(change);
  }
  for (; !stored.empty(); stored.pop_back()) stored.back().apply(stored_names_);
  unsynced_names_.assign(left.rbegin(), left.rend());
}

VolatileDisk::Names VolatileDisk::surviving_names(Dice& dice) const {
  Names names = stored_names_;
  std::set<Name> behind;
  const int percent_kept = dice.pick(std::array{0, 50, 50, 80, 100});
  for (const NameChange& change : unsynced_names_) {
    const std::vector<Name> own = change.names();
    if (dice.percent(percent_kept) &&
        std::ranges::none_of(own, [&](const Name& name) { return behind.contains(name); })) {
      change.apply(names);
    } else {
      behind.insert(own.begin(), own.end());
    }
  }
  return names;
}

void VolatileDisk::add_to(DiskImage& image, const Names& names, ino_t folder, const fs::path& path,
                          Dice& dice) const {
  for (auto at = names.lower_bound({folder, ""}); at != names.end() && at->first.first == folder;
       ++at) {
    const Node& node = nodes_.at(at->second);
    image.entries[path / at->first.second] = {node.type, surviving_bytes(node.versions, dice)};
    add_to(image, names, at->second, path / at->first.second, dice);
  }
}

DiskImage VolatileDisk::cut(Dice& dice) {
  look();
  DiskImage image;
  add_to(image, surviving_names(dice), root_, {}, dice);
  return image;
}

}  // namespace mudlark::test

// These take the place of the C library's. The linker's --wrap would miss the calls that SQLite and
// std::filesystem make, since those are in shared libraries.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  if (mudlark::test::VolatileDisk::sync(descriptor)) return 0;
  return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int fdatasync(int descriptor) {
  if (mudlark::test::VolatileDisk::sync(descriptor)) return 0;
  return static_cast<int>(syscall(SYS_fdatasync, descriptor));
}

extern "C" int rename(const char* from, const char* to) noexcept {
  mudlark::test::VolatileDisk::notice_changes();
  if (renameat(AT_FDCWD, from, AT_FDCWD, to) != 0) return -1;
  mudlark::test::VolatileDisk::notice_changes();
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
