#include "formats/settings/failure.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::settings {
namespace {

std::string first_of_errors(const std::vector<Diagnostic>& errors) {
  const auto others = std::ssize(errors) - 1;
  return fmt::format("{}; this{} must be mended first", format_diagnostic(errors.front()),
                     others == 0 ? "" : " and " + counted(others, "other error"));
}

}  // namespace

SettingsFailure::SettingsFailure(std::vector<Diagnostic> errors)
    : Failure(first_of_errors(errors)),
      errors_(std::make_shared<const std::vector<Diagnostic>>(std::move(errors))) {}

void throw_if_errors(const Diagnostics& diagnostics) {
  std::vector<Diagnostic> errors = diagnostics.sorted();
  std::erase_if(errors, [](const Diagnostic& one) { return one.code.severity != Severity::error; });
  if (!errors.empty()) throw SettingsFailure(std::move(errors));
}

}  // namespace mudlark::settings
