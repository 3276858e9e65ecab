#include "app/monitor.hpp"

namespace mudlark::app {
namespace {

/// The health check fails if a commit has taken longer than this.
constexpr Duration longest_commit = 5s;

}  // namespace

Worker& Monitor::timing_commits(Worker& worker) {
  commits_.worker = &worker;
  return commits_;
}

void Monitor::Commits::run(std::function<void()> job, std::function<void()> then) {
  started = Clock::now();
  worker->run(std::move(job), [this, then = std::move(then)] {
    times.observe(Clock::now() - *std::exchange(started, std::nullopt));
    then();
  });
}

net::web::TextRoutes Monitor::pages(const net::Server& server, Hub& hub,
                                    const lobby::Lobby& lobby) {
  // While a timer runs, the hub's clock stands at the moment that it was due.
  hub.timers.every(100ms, [&, this] { timer_lag_.observe(server.now() - hub.timers.now()); });
  return {{"healthz", [&, this] { return health(hub); }},
          {"metrics", [&, this] { return net::web::TextResponse{200, metrics(server, lobby)}; }}};
}

net::web::TextResponse Monitor::health(const Hub& hub) const {
  if (hub.is_stopping()) return {503, "stopping\n"};
  if (commits_.started && Clock::now() - *commits_.started > longest_commit)
    return {503, "a commit is overdue\n"};
  return {200, "ok\n"};
}

std::string Monitor::metrics(const net::Server& server, const lobby::Lobby& lobby) const {
  std::vector<net::MetricsPage::Sample> players;
  for (const auto& [game, count] : lobby.player_counts())
    players.push_back({count, fmt::format("game=\"{}\"", game)});
  std::vector<net::MetricsPage::Sample> entries;
  entries.reserve(log_entries_.size());
  for (std::size_t level = 0; level < log_entries_.size(); ++level)
    entries.push_back(
        {log_entries_.at(level), fmt::format("level=\"{}\"", log_level_names.at(level))});

  net::MetricsPage page;
  page.gauge("mudlark_players", "Players who are logged in.", players);
  page.gauge("mudlark_connections", "Open connections, of every kind.", {{server.connections()}});
  page.histogram("mudlark_command_seconds", "From a player's line to their next output.", replies_);
  page.histogram("mudlark_commit_seconds", "Storing one batch of changes.", commits_.times);
  page.histogram("mudlark_timer_lag_seconds", "How late a timer runs.", timer_lag_);
  page.counter("mudlark_script_errors_total", "Mistakes that scripts made as they ran.",
               {{script_errors()}});
  page.counter("mudlark_backup_failures_total", "Backups that failed.", {{backups->failures()}});
  page.gauge("mudlark_backup_last_success_timestamp_seconds",
             "When the last good backup was taken, or 0.",
             {{to_millis(backups->last_success().value_or(Instant())) / 1000}});
  page.counter("mudlark_log_entries_total", "Log entries, written or not.", entries);
  return std::move(page.text);
}

}  // namespace mudlark::app
