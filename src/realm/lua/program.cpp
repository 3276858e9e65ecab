#include "realm/lua/program.hpp"

#include <filesystem>

#include "formats/circle/codes.hpp"
#include "formats/text_file.hpp"
#include "realm/lua/api.hpp"
#include "realm/lua/c_api.hpp"

namespace mudlark::realm::lua {
namespace {

constexpr int steps_to_load = 1'000'000;
constexpr int max_lua_file_bytes = 1024 * 1024;

std::vector<std::string> lua_files_in(std::span<const std::string> folders) {
  std::vector<std::string> all;
  for (const std::string& folder : folders) {
    const std::size_t before = all.size();
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
      const std::string name = lowered(entry.path().filename().native());
      // Editors keep hidden copies, and the type definitions may lie here for their sake.
      if (name.ends_with(".lua") && !name.starts_with('.') && !name.ends_with(".d.lua"))
        all.push_back(entry.path());
    }
    std::ranges::sort(std::span(all).subspan(before), CaseBlindLess());
  }
  return all;
}

/// Lua shows a character that it cannot read as the number of its first byte.
std::string with_cause(const std::string& message) {
  if (message.find("near '<\\") == std::string::npos) return message;
  return message +
         ", which Lua allows only in strings and comments: look for a no-break space or a curly "
         "quote";
}

struct LuaBehaviour : Behaviour {};

}  // namespace

std::shared_ptr<Program> Program::load(std::span<const std::string> folders, const Lib& lib,
                                       Diagnostics& diagnostics) {
  const std::vector<std::string> files = lua_files_in(folders);
  if (files.empty()) return nullptr;
  auto program = std::make_shared<Program>();
  program->lib = &lib;
  Vm& vm = *program->vm;
  vm.spend = [left = std::int64_t{steps_to_load}](int steps) mutable {
    return (left -= steps) >= 0;
  };
  if (const auto error = vm.protect([&](lua_State* state) {
        open_library(state);
        open_api(state, *program);
      }))
    throw std::runtime_error(error->message);

  for (const std::string& file : files) {
    const auto text = formats::read_utf8_text(file, diagnostics, max_lua_file_bytes);
    if (!text) continue;
    const auto error = vm.protect([&](lua_State* state) {
      vm.load(file, *text);
      lua_call(state, 0, 0);
    });
    if (error)
      diagnostics.report(codes::bad_lua, {error->file.empty() ? file : error->file, error->line},
                         with_cause(error->message));
  }
  return program;
}

std::vector<BehaviourKind> Program::behaviour_kinds() const {
  using enum BehaviourOwner;
  std::vector<BehaviourKind> kinds;
  kinds.reserve(behaviours.size());
  for (const auto& [name, handlers] : behaviours)
    kinds.push_back(
        {.name = name, .owners = {mob, object, room}, .make = make_service<LuaBehaviour>});
  return kinds;
}

}  // namespace mudlark::realm::lua
