#pragma once

#include <optional>

#include "tools/report.hpp"

// `mudlark zone`: makes a zone, and moves one between worlds. Each throws Failure.
namespace mudlark::tools {

struct ZoneOptions {
  std::optional<int> number;  ///< With none, the lowest that is free.
  std::optional<int> bottom;  ///< With none, 100 times the number.
  int size = 100;
  std::string name;
  std::string builders;
  OutputFormat format = OutputFormat::text;
};

Report new_zone(const WorldSource& world, const ZoneOptions& options);
/// Writes it as a world of one zone, with its records as they are.
Report export_zone(const WorldSource& world, int number, const std::string& output);
/// `from` is such a world.
Report import_zone(const WorldSource& world, const std::string& from, const ZoneOptions& options);

}  // namespace mudlark::tools
