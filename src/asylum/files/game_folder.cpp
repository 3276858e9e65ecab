#include "asylum/files/game_folder.hpp"

#include <functional>

#include <fmt/core.h>
#include <unistd.h>

#include "asylum/files/node_folder.hpp"
#include "asylum/files/permissions.hpp"
#include "asylum/files/transaction.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/link_to.hpp"

namespace mudlark::asylum {
namespace {

using lunatix::Settings;

Settings settings_in(const Path& folder) {
  if (!GameFolder::exists_in(folder)) {
    throw Failure(fmt::format("there is no game in {0}; make one with: mudlark door init {0}",
                              folder.string()));
  }
  const Path file = own_file(folder, "LUNATIX.CFG");
  return exists(file) ? parse_file(file, lunatix::read_settings) : Settings();
}

const Path& checked_master(const DosDrive& drive, const Path& folder) {
  if (is_directory(drive.master())) return drive.master();
  throw Failure(fmt::format("the LUNATIX.CFG in {} names a master folder that does not exist: {}",
                            folder.string(), drive.master().string()));
}

/// Unless it exists. Even after a power cut it is whole or absent, and so are those made before it.
void make_whole(const Path& file, const std::function<void(const Path& draft)>& write) {
  if (exists(file)) return;
  const Path draft = file.parent_path() / fmt::format("ASYLUM.{}", getpid());
  std::filesystem::remove(draft);
  write(draft);
  if (!exists(draft)) return;
  sync_path(draft);
  rename(draft, file);
  sync_path(file.parent_path());
}

void make_file(const Path& file, std::string_view bytes) {
  make_whole(file, [&](const Path& draft) { write_bytes(draft, bytes); });
}

/// An IGM installs its settings into each node that it is told of. A node that is made later has
/// those of NODE1, and NODE1 those of a master folder that was its own node.
void copy_igm_files(const Path& master, const Path& node) {
  constexpr std::array<std::string_view, 5> ours{"LUNATIX.CFG", "LUNATIX.OWN", "LINKTO.BBS",
                                                 "LINKTO.OWN", "TIMELEFT.DAT"};
  const Path first = find_in(master, "NODE1");
  const bool from_master = node == first || !is_directory(first);
  for (const auto& entry : std::filesystem::directory_iterator(from_master ? master : first)) {
    const Path name = entry.path().filename();
    // A drop file is another caller's, and may hold their password.
    if (position_of(name.native(), ours) || drop::format_of(name.native())) continue;
    if (from_master && !iequals(name.extension().native(), ".CFG")) continue;
    if (!entry.is_regular_file()) continue;
    std::error_code gone;
    make_whole(node / name, [&](const Path& draft) { copy_file(entry, draft, gone); });
  }
}

}  // namespace

GameFolder::GameFolder(const Path& from)
    : folder(weakly_canonical(absolute(from))),
      settings(settings_in(folder)),
      drive(folder, settings.master),
      locks(checked_master(drive, folder)) {}

bool GameFolder::exists_in(const Path& folder) {
  return exists(find_in(folder, "LUNATIX.CFG")) || exists(find_in(folder, "PLAYERS.DAT"));
}

void GameFolder::create(const Path& master, const Settings& settings, int nodes) {
  if (exists_in(master)) throw Failure(master.string() + " holds a game already");
  // The two that show that there is a game come last.
  const std::vector<std::pair<std::string, std::string>> files{
      {"LINKTO.BBS", lunatix::write_link_to({})},
      {"IGM.DAT", basic::write_lines({";Each IGM has two lines: its title, then its command."})},
      {"NAMELIST.DAT", ""},
      {settings.news, ""},
      {settings.old_news, ""},
      {"LUNATIX.CFG", write_settings(settings)},
      {"PLAYERS.DAT", ""}};
  make_master_folder(master);
  for (const auto& [name, bytes] : files) make_file(find_in(master, name), bytes);
  const GameFolder game(master);
  for (int number = 1; number <= nodes; ++number) game.node(number);
  apply_permissions(game);
  sync_path(master);
}

Path GameFolder::node(int number) const {
  Path node = file(fmt::format("NODE{}", number));
  make_folder(node);
  if (exists(find_in(node, "LUNATIX.CFG"))) return node;

  copy_igm_files(master(), node);
  // Relative paths, so that the game can be moved.
  Settings seen_from_node = settings;
  seen_from_node.master = "../";
  seen_from_node.news = news().lexically_relative(node);
  seen_from_node.old_news = old_news().lexically_relative(node);
  make_file(find_in(node, "LINKTO.BBS"), lunatix::write_link_to({}));
  make_file(node / "LUNATIX.CFG", write_settings(seen_from_node));
  return node;
}

void GameFolder::reconfigure(const Settings& wanted) {
  Transaction files(*this);
  std::vector<Path> folders{folder};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (abbreviates("NODE", entry.path().filename().native()) && exists_in(entry))
      folders.push_back(entry);
  }
  for (const Path& each : folders) {
    Settings changed = settings_in(each);
    changed.clinic = wanted.clinic;
    changed.closet_fights = wanted.closet_fights;
    changed.player_fights = wanted.player_fights;
    files.replace(own_file(each, "LUNATIX.CFG"), write_settings(changed));
  }
  files.commit();
}

}  // namespace mudlark::asylum
