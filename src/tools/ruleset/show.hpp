#pragma once

#include "tools/report.hpp"

// `mudlark ruleset show`: the rules that are in force.
namespace mudlark::tools {

/// The path may be a world, a folder that has only a ruleset, or a ruleset's file.
Report show_ruleset(const WorldSource& world, OutputFormat format);

/// Lua's type definitions; or its reference, in Markdown.
Report describe_lua(bool as_reference);

}  // namespace mudlark::tools
