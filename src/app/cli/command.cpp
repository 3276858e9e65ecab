#include "app/cli/command.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/failure.hpp"

namespace mudlark::app::cli {

const Command* Command::command(std::string_view wanted) const {
  const auto found = std::ranges::find(commands, wanted, &Command::name);
  return found == commands.end() ? nullptr : &*found;
}

const Argument* Command::option(std::string_view wanted) const {
  const auto found = std::ranges::find(arguments, wanted, &Argument::name);
  return found == arguments.end() || !found->is_option() ? nullptr : &*found;
}

Argument flag(std::string name, bool& into, std::string help) {
  return {std::move(name), "", std::move(help), [&into](const std::string&) { into = true; }};
}

Argument duration(std::string name, Duration& into, std::string help) {
  return {std::move(name), "TIME", std::move(help), [&into](const std::string& given) {
            into = parse_duration(given).value_or(0ms);
            if (into <= 0ms) throw Failure("a length of time, such as 90s, 30m or 2h");
          }};
}

Argument required(Argument argument) {
  argument.is_required = true;
  return argument;
}

int read_number(const std::string& given, Range range) {
  const std::optional<int> number = parse_int(given);
  if (number >= range.min && number <= range.max) return *number;
  throw Failure(fmt::format("a whole number from {} to {}", range.min, with_commas(range.max)));
}

std::uint64_t read_seed(const std::string& given) {
  if (const auto number = parse_long(given)) return static_cast<std::uint64_t>(*number);
  std::uint64_t number = 0;
  const char* end = given.data() + given.size();
  const auto [stop, error] = std::from_chars(given.data(), end, number);
  if (error != std::errc() || stop != end) throw Failure("a whole number");
  return number;
}

std::size_t read_choice(const std::string& given, std::span<const std::string_view> names) {
  if (const auto position = position_of(given, names)) return *position;
  throw Failure("one of " + join(names, ", "));
}

}  // namespace mudlark::app::cli
