#include "app/cli/help.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace mudlark::app::cli {
namespace {

constexpr std::size_t columns = 80;

/// `label`, and then the words of `text` in a column that starts at `margin`.
std::string hanging(const std::string& label, std::string_view text, std::size_t margin) {
  std::string all;
  std::string line = label;
  if (!label.empty() && label.size() + 2 > margin) all += std::exchange(line, "") + "\n";
  line.resize(margin, ' ');
  for (const std::string_view word : split_words(text)) {
    if (line.size() > margin && line.size() + 1 + word.size() >= columns)
      all += std::exchange(line, std::string(margin, ' ')) + "\n";
    line.append(line.size() > margin ? " " : "").append(word);
  }
  return all + line + "\n";
}

std::string section(std::string_view heading, const std::string& lines) {
  return lines.empty() ? "" : fmt::format("\n{}:\n{}", heading, lines);
}

std::string paragraphs(std::string_view text) {
  std::string all;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    all += line.starts_with(' ') ? std::string(line) + "\n" : "\n" + hanging("", line, 0);
  }
  return all;
}

std::string list_arguments(const Command& command, bool options) {
  std::string lines;
  for (const Argument& argument : command.arguments) {
    if (argument.is_option() == options)
      lines += hanging("  " + spelling(argument), argument.help, 22);
  }
  return lines;
}

}  // namespace

std::string spelling(const Argument& argument) {
  if (!argument.is_option()) return argument.name + (argument.repeats ? "..." : "");
  return argument.value.empty() ? argument.name : argument.name + " " + argument.value;
}

std::string usage(const Command& command, const std::string& title) {
  std::string line = title;
  const auto may_be_given = [](const Argument& one) { return one.is_option() && !one.is_required; };
  if (std::ranges::any_of(command.arguments, may_be_given)) line += " [OPTIONS]";
  for (const Argument& argument : command.arguments) {
    if (argument.is_required) line += " " + spelling(argument);
    if (!argument.is_required && !argument.is_option()) line += " [" + spelling(argument) + "]";
  }
  return command.run ? line : line + " COMMAND";
}

std::string help(const Command& command, const std::string& title) {
  std::string page = hanging("", command.summary + ".", 0);
  page += "\nUsage: " + usage(command, title) + "\n" + paragraphs(command.details);

  std::string commands;
  for (const Command& inner : command.commands)
    commands += hanging("  " + inner.name, inner.summary, 13);
  std::string examples;
  for (const Example& example : command.examples)
    examples += "  " + example.line + "\n" + hanging("", example.purpose, 6);
  page += section("Commands", commands) + section("Arguments", list_arguments(command, false)) +
          section("Options", list_arguments(command, true)) + section("Examples", examples);

  if (!command.run) return page + fmt::format("\nFor more: {} COMMAND --help\n", title);
  const std::string faulty = command.faulty.empty() ? "" : hanging("  1", command.faulty, 5);
  return page + section("Exit status",
                        hanging("  0", when_fine, 5) + faulty + hanging("  2", when_unusable, 5));
}

}  // namespace mudlark::app::cli
