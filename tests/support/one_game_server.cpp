#include "support/one_game_server.hpp"

#include <gtest/gtest.h>

namespace mudlark::test {

OneGameServer::Server::Server(Storage& storage, const Log& log, Instant start)
    : hub(start, {.commands_per_second = 1'000'000, .command_burst = 1'000'000, .gather = 0ms},
          storage, worker, log),
      lobby(hub, worker),
      context{hub, [this](Session& session) { admit(session, logging_in); }} {}

void OneGameServer::Server::admit(Session& session, const std::string& name) {
  if (!lobby.accounts.name_of(name))
    lobby.accounts.save({name, "", name == "Root" ? StaffRole::owner : StaffRole::none});
  lobby.log_in(session, {name});
}

OneGameServer::OneGameServer(Opener open, std::uint64_t seed)
    : open_(std::move(open)), seed_(seed), log_([this](Log::Level level, std::string_view entry) {
        const bool is_expected = expects_faults && entry.ends_with("undone: std::bad_alloc");
        EXPECT_TRUE(level != Log::Level::error || is_expected) << entry;
        logged.emplace_back(entry);
      }) {
  start(Instant(24h * 20'000));
}

void OneGameServer::start(Instant now) {
  server_ = std::make_unique<Server>(storage, log_, now);
  open_(server_->lobby, seed_++);
}

void OneGameServer::crash(Duration down) {
  const Instant now = hub().timers.now() + down;
  server_.reset();
  stalled = false;
  start(now);
}

Id<Session> OneGameServer::connect(Client& client, const std::string& account) {
  return hub().connect(client, [&](Session& session) { server_->admit(session, account); });
}

void OneGameServer::settle() {
  if (!stalled) server_->worker.finish();
}

FakeConnection& OneGameServer::caller(const std::string& account) {
  if (server_->callers.contains(account) && server_->callers.at(account).closed) hang_up(account);
  const auto [entry, is_new] = server_->callers.try_emplace(
      account, server_->context, addresses.contains(account) ? addresses.at(account) : "192.0.2.1");
  if (is_new) {
    server_->logging_in = account;
    entry->second.terminal.start();
    settle();
  }
  return entry->second;
}

std::string OneGameServer::seen(const std::string& account) {
  return server_->callers.at(account).take();
}

std::string OneGameServer::type(const std::string& account, std::string_view lines) {
  caller(account).take();
  caller(account).terminal.receive(std::string(lines) + "\n");
  settle();
  return seen(account);
}

std::string OneGameServer::wait(const std::string& account, Duration length) {
  hub().advance(hub().timers.now() + length);
  settle();
  return account.empty() ? "" : seen(account);
}

void OneGameServer::hang_up(const std::string& account) {
  server_->callers.at(account).terminal.hang_up();
  server_->callers.erase(account);
  settle();
}

}  // namespace mudlark::test
