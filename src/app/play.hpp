#pragma once

#include <cstdint>
#include <string>

#include "tools/report.hpp"

// Runs `mudlark play`, which types a script into the realm and prints the transcript.
namespace mudlark::app {

/// With no script, it reads standard input. Throws Failure.
tools::ExitStatus play(const tools::WorldSource& world, const std::string& script,
                       std::uint64_t seed);

}  // namespace mudlark::app
