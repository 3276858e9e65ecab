#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "support/paths.hpp"
#include "support/program.hpp"

// A fixture that runs the built server with some settings.
namespace mudlark::test {

class ServerFixture : public testing::Test {
 protected:
  /// In place of any server that is running.
  LiveServer& serve(std::string_view settings = "", Arguments more = {}) {
    server.reset();
    home.write("server.toml", settings);
    more.insert(more.end(), {"--config", home / "server.toml"});
    return server.emplace(data, more, server_program);
  }

  TempFolder home;
  std::string data = home / "data";
  std::string server_program = mudlark_program();
  std::optional<LiveServer> server;
};

}  // namespace mudlark::test
