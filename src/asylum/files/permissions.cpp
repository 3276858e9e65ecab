#include "asylum/files/permissions.hpp"

#include <algorithm>

#include <sys/stat.h>

#include "base/folders.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

/// The folder may hold other things too, such as an old BBS.
bool is_games_own(std::string_view name) {
  constexpr auto stems = std::to_array<std::string_view>(
      {"ASYLUM", "AWAY", "CALLERS", "CASE", "DRAFT", "IGM", "IGMDROP", "KEPT", "LASTDAY", "LINKTO",
       "LUNATIX", "MAIL", "NAMELIST", "PLAYERS", "SCHEME", "SUGGEST", "TIMELEFT"});
  return position_of(name.substr(0, name.find('.')), stems) ||
         (abbreviates("NODE", name) && parse_int(name.substr(4)));
}

struct stat status_of_folder(const Path& folder) {
  struct stat status{};
  if (stat(folder.c_str(), &status) != 0) throw_errno("examine " + folder.string());
  return status;
}

FileAccess writers_of(const struct stat& folder) {
  // In a folder such as /tmp, nobody may replace another's files.
  if ((folder.st_mode & S_ISVTX) != 0) return {};
  return {(folder.st_mode & S_IWGRP) != 0 ? std::optional(folder.st_gid) : std::nullopt,
          (folder.st_mode & S_IWOTH) != 0};
}

}  // namespace

mode_t apply_permissions(const GameFolder& game) {
  const FileAccess writers = writers_of(status_of_folder(game.master()));
  // New files then have the folder's group, and not their maker's.
  if (std::error_code not_ours; writers.group) {
    permissions(game.master(), std::filesystem::perms::set_gid, std::filesystem::perm_options::add,
                not_ours);
  }
  for (const auto& entry : std::filesystem::directory_iterator(game.master())) {
    const Path& path = entry.path();
    if (is_games_own(path.filename().native()) || path == game.news() || path == game.old_news())
      set_access(path, writers);
  }
  if (writers.everyone) return 0;
  return writers.group ? S_IRWXO : S_IRWXG | S_IRWXO;
}

void make_master_folder(const Path& master) {
  if (is_directory(master)) return;
  make_folder(master, std::filesystem::perms::owner_all);
  const struct stat above = status_of_folder(master / "..");
  if ((above.st_mode & S_ISGID) != 0) set_access(master, {writers_of(above).group});
}

}  // namespace mudlark::asylum
