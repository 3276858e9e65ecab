#include "app/commands/commands.hpp"
#include "app/output.hpp"
#include "realm/lua/reference.hpp"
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

cli::Command lua_types_command() {
  const auto as_reference = std::make_shared<bool>();
  return {
      .name = "lua",
      .summary = "Print Lua's type definitions, for an editor",
      .arguments = {cli::flag("--reference", *as_reference,
                              "Print the reference instead, in Markdown")},
      .examples = {{"mudlark ruleset lua", "Save it as lua/mudlark.d.lua, beside your scripts."}},
      .run = [as_reference] {
        return print_report(
            {*as_reference ? realm::lua::reference() : realm::lua::type_definitions()});
      }};
}

}  // namespace

cli::Command ruleset_command(const std::string& content) {
  return {.name = "ruleset",
          .summary = "Work with a game's own rules",
          .examples = {{"mudlark ruleset show lib", "Prints the rules that are in force."}},
          .commands = {show_ruleset_command(content), lua_types_command()}};
}

}  // namespace mudlark::app
