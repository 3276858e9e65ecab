#include "base/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/core.h>

#include "base/flags.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

constexpr Code too_many{"too-many", Severity::note, "Mend the first ones and check again."};

Diagnostic make(const Code& code, Place place, std::string_view message) {
  // Messages quote the files, and end up on terminals.
  constexpr std::size_t longest = 400;
  return {code, std::string(place.file), place.line, place.column,
          printable(message.substr(0, longest))};
}

}  // namespace

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
  return names.at(ordinal(severity));
}

bool Diagnostics::has_room(const Code& code, Place place) {
  const int count = ++per_file_[{std::string(place.file), code.severity}];
  if (count == most_per_file + 1) {
    found_.push_back(
        make(too_many, place,
             fmt::format("further {}s in this file are not shown", name_of(code.severity))));
  }
  return count <= most_per_file;
}

void Diagnostics::report(const Code& code, Place place, std::string_view message) {
  if (has_room(code, place)) found_.push_back(make(code, place, message));
}

void Diagnostics::tally(const Code& code, Place place, std::string_view message) {
  if (const auto known = tallies_.find(message); known != tallies_.end()) {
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

std::string headline(const Diagnostic& diagnostic) {
  std::string place = printable(diagnostic.file);
  if (diagnostic.line > 0) place += fmt::format(":{}", diagnostic.line);
  return fmt::format("{}: {}: {} [{}]", place, name_of(diagnostic.code.severity),
                     diagnostic.message, diagnostic.code.name);
}

}  // namespace mudlark
