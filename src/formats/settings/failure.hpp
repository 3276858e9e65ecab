#pragma once

#include <memory>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/failure.hpp"

// The exception for settings that cannot be read. Going on would put defaults in their place, and a
// default may allow what the settings forbade.
namespace mudlark::settings {

/// Its message gives the first of the errors.
class SettingsFailure : public Failure {
 public:
  explicit SettingsFailure(std::vector<Diagnostic> errors);

  const std::vector<Diagnostic>& errors() const { return *errors_; }

 private:
  std::shared_ptr<const std::vector<Diagnostic>> errors_;  // An exception's copy must not throw.
};

/// Throws SettingsFailure if any of the findings is an error.
void throw_if_errors(const Diagnostics& diagnostics);

}  // namespace mudlark::settings
