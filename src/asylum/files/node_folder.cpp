#include "asylum/files/node_folder.hpp"

#include <algorithm>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "base/cp437.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/link_to.hpp"
#include "formats/lunatix/lists.hpp"

namespace mudlark::asylum {
namespace {

constexpr int max_nodes = 9999;
constexpr int max_name_bytes = 99;
/// In a folder of its own, since the BBS may keep a DOOR.SYS in the node's.
constexpr const char* igm_drop_file = "IGMDROP/DOOR.SYS";

Path put_aside(const Path& folder, std::string_view name) {
  return folder / Path(name).replace_extension("OWN");
}

Path first_drop_file_in(const Path& folder) {
  for (const std::string_view name : drop::file_names) {
    if (Path file = find_in(folder, name); exists(file)) return file;
  }
  throw Failure("there is no drop file in " + folder.string());
}

drop::Caller read_by_link(const GameFolder& game, Path drop_file) {
  const Path link_file = own_file(game.folder, "LINKTO.BBS");
  lunatix::LinkTo link = parse_file(link_file, lunatix::read_link_to);
  if (drop_file.empty()) drop_file = game.drive.resolve(link.drop_file, game.folder);
  if (!exists(drop_file)) {
    throw Failure(fmt::format("{} points to {}, which is not there; give --drop FILE, or --local",
                              link_file.string(), drop_file.string()));
  }
  return parse_file(drop_file, [&](std::string_view bytes) { return read_caller(link, bytes); });
}

drop::Caller read_drop_file(const GameFolder& game, const Path& given) {
  if (given.empty()) return read_by_link(game, {});
  Path file = find_in(std::filesystem::current_path(), given.native());
  if (!exists(file)) throw Failure("there is no drop file " + given.string());
  if (is_directory(file)) file = first_drop_file_in(file);
  const auto format = drop::format_of(file.native());
  if (!format) return read_by_link(game, file);
  return parse_file(
      file, [&](std::string_view bytes) { return drop::read(*format, basic::read_lines(bytes)); });
}

}  // namespace

Path own_file(const Path& folder, std::string_view name) {
  const Path aside = put_aside(folder, name);
  return exists(aside) ? aside : find_in(folder, name);
}

drop::Caller find_caller(const GameFolder& game, const Path& drop_file) {
  drop::Caller caller = read_drop_file(game, drop_file);
  if (caller.name.empty()) throw Failure("the drop file does not give the caller's name");
  return caller;
}

NodeFolder::NodeFolder(const GameFolder& game, std::optional<int> number) : game_(game) {
  if (game.folder != game.master()) {
    if (claim(game.folder)) return;
    throw Failure(fmt::format("another caller is using {}; give each node a folder of its own",
                              game.folder.string()));
  }
  if (number && *number <= max_nodes && claim(game.node(*number))) return;
  for (int next = 1; next <= max_nodes; ++next) {
    if (claim(game.node(next))) return;
  }
  throw Failure("every node is in use");
}

bool NodeFolder::claim(const Path& folder) {
  lock_ = FileDescriptor::open(folder, O_RDONLY);
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0) return false;
  folder_ = folder;
  restore();  // The last caller may have been killed in an IGM.
  return true;
}

void NodeFolder::write_igm_files(const drop::Caller& caller, bool for_dos) const {
  const auto spelt = [&](const Path& path) -> std::string {
    if (for_dos) return game_.drive.dos_path(path);
    const bool fits = path.native().size() < lunatix::setting_bytes;
    return fits ? path : path.lexically_relative(folder_);
  };
  lunatix::Settings settings = game_.settings;
  settings.news = spelt(game_.news());
  settings.old_news = spelt(game_.old_news());
  settings.master = spelt(game_.master());
  if (const char slash = for_dos ? '\\' : '/'; !settings.master.ends_with(slash))
    settings.master += slash;
  override_file("LUNATIX.CFG", write_settings(settings));

  const Path drop_file = folder_ / igm_drop_file;
  create_directory(drop_file.parent_path());
  write_bytes(drop_file, drop::write(drop::Format::door_sys, caller, for_dos ? 1 : 0));
  lunatix::LinkTo link{.drop_file = spelt(drop_file)};
  link.name.length =
      std::clamp(static_cast<int>(caller.name.size()), link.name.length, max_name_bytes);
  override_file("LINKTO.BBS", write_link_to(link));

  write_bytes(find_in(folder_, "TIMELEFT.DAT"), lunatix::write_time_left(*caller.time_left));
}

void NodeFolder::override_file(std::string_view name, std::string_view bytes) const {
  const Path own = find_in(folder_, name);
  if (exists(own)) rename(own, put_aside(folder_, name));
  write_bytes(own, bytes);
}

void NodeFolder::restore() const {
  for (const std::string_view name : {"LUNATIX.CFG", "LINKTO.BBS"}) {
    if (const Path aside = put_aside(folder_, name); exists(aside))
      rename(aside, find_in(folder_, name));
  }
}

}  // namespace mudlark::asylum
