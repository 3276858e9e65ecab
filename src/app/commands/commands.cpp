#include "app/commands/commands.hpp"

#include "app/cli/help.hpp"
#include "app/cli/manual.hpp"
#include "app/cli/parse.hpp"
#include "app/output.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace mudlark::app {

using namespace cli;

namespace {

Command help_command(const std::string& content) {
  struct Request {
    std::vector<std::string> names;
    bool as_manual = false;
  };
  const auto own = std::make_shared<Request>();
  const auto show = [own, content] {
    const Command all = program(content);
    if (own->as_manual) return print_report({manual(all)});
    const Command* command = &all;
    std::string title = all.name;
    for (const std::string& name : own->names) {
      command = &command_in(*command, title, name);
      title += " " + name;
    }
    return print_report({help(*command, title)});
  };
  return {.name = "help",
          .summary = "Explain a command, as its --help does",
          .arguments = {{.name = "COMMAND",
                         .value = "COMMAND",
                         .help = "As it would be typed",
                         .set = [own](const std::string& name) { own->names.push_back(name); },
                         .repeats = true},
                        flag("--man", own->as_manual, "Write the man page of them all, in roff")},
          .examples = {{"mudlark help door run", "Explains one command."}},
          .run = show};
}

}  // namespace

Command program(const std::string& content) {
  return {
      .name = "mudlark",
      .summary = "A server for classic text games",
      .details =
          "It runs CircleMUD and tbaMUD worlds unchanged, for browsers and MUD clients, "
          "beside a gladiator arena, a roguelike and a BBS door game. Results go to "
          "standard output, and logs and progress to standard error.",
      .arguments = {{"--version", "", "Print the version", [](const std::string&) {}}},
      .examples = {{"mudlark serve", "Serves the starter world, at http://127.0.0.1:8080/."},
                   {"mudlark check /srv/mud/lib", "Finds the mistakes in a world of your own."}},
      .commands = {serve_command(content), admin_command(), studio_command(content),
                   lsp_command(content), check_command(content), simulate_command(content),
                   play_command(content), map_command(content), export_command(content),
                   zone_command(content), ruleset_command(content), arena_command(),
                   dungeon_command(content), door_command(content), help_command(content)}};
}

Argument format_option(tools::OutputFormat& format) {
  static constexpr std::array<std::string_view, 2> names{"text", "json"};
  return choice<tools::OutputFormat>("--format", format, names, "How to print the results (text)");
}

std::vector<Argument> with_read_options(circle::ReadOptions& read_options,
                                        std::vector<Argument> arguments) {
  const auto set_encoding = [&read_options](const std::string& name) {
    if (!is_known_encoding(name)) throw Failure("one of those that `iconv --list` shows");
    read_options.encoding = name;
  };
  arguments.insert(
      arguments.end(),
      {choice<circle::Dialect>("--dialect", read_options.dialect, circle::dialect_names,
                               "The world's dialect, if it cannot be told from the files"),
       choice<circle::Dialect>("--slots", read_options.slots,
                               std::span(circle::dialect_names).first(3),
                               "Whose numbers a Darkover zone uses for equipment (darkover)"),
       {"--encoding", "NAME", "That of the world's files, often latin1 (UTF-8)", set_encoding},
       {"--ruleset", "FILE", "The rules to play by, in place of the world's ruleset.toml",
        [&read_options](const std::string& path) { read_options.ruleset = path; }}});
  return arguments;
}

tools::WorldSource starter_world(const std::string& content) {
  return {.path = content + "/starter", .content = content};
}

}  // namespace mudlark::app
