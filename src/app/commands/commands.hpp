#pragma once

#include <memory>

#include "app/cli/command.hpp"

// Declares every `mudlark` subcommand. `content` is the folder of Mudlark's own data.
namespace mudlark::app {

cli::Command program(const std::string& content);

cli::Command serve_command(const std::string& content);
cli::Command admin_command();
/// Those of `mudlark admin` that ask for a staff action.
std::vector<cli::Command> staff_commands(const std::shared_ptr<std::string>& data);

cli::Command play_command(const std::string& content);
cli::Command check_command(const std::string& content);
cli::Command simulate_command(const std::string& content);
cli::Command map_command(const std::string& content);
cli::Command export_command(const std::string& content);
cli::Command ruleset_command(const std::string& content);
cli::Command zone_command(const std::string& content);
cli::Command studio_command(const std::string& content);
cli::Command lsp_command(const std::string& content);

cli::Command arena_command();
cli::Command dungeon_command(const std::string& content);
cli::Command door_command(const std::string& content);

// What several commands have.

cli::Argument format_option(tools::OutputFormat& format);
/// Adds the options that say how a world's files are to be read.
std::vector<cli::Argument> with_read_options(circle::ReadOptions& read_options,
                                             std::vector<cli::Argument> arguments);
tools::WorldSource starter_world(const std::string& content);

}  // namespace mudlark::app
