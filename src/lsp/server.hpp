#pragma once

#include <string>

#include "tools/report.hpp"

// `mudlark lsp`, the language server for world files, DG Scripts and rulesets.
namespace mudlark::lsp {

/// Serves standard input and output until told to exit. Throws Failure.
tools::ExitStatus serve(const circle::ReadOptions& options, const std::string& content);

}  // namespace mudlark::lsp
