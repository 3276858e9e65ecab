#include "support/test_realm.hpp"

#include "realm/actions/naming.hpp"
#include "realm/login/logins.hpp"

namespace mudlark::test {

std::unique_ptr<realm::LoadedWorld> load_world(const std::string& world,
                                               const circle::ReadOptions& read_options) {
  Diagnostics diagnostics;
  auto loaded = realm::LoadedWorld::load(world, read_options, project("content"), diagnostics);
  for (const Diagnostic& found : diagnostics.sorted()) {
    if (found.code.severity == Severity::error) throw std::runtime_error(format_diagnostic(found));
  }
  return loaded;
}

std::string stock_class(std::size_t number) {
  return circle::stock_ruleset()->classes.at(number % 4).id;
}

TestRealm::TestRealm(std::string world, std::uint64_t seed, EditHome edits)
    : world_(std::move(world)), seed_(seed), edits_(edits) {
  start(tools::Sandbox::start_time);
}

void TestRealm::start(Instant now) {
  sandbox_.reset();
  seen_.clear();
  sandbox_ = std::make_unique<tools::Sandbox>(
      load_world(world_), storage, seed_,
      [this](const std::string& name, const std::string& text) { seen_[name] += text; }, now,
      edits_);
}

void TestRealm::crash(Duration down, const std::string& world) {
  if (!world.empty()) world_ = world;
  start(realm().world().now() + down);
}

std::string TestRealm::join(const std::string& name, const tools::Sandbox::CharacterOptions& part) {
  sandbox_->join(name, part);
  return seen(name);
}

std::string TestRealm::type(const std::string& name, std::string_view line) {
  seen(name);
  sandbox_->type(name, line);
  return seen(name);
}

std::string TestRealm::type_all(const std::string& name, const std::vector<std::string>& lines) {
  std::string shown;
  for (const std::string& line : lines) shown += type(name, line);
  return shown;
}

std::string TestRealm::wait(const std::string& name, Duration length) {
  sandbox_->wait(length);
  return seen(name);
}

const realm::Character& TestRealm::player(const std::string& name) {
  const realm::Character* found = realm().world().player_named(name);
  if (!found) throw std::runtime_error(name + " is not in the world");
  return *found;
}

}  // namespace mudlark::test
