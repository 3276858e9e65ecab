#pragma once

#include <functional>

#include "session/text.hpp"
#include "tools/report.hpp"

namespace mudlark::realm {
struct LoadedWorld;
}

// `mudlark check`, which finds the mistakes in a world.
namespace mudlark::tools {

struct CheckOptions {
  OutputFormat format = OutputFormat::text;
  bool strict = false;  ///< Warnings fail the check too.
  /// Turns styles into colours. Without it the text is plain.
  std::function<std::string(const Text&)> paint;
  /// Called before the world is freed, which a program that is about to end need not wait for.
  std::function<void(const Report&)> when_ready;
};

/// Checks a world; or a file, as part of its world if it lies in one. Throws Failure if the path is
/// neither.
Report check(const WorldSource& world, const CheckOptions& options);

/// The same findings, without their quotations.
std::vector<Diagnostic> findings_in(const WorldSource& world);

/// Each with its line, a caret and its remedy, as a check shows them.
std::string quote_errors(const std::vector<Diagnostic>& errors);

/// Adds what `check` finds in a world, beyond what loading it did.
void check_loaded(const realm::LoadedWorld& loaded, Diagnostics& diagnostics);

}  // namespace mudlark::tools
