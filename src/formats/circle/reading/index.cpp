#include "formats/circle/reading/index.hpp"

#include <algorithm>
#include <filesystem>
#include <unordered_map>
#include <unordered_set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

/// Names in order of number: "9.wld" comes before "10.wld".
std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::pair<std::size_t, std::string>> by_digits;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const std::string& path = entry.path().native();
    std::string name = path.substr(path.rfind('/') + 1);
    const std::size_t digits = name.find_first_not_of("0123456789");
    by_digits.emplace_back(digits, std::move(name));
  }
  std::ranges::sort(by_digits);
  std::vector<std::string> names;
  names.reserve(by_digits.size());
  for (auto& [digits, name] : by_digits) names.push_back(std::move(name));
  return names;
}

std::string inside(const std::string& folder, std::string_view name) {
  return (fs::path(folder) / name).lexically_normal();
}

bool is_there(const std::string& path) {
  std::error_code unreachable;
  return fs::exists(path, unreachable);
}

/// What a folder holds. It is read once, so that the disk is not asked about each name.
class FolderListing {
 public:
  explicit FolderListing(const std::string& folder) : names(names_in(folder)), folder_(folder) {
    prefix_ = inside(folder, "x");
    prefix_.pop_back();
    exact_.insert(names.begin(), names.end());
    for (const std::string& name : names) by_lower_name_.emplace(lowered(name), name);
  }

  std::string path_of(std::string_view listed) const { return std::string(prefix_).append(listed); }

  /// The path that an index means by `name`, which may lead into another folder; or empty.
  std::string find(std::string_view name) const {
    if (exact_.contains(name)) return path_of(name);
    if (std::string path = inside(folder_, name); is_there(path)) return path;
    const auto other = by_lower_name_.find(lowered(name));
    return other == by_lower_name_.end() ? "" : path_of(other->second);
  }

  const std::vector<std::string> names;

 private:
  std::string folder_;
  std::string prefix_;
  std::unordered_set<std::string_view> exact_;
  std::unordered_map<std::string, std::string_view> by_lower_name_;
};

}  // namespace

std::string find_entry(const std::string& folder, std::string_view name) {
  if (folder.empty()) return {};
  if (std::string exact = inside(folder, name); is_there(exact)) return exact;
  for (const std::string& other : names_in(folder)) {
    if (iequals(other, name)) return inside(folder, other);
  }
  return {};
}

std::vector<std::string> indexed_files(const std::string& folder, std::string_view extension,
                                       Diagnostics& diagnostics) {
  std::vector<std::string> present;
  const FolderListing listing(folder);
  for (const std::string& name : listing.names) {
    if (lowered(name).ends_with(extension) && name[0] != '.')
      present.push_back(listing.path_of(name));
  }
  const std::string index = find_entry(folder, "index");
  if (index.empty()) return present;

  std::vector<std::string> files;
  std::unordered_set<std::string> named;
  const std::string text =
      formats::with_plain_spaces(formats::read_utf8_text(index, diagnostics).value_or(""));
  std::string_view rest = text;
  for (int line = 1; !rest.empty(); ++line) {
    for (const std::string_view name : split_words(take_line(rest))) {
      if (name[0] == '$') {
        rest = {};
        break;
      }
      const std::string path = listing.find(name);
      if (path.empty()) {
        diagnostics.report(codes::missing_file, {index, line},
                           fmt::format("the index names {}, which is not there", name));
      } else if (!named.insert(path).second) {
        diagnostics.report(codes::indexed_twice, {index, line},
                           fmt::format("the index names {} again; it is loaded once", name));
      } else {
        files.push_back(path);
      }
    }
  }
  for (const std::string& path : present) {
    if (named.contains(path)) continue;
    diagnostics.report(codes::unindexed_file, {path},
                       "no index names this file, so it is not loaded");
  }
  return files;
}

}  // namespace mudlark::circle
