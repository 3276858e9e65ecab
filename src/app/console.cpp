#include "app/console.hpp"

#include <array>
#include <cstdio>

#include <fmt/chrono.h>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::app {
namespace {

/// If whoever was reading has gone, there is nobody to tell, and no reason to stop.
void write(std::FILE* stream, std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
  static_cast<void>(std::fflush(stream));
}

}  // namespace

void print(std::string_view text) { write(stdout, text); }

void complain(std::string_view line) { write(stderr, printable(line) + "\n"); }

void summarise(const Diagnostics& diagnostics, std::string_view world) {
  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error) complain(headline(one));
  }
  if (const int warnings = diagnostics.count(Severity::warning); warnings > 0) {
    complain(fmt::format("The world has {}. To see them: mudlark check {}",
                         counted(warnings, "warning"), world));
  }
}

Log console_log() {
  return Log([](Log::Level level, std::string_view entry) {
    constexpr std::array<std::string_view, 3> names{"info", "warning", "error"};
    const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    complain(fmt::format("{:%FT%TZ} {}: {}", fmt::gmtime(now), names.at(ordinal(level)), entry));
  });
}

}  // namespace mudlark::app
