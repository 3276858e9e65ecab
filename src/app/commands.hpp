#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/log.hpp"
#include "tools/import/import.hpp"
#include "tools/report.hpp"

// The subcommands that are more than one call to a tool. They throw Failure.
namespace mudlark::app {

struct ServeOptions {
  std::string config;
  // Each of these overrides the config file.
  std::optional<std::string> world;
  std::optional<std::string> data;
  std::optional<std::string> bind;
  std::optional<int> port;
  std::optional<int> web_port;
  std::optional<std::uint64_t> seed;
  std::optional<Log::Level> log_level;
  bool only_check = false;
};
tools::Status serve(tools::WorldChoice world, const ServeOptions& options);

/// With no script, it reads standard input.
tools::Status play(const tools::WorldChoice& world, const std::string& script, std::uint64_t seed);

tools::Status grant(const std::string& data, const std::string& name);
/// Reads the new password from standard input.
tools::Status set_password(const std::string& data, const std::string& name);

tools::Status back_up(const std::string& data, const std::string& to);
tools::Status restore(const std::string& data, const std::string& backup);

struct ImportRequest {
  std::vector<std::string> paths;  ///< One `lib` folder, or gladiators' files.
  std::string account;             ///< Whose the gladiators are.
  std::string world;               ///< If it is not in the `lib` folder.
  circle::Reading reading;
  tools::ImportOptions options;
};
tools::Status import_from(const std::string& data, const ImportRequest& request);

/// A file that will not do is reported and passed over. `account` may be empty.
tools::Status import_gladiators(const std::string& data, const std::vector<std::string>& paths,
                                const std::string& account);

}  // namespace mudlark::app
