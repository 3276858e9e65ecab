#include "app/world_guard.hpp"

#include <fmt/core.h>

#include "app/output.hpp"
#include "base/failure.hpp"
#include "realm/loading/loaded_world.hpp"
#include "realm/loading/world_identity.hpp"

namespace mudlark::app {

std::unique_ptr<circle::Lib> load_world_as_served(const std::string& path,
                                                  const circle::ReadOptions& read_options) {
  Diagnostics diagnostics;
  const auto loaded = realm::LoadedWorld::load(path, read_options, {}, diagnostics);
  print_load_summary(diagnostics, path);
  return std::move(loaded->lib);
}

void require_own_world(const Ledger& ledger, const std::string& data, const circle::Lib& world,
                       const std::string& path) {
  const auto mismatch = realm::world_mismatch(ledger, world, path);
  if (!mismatch) return;
  throw Failure(fmt::format(
      "{}. Name their world with --world, or another data folder with --data. If they are to move "
      "to this world, run: mudlark admin set-world {} --data {}",
      *mismatch, path, data));
}

}  // namespace mudlark::app
