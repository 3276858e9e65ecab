#include "formats/circle/reading/unused_files.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/index.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> folders_in(const std::string& folder) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    if (entry.is_directory(absent)) found.push_back(entry.path().lexically_normal());
  }
  return found;
}

bool is_named_for_help(const fs::path& path) {
  return abbreviates("help", path.filename().native());
}

/// Reports a folder if it has `.hlp` files, or is named for help and has any files.
void report_help_in(const fs::path& folder, Diagnostics& diagnostics) {
  std::int64_t files = 0;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const bool is_help =
        is_named_for_help(folder) || iequals(entry.path().extension().native(), ".hlp");
    if (is_help && entry.is_regular_file(absent)) ++files;
  }
  if (files == 0) return;
  diagnostics.report(codes::unused_file, {folder.native()},
                     fmt::format("the help here, in {}, is not read: help belongs in text/help, "
                                 "with text beside the world folder",
                                 counted(files, "file")));
}

}  // namespace

void report_unused_files(const WorldFolders& folders, Diagnostics& diagnostics) {
  const fs::path read = find_entry(folders.texts(), "help");
  for (const std::string& top : {folders.lib, folders.world}) {
    std::vector<fs::path> places = folders_in(top);
    std::erase_if(places, [](const fs::path& place) { return !is_named_for_help(place); });
    const std::string texts = find_entry(top, "text");
    places.emplace_back(texts);
    std::ranges::copy(folders_in(texts), std::back_inserter(places));
    for (const fs::path& place : places) {
      if (place != read) report_help_in(place, diagnostics);
    }
  }

  const std::string used = folders.settings();
  const std::string inner = WorldFolders{"", folders.world}.settings();
  if (!inner.empty() && inner != used) {
    diagnostics.report(codes::unused_file, {inner},
                       fmt::format("these settings are not read, because those in {} are", used));
  }
}

}  // namespace mudlark::circle
