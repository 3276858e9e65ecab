#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/readers.hpp"

// A zone's dialect is chosen, never guessed, since many files are valid in both and mean different
// things. These signs only tell a builder that the choice looks wrong.
namespace mudlark::circle {
namespace {

/// A line as its letter, if it has one, and the numbers that come next.
struct Shape {
  explicit Shape(std::string_view line) {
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

std::string sign_of_darkover(const Shape& line) {
  const auto& n = line.numbers;
  if (line.is_header(4) && n.size() == 4 && n[1] < n[0] && n[2] <= 2 && n[3] <= 1)
    return "this header ends in a status";
  if (std::string_view("NUFACXYJ").find(line.letter) != std::string_view::npos && n.size() >= 2)
    return fmt::format("there is a command {}", line.letter);
  if (line.letter == 'R' && n.size() == 2 && n[1] <= 100) return "this R is a chance";
  return {};
}

std::string sign_of_circle(const Shape& line) {
  const auto& n = line.numbers;
  if (line.is_header(4) && n[1] >= n[0] && n[2] > 2) return "this header has a bottom and a top";
  if (line.letter == 'V' && n.size() >= 4) return "there is a command V";
  if (line.letter == 'R' && n.size() >= 3 && n[1] > 100) return "this R removes an object";
  return {};
}

}  // namespace

void suggest_dialect(Scanner in, bool read_as_darkover) {
  while (!in.peek().empty()) {
    const std::string_view line = in.line("a line");
    if (is_common_to_both(line)) continue;
    const std::string sign = (read_as_darkover ? sign_of_circle : sign_of_darkover)(Shape(line));
    if (!sign.empty()) {
      return in.diagnostics().report(
          codes::wrong_dialect, in.place(),
          fmt::format("{}, as in a {} zone; if it is one, read it with --dialect {}", sign,
                      read_as_darkover ? "Circle" : "Darkover",
                      read_as_darkover ? "circle" : "darkover"));
    }
    if (!read_as_darkover && header_vnum(line) == 99999 && in.peek() == "$~") {
      return in.diagnostics().report(codes::doubtful_dialect, in.place(),
                                     "this ending is Darkover's or CircleMUD 2.20's; if the zone "
                                     "is Darkover's, read it with --dialect darkover");
    }
  }
}

}  // namespace mudlark::circle
