#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Translates between DOS paths and this machine's.
namespace mudlark::asylum {

using Path = std::filesystem::path;

/// Follows `path` from `folder`, as DOS would: in any letter case, and with either kind of slash.
/// The parts that do not exist are kept as they are spelt.
Path find_in(const Path& folder, std::string_view path);

/// Says where on this machine the paths in a game's files lead, and what DOS is to call them.
class DosDrive {
 public:
  /// `master` is the path that the LUNATIX.CFG in `node` gives.
  DosDrive(const Path& node, std::string_view master);

  const Path& master() const { return master_; }
  /// The folder that stands for C:\, and for any other letter.
  const Path& root() const { return root_; }
  /// A relative path starts from `from`.
  Path resolve(std::string_view path, const Path& from) const;
  /// "C:\NODE1". Throws Failure if DOS cannot reach it.
  std::string dos_path(const Path& path) const;

 private:
  Path master_;
  Path root_;
  std::vector<std::string> dos_master_;  ///< The master folder's parts, if its path is DOS's.
};

}  // namespace mudlark::asylum
