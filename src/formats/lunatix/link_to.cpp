#include "formats/lunatix/link_to.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::lunatix {
namespace {

/// The lines after these set up a serial port, which is the BBS's business now.
constexpr std::size_t lines_used = 6;

/// Leaves in `text` whatever follows the three numbers.
FieldPosition take_position(std::string_view& text, int line) {
  FieldPosition position;
  for (int* part : {&position.line, &position.column, &position.length}) {
    const std::optional<int> number = parse_int(take_word(text));
    if (number < 0)
      throw Failure(
          fmt::format("line {} must be a line, a column and a length, as 10 01 25", line));
    *part = *number;
  }
  return position;
}

std::string text_of(const FieldPosition& position) {
  return fmt::format("{:02} {:02} {:02}", position.line, position.column, position.length);
}

std::optional<std::string> find(const FieldPosition& position,
                                const std::vector<std::string>& lines) {
  if (position.line == 0 || position.column == 0 || position.length == 0) return std::nullopt;
  if (position.line > std::ssize(lines)) {
    throw Failure(fmt::format("it has {}, but LINKTO.BBS points to line {}",
                              counted(std::ssize(lines), "line"), position.line));
  }
  const std::string& line = lines[static_cast<std::size_t>(position.line - 1)];
  return basic::unpadded(line.substr(std::min<std::size_t>(position.column - 1, line.size()),
                                     static_cast<std::size_t>(position.length)));
}

}  // namespace

LinkTo read_link_to(std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  if (lines.size() < lines_used || trim(lines[0]).empty())
    throw Failure("it must open with the drop file's path, and five lines that locate things");
  LinkTo link{.drop_file = std::string(trim(lines[0]))};
  int number = 1;
  for (FieldPosition* position : {&link.name, &link.port, &link.minutes, &link.ansi, &link.baud}) {
    std::string_view text = lines[static_cast<std::size_t>(number++)];
    *position = take_position(text, number);
    if (position == &link.ansi) link.ansi_yes = trim(text);
  }
  return link;
}

std::string write_link_to(const LinkTo& link) {
  return basic::write_lines({link.drop_file, text_of(link.name), text_of(link.port),
                             text_of(link.minutes), text_of(link.ansi) + " " + link.ansi_yes,
                             text_of(link.baud), "N81", "0", "2", "1"});
}

drop::Caller read_caller(const LinkTo& link, std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  // A format that we know tells more than locators can, and has quirks that they cannot put right.
  const auto format = drop::format_of(link.drop_file);
  const bool known = format && drop::is_whole(*format, lines);
  drop::Caller caller = known ? drop::read(*format, lines) : drop::Caller();

  std::string name = find(link.name, lines).value_or("");
  if (icontains(link.drop_file, "dorinfo") && !name.empty()) {
    FieldPosition surname = link.name;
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
