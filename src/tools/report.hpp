#pragma once

#include <cstdint>
#include <string>

#include "base/diagnostics.hpp"
#include "formats/circle/world_settings.hpp"

// The types that every command-line tool takes and returns.
namespace mudlark::tools {

enum class OutputFormat : std::uint8_t { text, json };

/// What a command ends with.
enum class ExitStatus : std::uint8_t {
  ok = 0,
  failed = 1,     ///< The input has errors, or an expectation failed.
  bad_usage = 2,  ///< Bad usage, or input that cannot be read.
};

/// Which world a tool is to read, and how.
struct WorldSource {
  std::string path;
  circle::ReadOptions read_options;
  std::string content;  ///< The folder of Mudlark's own data.
};

/// A tool's results, for standard output.
struct Report {
  std::string text;
  ExitStatus status = ExitStatus::ok;
};

}  // namespace mudlark::tools
