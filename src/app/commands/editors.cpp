
#include "app/commands/commands.hpp"
#include "app/lone_studio.hpp"
#include "lsp/server.hpp"

// The commands for building outside the game.
namespace mudlark::app {

cli::Command studio_command(const std::string& content) {
  const auto world = std::make_shared<tools::WorldSource>(tools::WorldSource{.content = content});
  const auto own = std::make_shared<LoneStudioOptions>();
  return {.name = "studio",
          .summary = "Build a world in your browser, alone",
          .details =
              "It prints an address with a key in it, which is the only way in. It listens on "
              "127.0.0.1 only. "
              "Do not run it on a world that a server is running: use that server's own studio.",
          .arguments = with_read_options(
              world->read_options,
              {cli::required(cli::text("DIR", "DIR", world->path,
                                       "A lib folder; or a new or empty one, for a new world")),
               cli::number("--port", own->port, {0, 65535},
                           "The port for the browser (one that is free)"),
               cli::text("--data", "DIR", own->data,
                         "Where the history of edits is kept (under ~/.local/state/mudlark)")}),
          .examples = {{"mudlark studio my-world",
                        "Starts a world of one room, and the studio to build the rest."}},
          .run = [world, own] { return run_lone_studio(*world, *own); }};
}

cli::Command lsp_command(const std::string& content) {
  const auto options = std::make_shared<circle::ReadOptions>();
  return {.name = "lsp",
          .summary = "Serve your editor, for world files, scripts and rulesets",
          .details =
              "It speaks the Language Server Protocol on standard input and output. Your editor "
              "starts it.",
          .arguments = with_read_options(*options, {}),
          .examples = {{"mudlark lsp", "Is what an editor's settings should name."}},
          .run = [options, content] { return lsp::serve(*options, content); }};
}

}  // namespace mudlark::app
