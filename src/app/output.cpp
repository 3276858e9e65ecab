#include "app/output.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <set>

#include <fmt/chrono.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "formats/codes.hpp"

namespace mudlark::app {
namespace {

/// Errors are ignored: a closed pipe is no reason to stop, and there is nowhere to report it.
void write(std::FILE* stream, std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
  static_cast<void>(std::fflush(stream));
}

/// systemd names the stream that it listens to, since the variable outlives a redirection.
bool errors_go_to_journal() {
  struct stat errors{};
  return fstat(STDERR_FILENO, &errors) == 0 &&
         fmt::format("{}:{}", errors.st_dev, errors.st_ino) == environment("JOURNAL_STREAM");
}

}  // namespace

std::string environment(const char* name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): one is set only while there are no other threads.
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool wants_colour() {
  return isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

void print(std::string_view text) { write(stdout, text); }

tools::ExitStatus print_report(const tools::Report& report) {
  print(report.text);
  return report.status;
}

void print_error(std::string_view line) { write(stderr, printable(line) + "\n"); }

void print_load_summary(const Diagnostics& diagnostics, std::string_view world) {
  // These say that much of the world may be misread or unused, so a count would not do.
  constexpr std::array sweeping{
      circle::codes::wrong_dialect.name, circle::codes::affect_numbering.name,
      circle::codes::unused_file.name, formats::codes::wrong_encoding.name};
  std::set<std::string_view> shown;
  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error ||
        (position_of(one.code.name, sweeping) && shown.insert(one.code.name).second))
      print_error(format_diagnostic(one));
  }
  if (const int warnings = diagnostics.count(Severity::warning); warnings > 0) {
    print_error(fmt::format("Loading the world gave {}. For those, and more: mudlark check {}",
                            counted(warnings, "warning"), world));
  }
}

Log stderr_log(Log::Level min, std::function<void(Log::Level)> count) {
  return Log([min, count = std::move(count), journal = errors_go_to_journal()](
                 Log::Level level, std::string_view entry) {
    if (count) count(level);
    if (level < min) return;
    // The journal keeps the time itself, and takes the level as syslog numbers it.
    constexpr std::array priorities{LOG_INFO, LOG_WARNING, LOG_ERR};
    if (journal) return print_error(fmt::format("<{}>{}", priorities.at(ordinal(level)), entry));
    const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    print_error(fmt::format("{:%FT%TZ} {}: {}", fmt::gmtime(now),
                            log_level_names.at(ordinal(level)), entry));
  });
}

}  // namespace mudlark::app
