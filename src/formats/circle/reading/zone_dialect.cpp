#include <algorithm>
#include <climits>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/readers.hpp"

// A zone's dialect is chosen, never guessed, since many files are valid in both and mean different
// things. This file only warns a builder when the choice looks wrong.
namespace mudlark::circle {
namespace {

/// A line as its letter, if it has one, and the numbers that come next.
struct LineShape {
  explicit LineShape(std::string_view line) {
    if (line.find('~') != std::string_view::npos) return;
    std::string_view word = take_word(line);
    if (word.size() == 1 && is_letter(word[0])) {
      letter = to_upper(word[0]);
      word = take_word(line);
    }
    for (; parse_int(word); word = take_word(line)) numbers.push_back(*parse_int(word));
  }

  bool is_header(std::size_t count) const { return letter == '\0' && numbers.size() >= count; }

  char letter = '\0';
  std::vector<int> numbers;
};

bool is_common_to_both(std::string_view line) {
  return std::string_view("MOGEPD").find(line[0]) != std::string_view::npos;
}

bool has_status(const LineShape& line) {
  const auto& n = line.numbers;
  return line.is_header(4) && n.size() == 4 && n[1] < n[0] && n[2] <= 2 && n[3] <= 1;
}

std::string sign_of_darkover(const LineShape& line) {
  const auto& n = line.numbers;
  if (std::string_view("NUFACXYJ").find(line.letter) != std::string_view::npos && n.size() >= 2)
    return fmt::format("there is a command {}", line.letter);
  if (line.letter == 'R' && n.size() == 2 && n[1] <= 100) return "this R is a chance";
  return {};
}

std::string sign_of_circle(const LineShape& line) {
  const auto& n = line.numbers;
  if (line.is_header(4) && n[1] >= n[0] && n[2] > 2) return "this header has a bottom and a top";
  if (line.letter == 'V' && n.size() >= 4) return "there is a command V";
  if (line.letter == 'R' && n.size() >= 3 && n[1] > 100) return "this R removes an object";
  return {};
}

/// What a look through a zone file found.
struct DialectHints {
  std::string sign;  ///< The first, of the dialect that it is not being read in.
  SourceLocation location;
  std::optional<SourceLocation> status;
  std::optional<SourceLocation> ending;  ///< Darkover's, which old Circle worlds have too.
};

DialectHints find_hints(Scanner in, bool read_as_darkover) {
  DialectHints seen;
  while (!in.peek().empty()) {
    const std::string_view line = in.line("a line");
    if (is_common_to_both(line)) continue;
    const LineShape shape(line);
    if (seen.sign.empty()) {
      seen.sign = (read_as_darkover ? sign_of_circle : sign_of_darkover)(shape);
      seen.location = in.location();
    }
    if (has_status(shape)) seen.status = in.location();
    if (header_vnum(line) == 99999 && in.peek() == "$~") seen.ending = in.location();
  }
  return seen;
}

/// How many faults the file has in a dialect. A zone that is dropped outweighs any others.
int faults_in(const Scanner& file, const ParseContext& context, Dialect dialect) {
  Diagnostics found;
  DialectEvidence unused;
  ReadOptions choice = context.file;
  choice.dialect = dialect;
  Scanner in = file.reporting_to(found);
  bool has_zone = false;
  in.each_record(zone_layout, [&](Vnum vnum, SourceLocation) {
    read_zone(
        in, vnum,
        {context.world, context.ruleset, choice, context.guess, false, unused, context.programs});
    has_zone = true;
  });
  return has_zone ? found.count(Severity::error) + found.count(Severity::warning) : INT_MAX;
}

}  // namespace

void suggest_dialect(Scanner in, const ParseContext& context, bool alone) {
  DialectHints seen = find_hints(in, context.is_darkover());
  const auto suggest = [&](std::string_view whose, Dialect dialect) {
    in.diagnostics().report(
        codes::wrong_dialect, seen.location,
        fmt::format("{}, as in a {} zone; if it is one, read it with --dialect {}", seen.sign,
                    whose, dialect_names.at(ordinal(dialect))));
  };
  if (context.is_darkover()) {
    context.evidence.has_darkover_file = true;
    if (!seen.sign.empty()) suggest("Circle", Dialect::circle);
    return;
  }

  // Forks add commands and a fourth number too, so one sign is not enough: the file must also read
  // well as Darkover's.
  if (seen.status && (seen.ending || !seen.sign.empty())) {
    seen.sign = "this header ends in a status";
    seen.location = *seen.status;
  }
  if (!seen.sign.empty()) {
    const int max_faults = seen.ending ? faults_in(in, context, Dialect::circle) - 1 : 0;
    if (faults_in(in, context, Dialect::darkover) > max_faults) return;
    context.evidence.has_darkover_file = true;
    suggest("Darkover", Dialect::darkover);
  } else if (alone && seen.ending && !context.file.dialect) {
    in.diagnostics().report(codes::doubtful_dialect, *seen.ending,
                            "old Circle zones end so, and so do Darkover's; if this is one of "
                            "Darkover's, read it with --dialect darkover");
  }
}

}  // namespace mudlark::circle
