#include "support/game.hpp"

#include "realm/actions/naming.hpp"
#include "realm/life/arrival.hpp"

namespace mudlark::test {

std::unique_ptr<realm::Setting> load_setting(const std::string& world) {
  Diagnostics diagnostics;
  auto setting = realm::Setting::load(world, {}, project("content"), diagnostics);
  for (const Diagnostic& found : diagnostics.sorted()) {
    if (found.code.severity == Severity::error) throw std::runtime_error(headline(found));
  }
  return setting;
}

Game::Game(std::string world, std::uint64_t seed) : world_(std::move(world)), seed_(seed) {
  start(tools::Stage::opening_time);
}

void Game::start(Instant now) {
  stage_.reset();
  seen_.clear();
  stage_ = std::make_unique<tools::Stage>(
      load_setting(world_), storage, seed_,
      [this](const std::string& name, const std::string& text) { seen_[name] += text; }, now);
}

void Game::crash(Duration down, const std::string& world) {
  if (!world.empty()) world_ = world;
  start(realm().now() + down);
}

std::string Game::join(const std::string& name, const tools::Stage::Part& part) {
  stage_->join(name, part);
  return seen(name);
}

std::string Game::type(const std::string& name, std::string_view line) {
  seen(name);
  stage_->type(name, line);
  return seen(name);
}

std::string Game::wait(const std::string& name, Duration length) {
  stage_->wait(length);
  return seen(name);
}

realm::Character& Game::player(const std::string& name) {
  realm::Character* found = realm::player_named(realm(), name);
  if (!found) throw std::runtime_error(name + " is not in the world");
  return *found;
}

}  // namespace mudlark::test
