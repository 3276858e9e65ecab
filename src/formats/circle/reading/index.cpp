#include "formats/circle/reading/index.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

/// Names in order of number: "9.wld" comes before "10.wld".
std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names, {}, [](const std::string& name) {
    return std::pair(name.find_first_not_of("0123456789"), std::string_view(name));
  });
  return names;
}

std::string inside(const std::string& folder, std::string_view name) {
  return (fs::path(folder) / name).lexically_normal();
}

bool is_there(const std::string& path) {
  std::error_code unreachable;
  return fs::exists(path, unreachable);
}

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
  std::map<std::string, std::string> by_lower_name;
  for (const std::string& name : names_in(folder)) {
    by_lower_name.emplace(lowered(name), inside(folder, name));
    if (lowered(name).ends_with(extension) && name[0] != '.')
      present.push_back(inside(folder, name));
  }
  const std::string index = find_entry(folder, "index");
  if (index.empty()) return present;

  std::vector<std::string> files;
  std::set<std::string> named;
  const std::string text = formats::read_text(index, "UTF-8", diagnostics).value_or("");
  std::string_view rest = text;
  for (int line = 1; !rest.empty(); ++line) {
    for (const std::string_view name : split_words(take_line(rest))) {
      if (name[0] == '$') {
        rest = {};
        break;
      }
      std::string path = inside(folder, name);
      if (!is_there(path)) path = by_lower_name[lowered(name)];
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
