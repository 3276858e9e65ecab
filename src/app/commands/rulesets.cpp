#include "app/commands/commands.hpp"
#include "app/output.hpp"
#include "tools/ruleset/draft/draft.hpp"
#include "tools/ruleset/show.hpp"

namespace mudlark::app {
namespace {

cli::Command show_ruleset_command(const std::string& content) {
  struct Request {
    tools::WorldSource world;
    tools::OutputFormat format = tools::OutputFormat::text;
  };
  const auto own = std::make_shared<Request>(Request{starter_world(content)});
  return {.name = "show",
          .summary = "Print the rules that are in force",
          .arguments = with_read_options(
              own->world.read_options,
              {cli::text("DIR", "DIR", own->world.path,
                         "A world, or a folder that has a ruleset.toml (the starter world)"),
               format_option(own->format)}),
          .examples = {{"mudlark ruleset show lib", "Its classes, races, spells and formulas."}},
          .run = [own] { return print_report(tools::show_ruleset(own->world, own->format)); }};
}

cli::Command draft_ruleset_command() {
  struct Request {
    std::string source;
    std::string output;
  };
  const auto own = std::make_shared<Request>();
  return {
      .name = "draft",
      .summary = "Draft a ruleset from a fork's C source",
      .arguments = {cli::required(cli::text("SRC", "SRC", own->source, "The folder of the source")),
                    cli::required(
                        cli::text("--output", "DIR", own->output, "Where to write ruleset.toml"))},
      .examples = {{"mudlark ruleset draft src --output lib",
                    "Writes lib/ruleset.toml, and lists what is left to do."}},
      .run = [own] { return print_report(tools::draft_ruleset(own->source, own->output)); }};
}

cli::Command lua_types_command() {
  const auto as_reference = std::make_shared<bool>();
  return {
      .name = "lua",
      .summary = "Print Lua's type definitions, for an editor",
      .arguments = {cli::flag("--reference", *as_reference,
                              "Print the reference instead, in Markdown")},
      .examples = {{"mudlark ruleset lua", "Save it as lua/mudlark.d.lua, beside your scripts."}},
      .run = [as_reference] { return print_report(tools::describe_lua(*as_reference)); }};
}

}  // namespace

cli::Command ruleset_command(const std::string& content) {
  return {
      .name = "ruleset",
      .summary = "Work with a game's own rules",
      .examples = {{"mudlark ruleset show lib", "Prints the rules that are in force."}},
      .commands = {show_ruleset_command(content), draft_ruleset_command(), lua_types_command()}};
}

}  // namespace mudlark::app
