#include "app/lone_studio.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

#include "app/serve.hpp"
#include "base/checksum.hpp"
#include "base/failure.hpp"
#include "formats/editing/commit.hpp"
#include "formats/editing/world_copy.hpp"
#include "tools/output_files.hpp"

namespace mudlark::app {
namespace {

const circle::Files& first_world() {
  static const circle::Files files{
      {"world.toml",
       "name = \"A New World\"\ndialect = \"tba\"\npreset = \"none\"\n\n[rooms]\nstart = 100\n"},
      {"world/zon/1.zon", "#1\n~\nThe First Zone~\n100 199 30 2 0 0 0 0 -1 -1\nS\n$\n"},
      {"world/wld/1.wld",
       "#100\nThe First Room~\nEvery world starts somewhere, and this one starts here.\n~\n1 0 0 0 "
       "0 0\nS\n$~\n"}};
  return files;
}

/// For the history, and the builder's character. It is outside the world, which may be in git.
std::string state_folder_for(const std::filesystem::path& root) {
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  // NOLINTEND(concurrency-mt-unsafe)
  if (!state && !home)
    throw Failure("there is no home folder to keep the history in: name a folder with --data");
  return fmt::format("{}/mudlark/studio/{}-{:08x}",
                     state ? std::string(state) : std::string(home) + "/.local/state",
                     root.filename().native(), checksum_of(root.native()));
}

}  // namespace

tools::ExitStatus run_lone_studio(const tools::WorldSource& world,
                                  const LoneStudioOptions& options) {
  if (!std::filesystem::exists(world.path) || std::filesystem::is_empty(world.path))
    tools::fill_folder(world.path, first_world());
  const std::string data =
      options.data ? *options.data
                   : state_folder_for(std::filesystem::canonical(editing::root_of(world.path)));
  return serve(world, {.data = data,
                       .web_port = options.port,
                       .log_level = Log::Level::warning,
                       .is_private_studio = true});
}

}  // namespace mudlark::app
