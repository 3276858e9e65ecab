#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/paths.hpp"

// Packs a folder of files into one fuzzer input, and unpacks it.
namespace mudlark::fuzz {

/// A folder as one input: a heading, and then each file after a line of "@@@ its/name".
struct Bundle {
  /// Leaves out a file whose name could lead out of the folder, or that has a file for a folder.
  static Bundle read(std::string_view input);
  /// The files under a folder.
  static Bundle of(const std::string& folder);

  std::string bytes() const;
  void write_to(const test::TempFolder& folder) const;

  std::string heading;
  std::map<std::string, std::string> files;
};

/// Every file under a folder, in order. None, if there is no such folder.
std::vector<std::string> files_under(const std::string& folder);

/// The start of a text, up to the first `separator` after so many bytes.
std::string text_prefix(std::string_view text, std::size_t bytes, std::string_view separator);

}  // namespace mudlark::fuzz
