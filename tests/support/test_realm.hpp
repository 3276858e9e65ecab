#pragma once

#include <map>
#include <memory>
#include <string>

#include "support/paths.hpp"
#include "tools/sandbox.hpp"

// A fixture for testing the realm, crashes included.
namespace mudlark::test {

std::unique_ptr<realm::LoadedWorld> load_world(const std::string& world,
                                               const circle::ReadOptions& read_options = {});

/// The id of one of the four, taking them in turn.
std::string stock_class(std::size_t number);

/// A sandbox that remembers what each character was shown, and that can crash.
class TestRealm {
 public:
  using EditHome = tools::Sandbox::EditHome;

  explicit TestRealm(std::string world, std::uint64_t seed = 1, EditHome edits = EditHome::scratch);

  /// Each of these returns what `name` was shown meanwhile.
  std::string join(const std::string& name, const tools::Sandbox::CharacterOptions& part = {});
  std::string type(const std::string& name, std::string_view line);
  std::string type_all(const std::string& name, const std::vector<std::string>& lines);
  std::string wait(const std::string& name, Duration length);
  /// What `name` has been shown since it was last returned.
  std::string seen(const std::string& name) { return std::exchange(seen_[name], {}); }

  /// Loses all but what was committed, and starts again, perhaps on another world.
  void crash(Duration down = 1min, const std::string& world = "");

  tools::Sandbox& sandbox() { return *sandbox_; }
  realm::Realm& realm() { return sandbox_->realm(); }
  const realm::Character& player(const std::string& name);

  MemoryStorage storage;

 private:
  void start(Instant now);

  std::string world_;
  std::uint64_t seed_;
  EditHome edits_;
  std::map<std::string, std::string> seen_;
  std::unique_ptr<tools::Sandbox> sandbox_;
};

}  // namespace mudlark::test
