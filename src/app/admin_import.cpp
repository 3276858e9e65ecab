#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "app/admin.hpp"
#include "app/output.hpp"
#include "app/world_guard.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

namespace fs = std::filesystem;

/// A line for each tenth, but for a small game only the last.
players::Progress progress(std::string_view verb) {
  return [verb](std::size_t done, std::size_t total) {
    if (done == total || done % std::max<std::size_t>(total / 10, 100) == 0) {
      print_error(fmt::format("{} {} of {}", verb, with_commas(static_cast<std::int64_t>(done)),
                              counted(static_cast<std::int64_t>(total), "player")));
    }
  };
}

/// Empty if there is no world.
std::string world_path_for(const ImportRequest& request, const std::string& lib) {
  if (!request.world.empty()) return request.world;
  if (fs::is_directory(fs::path(lib) / "world")) return lib;
  print_error(lib +
              " has no world, and --world names none. Items will be matched to the world when "
              "their owners enter it.");
  return {};
}

tools::ExitStatus import_mud(const std::string& data, const ImportRequest& request) {
  if (request.paths.size() > 1 || !request.account.empty())
    throw Failure("a lib folder is imported by itself, and --to is only for gladiators");
  const std::string& lib = request.paths.front();
  const std::string world_path = world_path_for(request, lib);
  const auto world = world_path.empty() ? std::make_unique<circle::Lib>()
                                        : load_world_as_served(world_path, request.read_options);
  const std::string encoding =
      world->settings.options_for("", request.read_options).encoding.value();
  const players::PlayerData old = players::read_player_data(lib, encoding, progress("Read"));

  std::unique_ptr<Storage> storage;
  if (request.options.dry_run) {
    storage = std::make_unique<store::ReadOnlyDatabase>(data);
  } else {
    storage = std::make_unique<store::Database>(data);
  }
  tools::ImportOptions options = request.options;
  if (world->rooms.size() > 0) {
    ManualWorker idle;
    require_own_world(Ledger(*storage, idle), data, *world, world_path);
    options.world_path = world_path;
  }
  const tools::Report report = tools::import_players(
      old, *world, *storage, options, progress("Converted"), progress("Hashed the passwords of"));
  print(report.text);
  return report.status;
}

}  // namespace

tools::ExitStatus import_from(const std::string& data, const ImportRequest& request) {
  if (std::ranges::any_of(request.paths, players::is_lib)) return import_mud(data, request);
  if (request.options.dry_run)
    throw Failure(request.paths.front() + " is not a lib folder, which --dry-run needs");
  return import_gladiators(data, request.paths, request.account);
}

}  // namespace mudlark::app
