#include "formats/editing/commit.hpp"

#include <cerrno>
#include <fstream>
#include <set>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/checksum.hpp"
#include "base/failure.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/reading/index.hpp"

namespace mudlark::editing {
namespace {

namespace fs = std::filesystem;

// The journal has a line for each file: `write` or `remove`, the checksum that the file had or `-`,
// and its path. A blank line and the note follow.
constexpr std::string_view journal_name = ".mudlark-edit";
/// The same, until the new files are whole.
constexpr std::string_view plan_name = ".mudlark-edit.part";

struct Step {
  bool writes;
  std::string checksum;
  fs::path file;

  /// The loader passes over a name that starts with a dot.
  fs::path draft() const {
    return file.parent_path() / fmt::format(".{}.new", file.filename().native());
  }
};

std::string checksum_word(const std::optional<std::string>& bytes) {
  return bytes ? std::to_string(checksum_of(*bytes)) : "-";
}

/// Leaves the note in `journal`.
std::vector<Step> take_steps(const fs::path& root, std::string_view& journal) {
  std::vector<Step> steps;
  // A line with no end was cut short, and nothing was done by it.
  while (journal.find('\n') != std::string_view::npos) {
    std::string_view line = take_line(journal);
    if (line.empty()) break;
    const bool writes = take_word(line) == "write";
    const std::string checksum(take_word(line));
    const fs::path path = fs::path(trim(line)).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == "..")
      throw Failure(fmt::format("{} names a file outside the world: remove it",
                                (root / journal_name).native()));
    // A file that is a link stays one.
    steps.push_back({writes, checksum, fs::weakly_canonical(root / path)});
  }
  return steps;
}

void require_writable(const fs::path& path) {
  if (!fs::exists(path)) return require_writable(path.parent_path());
  // Root may write anything, but an operator who took the permission away meant it.
  const bool is_marked =
      (fs::status(path).permissions() & (fs::perms::owner_write | fs::perms::group_write |
                                         fs::perms::others_write)) == fs::perms::none;
  if (!is_marked && faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0) return;
  const bool is_mounted_so = !is_marked && errno == EROFS;
  throw Failure(fmt::format(
      "the world is read-only. An operator must let the server write to {}{}", path.native(),
      is_mounted_so ? ". Under systemd, add it to the unit's ReadWritePaths" : ""));
}

/// With the owner and the permissions of `like`, if that exists.
void write_synced(const fs::path& path, std::string_view bytes, const fs::path& like = {}) {
  fs::remove(path);
  const FileDescriptor file = FileDescriptor::open(path, O_WRONLY | O_CREAT | O_EXCL);
  if (struct stat old{}; stat(like.c_str(), &old) == 0) {
    // Only root can give a file away, but anyone may keep its group if they are in it.
    if (fchown(file.number(), old.st_uid, old.st_gid) != 0)
      std::ignore = fchown(file.number(), static_cast<uid_t>(-1), old.st_gid);
    fchmod(file.number(), old.st_mode);
  }
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0) throw_errno("write in " + path.parent_path().native());
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  if (fsync(file.number()) != 0) throw_errno("write in " + path.parent_path().native());
}

void sync_folders(const std::vector<Step>& steps) {
  std::set<fs::path> folders;
  for (const Step& step : steps) folders.insert(step.file.parent_path());
  for (const fs::path& folder : folders) sync_path(folder);
}

void abandon_plan(const fs::path& root) {
  const std::optional<std::string> plan = read_whole_file(root / plan_name);
  if (!plan) return;
  // A power cut may leave holes in a plan that was not yet stored. Nothing was done by that.
  std::string_view rest = std::string_view(*plan).substr(0, plan->find('\0'));
  for (const Step& step : take_steps(root, rest)) {
    if (fs::remove(step.draft())) sync_path(step.file.parent_path());
  }
  fs::remove(root / plan_name);
}

void carry_out(const Step& step) {
  if (!fs::exists(step.writes ? step.draft() : step.file)) return;
  if (checksum_word(read_whole_file(step.file)) == step.checksum) {
    step.writes ? fs::rename(step.draft(), step.file) : void(fs::remove(step.file));
  } else if (step.writes) {
    // Someone has changed it since the crash, so ours is put beside theirs.
    fs::rename(step.draft(), step.file.native() + ".unsaved");
  }
}

}  // namespace

std::optional<std::string> read_whole_file(const fs::path& path) {
  if (!fs::exists(path)) return std::nullopt;
  std::string bytes(fs::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw_errno("read " + path.native());
  return bytes;
}

WorldLock::WorldLock(const fs::path& root) {
  // The root may be the data folder too, which a server keeps locked.
  const std::string rooms = circle::find_entry(circle::find_folders(root).world, "wld");
  folder_ = FileDescriptor::open(rooms.empty() ? root.native() : rooms, O_RDONLY | O_DIRECTORY);

  if (flock(folder_.number(), LOCK_EX) != 0) throw_errno("lock " + root.native());
}

void begin_commit(const fs::path& root, const std::vector<FileChange>& changes,
                  std::string_view note) {
  std::string journal;
  for (const FileChange& change : changes)
    journal += fmt::format("{} {} {}\n", change.after ? "write" : "remove",
                           checksum_word(change.before), change.path);
  journal.append("\n").append(note);
  std::string_view lines = journal;
  const std::vector<Step> steps = take_steps(root, lines);
  require_writable(root);
  for (const Step& step : steps) {
    require_writable(step.file);
    require_writable(step.file.parent_path());
  }
  try {
    write_synced(root / plan_name, journal);
    // Else a power cut could leave drafts with no plan, or with the last commit's journal.
    sync_path(root);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      make_folder(steps[i].file.parent_path());
      if (changes[i].after) write_synced(steps[i].draft(), *changes[i].after, steps[i].file);
    }
    sync_folders(steps);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (read_whole_file(steps[i].file) != changes[i].before)
        throw Failure(
            fmt::format("{} was changed from outside just now. Try again", changes[i].path));
    }
    fs::rename(root / plan_name, root / journal_name);
  } catch (const std::exception&) {
    abandon_plan(root);
    throw;
  }
  sync_path(root);
}

std::optional<std::string> finish_commit(const fs::path& root) {
  abandon_plan(root);
  const std::optional<std::string> journal = read_whole_file(root / journal_name);
  if (!journal) return std::nullopt;
  std::string_view rest = *journal;
  const std::vector<Step> steps = take_steps(root, rest);
  for (const Step& step : steps) carry_out(step);
  sync_folders(steps);
  return std::string(rest);
}

void forget_commit(const fs::path& root) {
  std::error_code harmless;  // The next commit takes its place.
  fs::remove(root / journal_name, harmless);
}

bool has_commit(const fs::path& root) {
  return fs::exists(root / journal_name) || fs::exists(root / plan_name);
}

}  // namespace mudlark::editing
