#pragma once

#include "app/backup_schedule.hpp"
#include "app/output.hpp"
#include "base/flags.hpp"
#include "lobby/lobby.hpp"
#include "net/metrics.hpp"
#include "net/server.hpp"
#include "studio/vitals.hpp"

// The server's health check and Prometheus metrics.
namespace mudlark::app {

/// Measures the running server, for /healthz and /metrics. It lives on the game's thread.
class Monitor {
 public:
  void count(Log::Level level) { ++log_entries_.at(ordinal(level)); }
  void time_reply(net::Seconds time) { replies_.observe(time); }
  /// A worker for the ledger, which times each commit and hands it to `worker`.
  Worker& timing_commits(Worker& worker);

  /// Starts watching the timers. The pages use all three for as long as they are served.
  net::web::TextRoutes pages(const net::Server& server, Hub& hub, const lobby::Lobby& lobby);

  studio::Totals totals() const {
    return {replies_.count(), replies_.total_seconds(), commits_.times.count(),
            commits_.times.total_seconds(), script_errors()};
  }

  std::function<std::int64_t()> script_errors = [] { return 0; };
  const BackupSchedule* backups = nullptr;  ///< It must be set before a page is asked for.

 private:
  using Clock = std::chrono::steady_clock;

  /// The ledger has one commit under way at a time.
  struct Commits : Worker {
    void run(std::function<void()> job, std::function<void()> then) override;
    void run_read(std::function<void()> job, std::function<void()> then) override {
      worker->run(std::move(job), std::move(then));
    }

    Worker* worker = nullptr;
    std::optional<Clock::time_point> started;
    net::Histogram times;
  };

  net::web::TextResponse health(const Hub& hub) const;
  std::string metrics(const net::Server& server, const lobby::Lobby& lobby) const;

  Commits commits_;
  net::Histogram replies_;
  net::Histogram timer_lag_;
  std::array<std::int64_t, log_level_names.size()> log_entries_{};
};

}  // namespace mudlark::app
