#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Holds a tree of sources to the layout that docs/architecture.md states.
namespace mudlark::test {

struct Layout {
  /// From two tables: rows that start with a number, and rows that start with a folder.
  static Layout read(std::string_view markdown);

  std::map<std::string, int> rows;  ///< By folder. One that is not listed is taken for a game.
  /// A game's folders, lowest first, each as a path from the top of src/.
  std::map<std::string, std::vector<std::string>> orders;
  /// The games whose order binds their .cpp files too, and not only their headers.
  std::set<std::string> strict;
};

/// The text of each file, by its path from the top of src/.
using Sources = std::map<std::string, std::string>;

/// A line for each breach, which names the file and what it must not do.
std::vector<std::string> breaches(const Layout& layout, const Sources& sources);

}  // namespace mudlark::test
