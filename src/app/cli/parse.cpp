#include "app/cli/parse.hpp"

// It is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/help.hpp"
#include "app/output.hpp"
#include "base/failure.hpp"
#include "base/version.hpp"

namespace mudlark::app::cli {
namespace {

/// A command that was named. One that is inside a group comes after the group.
struct Chosen {
  const Command* command;
  const CLI::App* parser;
  std::string title;
};

template <class Named>
std::string suggestion(std::string_view typed, const std::vector<Named>& known) {
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const Named& one : known) names.emplace_back(one.name);
  const auto meant = closest_match(typed, names);
  return meant ? fmt::format(" (did you mean {}?)", *meant) : "";
}

void declare(const Argument& argument, CLI::App& parser) {
  if (argument.value.empty()) {
    parser.add_flag_callback(argument.name, [&argument] { argument.set(""); });
    return;
  }
  CLI::Option* option = parser.add_option(argument.name)->required(argument.is_required);
  option->each([&argument](const std::string& given) {
    try {
      argument.set(given);
    } catch (const Failure& wanted) {
      throw CLI::ConversionError(
          fmt::format("{} must be {}, not `{}`", argument.name, wanted.what(), given));
    }
  });
  if (argument.repeats) {
    option->expected(1, -1)->allow_extra_args();
  } else {
    option->take_last();
  }
}

void declare(const Command& command, const std::string& title, CLI::App& parser,
             std::vector<Chosen>& chosen) {
  parser.require_subcommand(0, 1);
  parser.preparse_callback(
      [&, title](std::size_t) { chosen.push_back({&command, &parser, title}); });
  for (const Argument& argument : command.arguments) declare(argument, parser);
  for (const std::vector<std::string>& rivals : command.rivals) {
    for (auto one = rivals.begin(); one != rivals.end(); ++one) {
      for (auto other = one + 1; other != rivals.end(); ++other)
        parser.get_option(*one)->excludes(*other);
    }
  }
  for (const Command& inner : command.commands)
    declare(inner, title + " " + inner.name, *parser.add_subcommand(inner.name), chosen);
}

/// A misspelt word is often why something else seems to be missing, so it is named first.
void refuse_unknown_words(const Chosen& chosen) {
  const auto& [command, parser, title] = chosen;
  for (const std::string& word : parser->remaining()) {
    if (word == "--") continue;
    if (word.starts_with('-')) {
      const std::string name = word.substr(0, word.find('='));
      throw Failure(fmt::format("there is no option {}{}; see `{} --help`", name,
                                suggestion(name, command->arguments), title));
    }
    if (!command->run) command_in(*command, title, word);
    throw Failure(fmt::format("`{}` is one word too many; see `{} --help`", word, title));
  }
}

}  // namespace

const Command& command_in(const Command& group, const std::string& title, const std::string& name) {
  if (const Command* found = group.command(name)) return *found;
  throw Failure(fmt::format("there is no command `{}`{}; see `{} --help`", name,
                            suggestion(name, group.commands), title));
}

Action parse(const Command& program, const std::vector<std::string>& words) {
  CLI::App parser("", program.name);
  std::vector<Chosen> chosen;
  declare(program, program.name, parser, chosen);
  const auto help_page = [&] { return help(*chosen.back().command, chosen.back().title); };
  try {
    parser.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return [page = help_page()] { return print_report({page}); };
  } catch (const CLI::ArgumentMismatch&) {
    throw Failure(words.back() + " needs a value");
  } catch (const CLI::ParseError& error) {
    std::ranges::for_each(chosen, refuse_unknown_words);
    throw Failure(fmt::format("{}; see `{} --help`", error.what(), chosen.back().title));
  }
  if (parser.count("--version") > 0)
    return [] { return print_report({fmt::format("mudlark {}\n", version())}); };
  if (chosen.back().command->run) return chosen.back().command->run;
  return [page = help_page()] {
    for (std::string_view rest = page; !rest.empty();) print_error(take_line(rest));
    return tools::ExitStatus::bad_usage;
  };
}

}  // namespace mudlark::app::cli
