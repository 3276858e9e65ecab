#pragma once

#include "app/cli/command.hpp"

// Completes a partly typed command line, for the shells.
namespace mudlark::app::cli {

/// What the last of `words` may become, for the scripts in packaging/completion. Each line is a
/// word, and perhaps a tab and what it means; or the only line is ":folders" or ":files".
std::string completions(const Command& program, std::span<const std::string> words);

}  // namespace mudlark::app::cli
