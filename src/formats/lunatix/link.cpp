#include "formats/lunatix/link.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::lunatix {
namespace {

/// The lines after these set up a serial port, which is the BBS's business now.
constexpr std::size_t lines_used = 6;

/// Leaves in `text` whatever follows the three numbers.
Locator take_locator(std::string_view& text, int line) {
  Locator locator;
  for (int* part : {&locator.line, &locator.column, &locator.length}) {
    const std::optional<int> number = parse_int(take_word(text));
    if (number < 0)
      throw Failure(
          fmt::format("line {} must be a line, a column and a length, as 10 01 25", line));
    *part = *number;
  }
  return locator;
}

std::string text_of(const Locator& locator) {
  return fmt::format("{:02} {:02} {:02}", locator.line, locator.column, locator.length);
}

std::optional<std::string> find(const Locator& locator, const std::vector<std::string>& lines) {
  if (locator.line == 0 || locator.column == 0 || locator.length == 0) return std::nullopt;
  if (locator.line > std::ssize(lines)) {
    throw Failure(fmt::format("it has {}, but LINKTO.BBS points to line {}",
                              counted(std::ssize(lines), "line"), locator.line));
  }
  const std::string& line = lines[static_cast<std::size_t>(locator.line - 1)];
  return basic::unpadded(line.substr(std::min<std::size_t>(locator.column - 1, line.size()),
                                     static_cast<std::size_t>(locator.length)));
}

}  // namespace

Link read_link(std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  if (lines.size() < lines_used || trim(lines[0]).empty())
    throw Failure("it must open with the drop file's path, and five lines that locate things");
  Link link{.drop_file = std::string(trim(lines[0]))};
  int number = 1;
  for (Locator* locator : {&link.name, &link.port, &link.minutes, &link.ansi, &link.baud}) {
    std::string_view text = lines[static_cast<std::size_t>(number++)];
    *locator = take_locator(text, number);
    if (locator == &link.ansi) link.ansi_yes = trim(text);
  }
  return link;
}

std::string write_link(const Link& link) {
  return basic::write_lines({link.drop_file, text_of(link.name), text_of(link.port),
                             text_of(link.minutes), text_of(link.ansi) + " " + link.ansi_yes,
                             text_of(link.baud), "N81", "0", "2", "1"});
}

drop::Caller read_caller(const Link& link, std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  // A format that we know tells more than locators can, and has quirks that they cannot put right.
  const auto format = drop::format_of(link.drop_file);
  const bool known = format && drop::is_whole(*format, lines);
  drop::Caller caller = known ? drop::read(*format, lines) : drop::Caller();

  std::string name = find(link.name, lines).value_or("");
  if (lowered(link.drop_file).find("dorinfo") != std::string::npos && !name.empty()) {
    Locator surname = link.name;
    ++surname.line;
    name = basic::unpadded(name + " " + find(surname, lines).value_or(""));
  }
  if (!name.empty()) caller.name = name;
  if (caller.alias.empty()) caller.alias = caller.name;

  const auto minutes = find(link.minutes, lines);
  if (minutes && !(known && format == drop::Format::door32))
    caller.time_left = drop::read_time(*minutes, 1min);
  if (const auto ansi = find(link.ansi, lines); ansi && !link.ansi_yes.empty())
    caller.ansi = iequals(*ansi, link.ansi_yes) || (known && caller.ansi);
  return caller;
}

}  // namespace mudlark::lunatix
