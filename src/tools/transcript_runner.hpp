#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "tools/sandbox.hpp"

// Runs a script for `mudlark play`.
namespace mudlark::tools {

/// Runs typed lines and /directions in a sandbox, and writes a plain transcript.
class TranscriptRunner {
 public:
  using Write = std::function<void(std::string_view)>;

  TranscriptRunner(std::unique_ptr<realm::LoadedWorld> loaded, std::uint64_t seed,
                   Write transcript);

  /// Returns what was wrong, if the line was an expectation that failed.
  /// Throws Failure if the line cannot be obeyed.
  std::optional<std::string> run_line(std::string_view line);

  Sandbox& sandbox() { return sandbox_; }

 private:
  void show(const std::string& name, const std::string& text);
  void join(std::string_view words);
  void type(std::string_view line);
  std::optional<std::string> test(std::string_view text, bool wanted);

  Write transcript_;
  std::string current_;
  std::map<std::string, std::string> seen_;  ///< By each character, since the last typed line.
  MemoryStorage storage_;
  Sandbox sandbox_;
};

}  // namespace mudlark::tools
