#include "arena/pits.hpp"

#include <gtest/gtest.h>

#include "base/strings.hpp"

namespace mudlark::test {

Pits::Server::Server(Storage& storage, Instant start, const arena::Options& options,
                     std::uint64_t seed)
    : log([](Log::Level level, std::string_view entry) {
        EXPECT_NE(level, Log::Level::error) << entry;
      }),
      hub(start, {.commands_per_second = 1'000'000, .command_burst = 1'000'000, .gather = 0ms},
          storage, worker, log),
      lobby(hub, worker),
      arena(hub, lobby, options, seed),
      reception{hub, [this](Session& session) {
                  const lobby::Account account{logging_in, "", logging_in == "Root"};
                  lobby.accounts.save(account);
                  lobby.admit(session, account);
                }} {
  lobby.open(arena);
}

Pits::Pits(arena::Options options, std::uint64_t seed)
    : options_(std::move(options)),
      seed_(seed),
      server_(std::make_unique<Server>(storage_, Instant(24h * 20'000), options_, seed_)) {}

void Pits::crash() {
  const Instant now = arena().now();
  server_.reset();
  stalled = false;
  server_ = std::make_unique<Server>(storage_, now, options_, ++seed_);
}

void Pits::settle() {
  if (!stalled) server_->worker.finish();
}

Caller& Pits::caller(const std::string& account) {
  if (server_->callers.contains(account) && server_->callers.at(account).closed) hang_up(account);
  const auto [entry, is_new] =
      server_->callers.try_emplace(account, server_->reception, "192.0.2.1");
  if (is_new) {
    server_->logging_in = account;
    entry->second.terminal.start();
    settle();
  }
  return entry->second;
}

std::string Pits::seen(const std::string& account) { return server_->callers.at(account).take(); }

std::string Pits::type(const std::string& account, std::string_view lines) {
  caller(account).take();
  caller(account).terminal.receive(std::string(lines) + "\n");
  settle();
  return seen(account);
}

std::string Pits::wait(const std::string& account, Duration length) {
  server_->hub.advance(arena().now() + length);
  settle();
  return account.empty() ? "" : seen(account);
}

void Pits::hang_up(const std::string& account) {
  server_->callers.at(account).terminal.hang_up();
  server_->callers.erase(account);
  settle();
}

void Pits::finish_bouts() {
  while (arena().bouts.size() > 0) wait("", 1s);
}

arena::Person& Pits::gladiator(const std::string& account, std::string_view build) {
  std::string lines = fmt::format("create {}\ntrain\n", account);
  for (std::size_t i = 0; i < arena::stat_names.size(); ++i) {
    for (char stat = '1'; stat < build[2 * i]; ++stat)
      lines.append(arena::stat_names.at(i)).append("\n");
  }
  type(account, lines + "leave");
  return *find(account);
}

}  // namespace mudlark::test
