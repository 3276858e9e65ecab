#pragma once

#include <cstdint>
#include <string>

#include "base/diagnostics.hpp"
#include "formats/circle/world_settings.hpp"

namespace mudlark::tools {

enum class Format : std::uint8_t { text, json };

/// What a command ends with.
enum class Status : std::uint8_t {
  fine = 0,
  faulty = 1,    ///< The input has errors, or an expectation failed.
  unusable = 2,  ///< Bad usage, or input that cannot be read.
};

/// Which world a tool is to read, and how.
struct WorldChoice {
  std::string path;
  circle::Reading reading;
  std::string content;  ///< The folder of Mudlark's own data.
};

/// A tool's results, for standard output.
struct Report {
  std::string text;
  Status status = Status::fine;
};

}  // namespace mudlark::tools
