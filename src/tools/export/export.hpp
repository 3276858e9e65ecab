#pragma once

#include "tools/report.hpp"

// `mudlark export`, which writes a world as JSON or for another server.
namespace mudlark::tools {

enum class ExportTarget : std::uint8_t { json, circle, tba };
inline constexpr circle::Names<3> export_target_names{"json", "circle", "tba"};

struct ExportOptions {
  ExportTarget to = ExportTarget::json;
  std::string output;
  OutputFormat format = OutputFormat::text;
};

/// Writes the world, and reports what the target cannot hold. What is wrong with the world itself
/// goes to `diagnostics`. Throws Failure.
Report export_world(const WorldSource& world, const ExportOptions& options,
                    Diagnostics& diagnostics);

}  // namespace mudlark::tools
