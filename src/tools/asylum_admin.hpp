#pragma once

#include "tools/report.hpp"

// What a sysop can see of the door game. These throw Failure.
namespace mudlark::tools {

/// Every record that is in use. Damage is added to `faults`, and makes the report faulty.
Report list_players(const std::string& folder, OutputFormat format,
                    std::vector<std::string>& faults);
/// Each player, here or away, with each account that plays them.
Report list_callers(const std::string& folder, OutputFormat format);
Report list_igms(const std::string& folder, OutputFormat format);

}  // namespace mudlark::tools
