// Times the same commands in C++ and in Lua.
// Usage: lua_command CONTENT FOLDER    FOLDER must not exist. It is made, and removed again.

#include <algorithm>
#include <chrono>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/file_descriptor.hpp"
#include "tools/sandbox.hpp"

namespace mudlark {
namespace {

constexpr std::string_view script = R"(
  mud.command({ name = "lua_whoami", run = function(actor)
    actor:send("You are " .. actor.name .. ".")
  end })
  mud.command({ name = "lua_emote", speaks = true, run = function(actor, words)
    actor:act({ text = words, to_actor = "$n $T", to_room = "$n $T" })
  end })
)";

/// For one turn, in microseconds: the median of batches.
double time_of(tools::Sandbox& sandbox, const std::string& line) {
  constexpr int batch = 200;
  std::array<double, 101> times{};
  for (double& time : times) {
    const auto began = std::chrono::steady_clock::now();
    for (int done = 0; done < batch; ++done) sandbox.type("Ada", line);
    time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
               .count() /
           batch;
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void compare_commands(const std::string& content, const std::string& folder) {
  std::filesystem::copy(content + "/starter", folder, std::filesystem::copy_options::recursive);
  write_bytes(folder + "/lua/bench.lua", script);
  Diagnostics diagnostics;
  MemoryStorage storage;
  std::string last;
  tools::Sandbox sandbox(realm::LoadedWorld::load(folder, {}, content, diagnostics), storage, 1,
                         [&](const std::string& name, const std::string& text) {
                           if (name == "Ada") last = text;
                         });
  for (const char* name : {"Ada", "Bea", "Cat", "Dot"}) sandbox.join(name, {});
  fmt::print("{:<16}{:>10}{:>10}{:>8}\n", "Command", "C++, us", "Lua, us", "Ratio");
  for (const std::string line : {"whoami", "emote waves."}) {
    const double native = time_of(sandbox, line);
    const std::string shown = last;
    const double scripted = time_of(sandbox, "lua_" + line);
    if (last != shown) throw Failure(fmt::format("they differ: {} and {}", shown, last));
    fmt::print("{:<16}{:>10.2f}{:>10.2f}{:>8.2f}\n", line, native, scripted, scripted / native);
  }
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  if (argc != 3 || !std::filesystem::create_directory(argv[2]))
    throw mudlark::Failure("usage: lua_command CONTENT FOLDER, where FOLDER does not exist\n");
  mudlark::compare_commands(argv[1], argv[2]);
  std::filesystem::remove_all(argv[2]);
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
