#pragma once

#include <CLI/CLI.hpp>

#include "base/strings.hpp"
#include "tools/report.hpp"

// Kinds of option that several subcommands have.
namespace mudlark::app {

template <class Enum, class Into>
void add_choice(CLI::App& command, const char* flag, Into& into,
                std::span<const std::string_view> names, const char* description) {
  const auto set = [&into, names](const std::string& name) {
    into = static_cast<Enum>(position_of(name, names).value());
  };
  command.add_option_function<std::string>(flag, set, description)
      ->check(
          CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
}

inline void add_format(CLI::App& command, tools::Format& format) {
  static constexpr std::array<std::string_view, 2> names{"text", "json"};
  add_choice<tools::Format>(command, "--format", format, names, "How to print the results");
}

}  // namespace mudlark::app
