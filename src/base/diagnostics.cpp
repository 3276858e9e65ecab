#include "base/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/core.h>

#include "base/codes.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

Diagnostic make(const Code& code, SourceLocation location, std::string_view message,
                const std::optional<FieldHint>& hint = {}) {
  // Messages quote the files, and end up on terminals.
  constexpr std::size_t max_message_bytes = 400;
  return {code,
          std::string(location.file),
          location.line,
          location.column,
          printable(message.substr(0, max_message_bytes)),
          hint};
}

}  // namespace

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
  return names.at(ordinal(severity));
}

void Diagnostics::silence(std::string_view code, std::string_view file) {
  silences_.emplace(lowered(code), lowered(file));
}

bool Diagnostics::is_in_focus(const Code& code, SourceLocation location) {
  if (focus_.empty() || location.file == focus_) return true;
  if (code.severity == Severity::error) ++errors_elsewhere_;
  return false;
}

bool Diagnostics::is_silenced(const Code& code, SourceLocation location) const {
  if (code.severity == Severity::error || silences_.empty()) return false;
  const std::string name(code.name);
  const std::string file = lowered(location.file.substr(location.file.find_last_of('/') + 1));
  return silences_.contains({name, ""}) || silences_.contains({name, file});
}

bool Diagnostics::has_room(const Code& code, SourceLocation location) {
  const int count = ++per_file_[{std::string(location.file), code.severity}];
  if (count == max_per_file + 1 && !is_silenced(too_many, location)) {
    found_.push_back(
        make(too_many, location,
             fmt::format("further {}s in this file are not shown", name_of(code.severity))));
  }
  return count <= max_per_file;
}

void Diagnostics::report(const Code& code, SourceLocation location, std::string_view message,
                         const std::optional<FieldHint>& hint) {
  if (!is_in_focus(code, location)) return;
  if (is_silenced(code, location)) {
    ++silenced_;
  } else if (has_room(code, location)) {
    found_.push_back(make(code, location, message, hint));
  }
}

void Diagnostics::report(const Code& code, SourceLocation location, std::string_view message,
                         MissingLine cure) {
  const std::size_t known = found_.size();
  report(code, location, message);
  if (found_.size() > known && found_.back().code.name == code.name) found_.back().cure = cure;
}

void Diagnostics::tally(const Code& code, SourceLocation location, std::string_view message) {
  if (!is_in_focus(code, location)) return;
  if (is_silenced(code, location)) {
    silenced_tallies_.emplace(message);
  } else if (const auto known = tallies_.find(message); known != tallies_.end()) {
    ++known->second.count;
  } else if (has_room(code, location)) {
    tallies_.emplace(message, Tally{make(code, location, message), 1});
  }
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> all = found_;
  for (const auto& [message, tally] : tallies_) {
    all.push_back(tally.first);
    if (tally.count > 1) all.back().message += fmt::format(" ({} times in all)", tally.count);
  }
  std::ranges::stable_sort(all, {}, [](const Diagnostic& d) { return std::tie(d.file, d.line); });
  return all;
}

int Diagnostics::count(Severity severity) const {
  int total = 0;
  for (const Diagnostic& found : found_) total += found.code.severity == severity ? 1 : 0;
  for (const auto& [message, tally] : tallies_) {
    total += tally.first.code.severity == severity ? 1 : 0;
  }
  return total;
}

std::string file_and_line(const Diagnostic& diagnostic) {
  std::string location = printable(diagnostic.file);
  if (diagnostic.line > 0) location += fmt::format(":{}", diagnostic.line);
  return location;
}

std::string format_diagnostic(const Diagnostic& diagnostic) {
  return fmt::format("{}: {}: {} [{}]", file_and_line(diagnostic),
                     name_of(diagnostic.code.severity), diagnostic.message, diagnostic.code.name);
}

}  // namespace mudlark
