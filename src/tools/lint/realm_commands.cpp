#include "tools/lint/realm_commands.hpp"

#include "tools/sandbox.hpp"

namespace mudlark::tools::lint {
namespace {

/// Only a running realm has them all, so this starts one of a single room.
void with_bare_realm(const std::function<void(realm::Realm&)>& ask) {
  auto world = std::make_unique<realm::LoadedWorld>();
  world->lib = std::make_unique<circle::Lib>();
  world->lib->rooms.add({.vnum = 0});
  MemoryStorage storage;
  Sandbox sandbox(std::move(world), storage, 0, [](const std::string&, const std::string&) {});
  ask(sandbox.realm());
}

std::vector<std::string> command_names(bool with_staffs) {
  std::vector<std::string> all;
  with_bare_realm([&](realm::Realm& bare) {
    const auto names = bare.interpreter().commands.names(
        [&](const realm::Command& command) { return with_staffs || !command.is_for_staff; });
    all.assign(names.begin(), names.end());
  });
  return all;
}

}  // namespace

std::vector<std::string> mortals_commands() { return command_names(false); }
std::vector<std::string> all_commands() { return command_names(true); }

void check_command_rules(const realm::LoadedWorld& world, Diagnostics& diagnostics) {
  with_bare_realm([&](const realm::Realm& bare) { bare.check_commands(world, diagnostics); });
}

}  // namespace mudlark::tools::lint
