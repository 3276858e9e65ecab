#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/time.hpp"
#include "tools/report.hpp"

// The command line as plain data. The parser, the help, the man page and the shells' completion all
// read it, so none can differ from another.
namespace mudlark::app::cli {

/// An option, or, if its name has no dashes, a word that is known by its position.
struct Argument {
  std::string name;
  /// What stands for the value in help; empty for a flag. A shell completes DIR, FILE and PATH.
  std::string value;
  std::string help;  ///< With the default in brackets.
  /// Throws Failure, saying what the value must be.
  std::function<void(const std::string&)> set;
  std::vector<std::string_view> choices;
  bool is_required = false;
  bool repeats = false;

  bool is_option() const { return name.starts_with('-'); }
};

struct Example {
  std::string line;
  std::string purpose;
};

using Action = std::function<tools::ExitStatus()>;

/// It has either `run` or `commands`. `run` must own whatever the arguments set.
struct Command {
  std::string name;
  std::string summary;
  std::string details;  ///< Each line is a paragraph; one that is indented is shown as it is.
  std::vector<Argument> arguments;
  std::vector<std::vector<std::string>> rivals;  ///< Of each list, only one option may be given.
  std::vector<Example> examples;
  std::string faulty;  ///< When its exit status is 1, if it ever is.
  Action run;
  std::vector<Command> commands;

  // Each is null if there is none.
  const Command* command(std::string_view wanted) const;
  const Argument* option(std::string_view wanted) const;
};

Argument flag(std::string name, bool& into, std::string help);
Argument duration(std::string name, Duration& into, std::string help);
Argument required(Argument argument);

// Below, `into` may be an optional.

template <class Into>
Argument text(std::string name, std::string value, Into& into, std::string help) {
  return {std::move(name), std::move(value), std::move(help),
          [&into](const std::string& given) { into = given; }};
}

struct Range {
  int min = 0;
  int max = std::numeric_limits<int>::max();
};

// Each of these throws Failure.
int read_number(const std::string& given, Range range);
std::uint64_t read_seed(const std::string& given);
std::size_t read_choice(const std::string& given, std::span<const std::string_view> names);

template <class Into>
Argument number(std::string name, Into& into, Range range, std::string help) {
  return {std::move(name), "N", std::move(help),
          [&into, range](const std::string& given) { into = read_number(given, range); }};
}

template <class Into>
Argument seed(Into& into, std::string help) {
  return {"--seed", "N", std::move(help),
          [&into](const std::string& given) { into = read_seed(given); }};
}

template <class Enum, class Into>
Argument choice(std::string name, Into& into, std::span<const std::string_view> names,
                std::string help) {
  const auto set = [&into, names](const std::string& given) {
    into = static_cast<Enum>(read_choice(given, names));
  };
  return {std::move(name), join(names, "|"), std::move(help), set, {names.begin(), names.end()}};
}

}  // namespace mudlark::app::cli
