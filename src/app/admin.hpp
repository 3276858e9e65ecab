#pragma once

#include <string>
#include <vector>

#include "tools/import/import.hpp"
#include "tools/report.hpp"

// The `mudlark admin` commands, which change a data folder. All of them throw Failure.
namespace mudlark::app {

/// Throws unless there is such a folder.
void require_folder(const std::string& data);

/// Says that the stored characters belong to this world from now on.
tools::ExitStatus set_world(const std::string& data, const std::string& path,
                            const circle::ReadOptions& read_options);

tools::ExitStatus back_up(const std::string& data, const std::string& to);
tools::ExitStatus restore(const std::string& data, const std::string& backup);

struct ImportRequest {
  std::vector<std::string> paths;  ///< One `lib` folder, or gladiators' files.
  std::string account;             ///< Whose the gladiators are.
  std::string world;               ///< If it is not in the `lib` folder.
  circle::ReadOptions read_options;
  tools::ImportOptions options;
};
tools::ExitStatus import_from(const std::string& data, const ImportRequest& request);

/// A file that will not do is reported and passed over. `account` may be empty.
tools::ExitStatus import_gladiators(const std::string& data, const std::vector<std::string>& paths,
                                    const std::string& account);

}  // namespace mudlark::app
