#include "app/cli/parse.hpp"

// It is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/help.hpp"
#include "app/output.hpp"
#include "base/failure.hpp"

namespace mudlark::app::cli {
namespace {

// CLI11 only sorts the words. What is missing or left over is judged here, to say it better.
void declare(const Command& command, CLI::App& parser) {
  parser.allow_extras()->require_subcommand(0, 1)->set_help_flag();
  parser.add_flag("-h,--help");
  for (const Argument& argument : command.arguments) {
    if (argument.value.empty()) {
      parser.add_flag(argument.name);
    } else if (CLI::Option* option = parser.add_option(argument.name); argument.repeats) {
      option->expected(1, -1)->allow_extra_args();
    } else {
      option->take_last();
    }
  }
  for (const Command& inner : command.commands) declare(inner, *parser.add_subcommand(inner.name));
}

/// A command that was named, with the words that were its own.
struct Step {
  const Command& command;
  const CLI::App& parser;
  std::string title;

  bool has(const std::string& name) const { return parser.count(name) > 0; }

  [[noreturn]] void refuse(const std::string& problem) const {
    throw Failure(fmt::format("{}; see `{} --help`", problem, title));
  }
};

template <class Named>
std::string suggestion(std::string_view typed, const std::vector<Named>& known) {
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const Named& one : known) names.emplace_back(one.name);
  const auto meant = closest_match(typed, names);
  return meant ? fmt::format(" (did you mean {}?)", *meant) : "";
}

void refuse_extras(const Step& step) {
  for (const std::string& word : step.parser.remaining()) {
    if (word == "--") continue;
    if (word.starts_with('-')) {
      const std::string name = word.substr(0, word.find('='));
      step.refuse("there is no option " + name + suggestion(name, step.command.arguments));
    }
    if (!step.command.run) command_in(step.command, step.title, word);
    step.refuse(fmt::format("`{}` is one word too many", word));
  }
}

void set(const Step& step, const Argument& argument) {
  if (!step.has(argument.name)) {
    if (argument.is_required) step.refuse(spelling(argument) + " is missing");
    return;
  }
  const CLI::Option& option = *step.parser.get_option(argument.name);
  if (argument.value.empty() && !option.as<bool>()) return;
  for (const std::string& given : option.results()) {
    try {
      argument.set(given);
    } catch (const Failure& wanted) {
      throw Failure(fmt::format("{} must be {}, not `{}`", argument.name, wanted.what(), given));
    }
  }
}

void refuse_rivals(const Step& step) {
  for (std::vector<std::string> given : step.command.rivals) {
    std::erase_if(given, [&](const std::string& name) { return !step.has(name); });
    if (given.size() > 1) step.refuse(join(given, " and ") + " cannot go together");
  }
}

Action follow(const Command& program, const CLI::App& parser) {
  std::vector<Step> steps{{program, parser, program.name}};
  while (!steps.back().parser.get_subcommands().empty()) {
    const Step& outer = steps.back();
    const CLI::App& inner = *outer.parser.get_subcommands().front();
    steps.push_back(
        {*outer.command.command(inner.get_name()), inner, outer.title + " " + inner.get_name()});
  }
  const Step& last = steps.back();
  const std::string page = help(last.command, last.title);
  if (std::ranges::any_of(steps, [](const Step& step) { return step.has("--help"); }))
    return [page] { return print_report({page}); };

  for (const Step& step : steps) {
    refuse_extras(step);
    refuse_rivals(step);
    for (const Argument& argument : step.command.arguments) set(step, argument);
  }
  if (steps.front().has("--version"))
    return [] { return print_report({"mudlark " MUDLARK_VERSION "\n"}); };
  if (last.command.run) return last.command.run;
  return [page] {
    for (std::string_view rest = page; !rest.empty();) print_error(take_line(rest));
    return tools::ExitStatus::bad_usage;
  };
}

}  // namespace

const Command& command_in(const Command& group, const std::string& title, const std::string& name) {
  if (const Command* found = group.command(name)) return *found;
  throw Failure(fmt::format("there is no command `{}`{}; see `{} --help`", name,
                            suggestion(name, group.commands), title));
}

Action parse(const Command& program, const std::vector<std::string>& words) {
  CLI::App parser("", program.name);
  declare(program, parser);
  try {
    parser.parse(std::vector(words.rbegin(), words.rend()));
    return follow(program, parser);
  } catch (const CLI::ArgumentMismatch&) {
    throw Failure(words.back() + " needs a value");
  } catch (const CLI::ParseError& error) {
    throw Failure(error.what());
  }
}

}  // namespace mudlark::app::cli
