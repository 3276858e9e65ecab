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

Diagnostic make(const Code& code, Place place, std::string_view message,
                const std::optional<Clue>& clue = {}) {
  // Messages quote the files, and end up on terminals.
  constexpr std::size_t longest = 400;
  return {code,
          std::string(place.file),
          place.line,
          place.column,
          printable(message.substr(0, longest)),
          clue};
}

}  // namespace

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
  return names.at(ordinal(severity));
}

void Diagnostics::silence(std::string_view code, std::string_view file) {
  silences_.emplace(lowered(code), lowered(file));
}

bool Diagnostics::admit(const Code& code, Place place) {
  if (focus_.empty() || place.file == focus_) return true;
  if (code.severity == Severity::error) ++errors_elsewhere_;
  return false;
}

bool Diagnostics::is_silenced(const Code& code, Place place) const {
  if (code.severity == Severity::error || silences_.empty()) return false;
  const std::string name(code.name);
  const std::string file = lowered(place.file.substr(place.file.find_last_of('/') + 1));
  return silences_.contains({name, ""}) || silences_.contains({name, file});
}

bool Diagnostics::has_room(const Code& code, Place place) {
  const int count = ++per_file_[{std::string(place.file), code.severity}];
  if (count == most_per_file + 1 && !is_silenced(too_many, place)) {
    found_.push_back(
        make(too_many, place,
             fmt::format("further {}s in this file are not shown", name_of(code.severity))));
  }
  return count <= most_per_file;
}

void Diagnostics::report(const Code& code, Place place, std::string_view message,
                         const std::optional<Clue>& clue) {
  if (!admit(code, place)) return;
  if (is_silenced(code, place)) {
    ++silenced_;
  } else if (has_room(code, place)) {
    found_.push_back(make(code, place, message, clue));
  }
}

void Diagnostics::tally(const Code& code, Place place, std::string_view message) {
  if (!admit(code, place)) return;
  if (is_silenced(code, place)) {
    silenced_tallies_.emplace(message);
  } else if (const auto known = tallies_.find(message); known != tallies_.end()) {
    ++known->second.count;
  } else if (has_room(code, place)) {
    tallies_.emplace(message, Tally{make(code, place, message), 1});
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

std::string location(const Diagnostic& diagnostic) {
  std::string place = printable(diagnostic.file);
  if (diagnostic.line > 0) place += fmt::format(":{}", diagnostic.line);
  return place;
}

std::string headline(const Diagnostic& diagnostic) {
  return fmt::format("{}: {}: {} [{}]", location(diagnostic), name_of(diagnostic.code.severity),
                     diagnostic.message, diagnostic.code.name);
}

}  // namespace mudlark
