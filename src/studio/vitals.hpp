#pragma once

#include <functional>

#include "lobby/lobby.hpp"

// How the server has fared lately, for the studio's charts.
namespace mudlark::studio {

/// Since the server started.
struct Totals {
  std::int64_t replies = 0;
  double reply_seconds = 0;
  std::int64_t commits = 0;
  double commit_seconds = 0;
  std::int64_t script_errors = 0;
};

class Vitals {
 public:
  static constexpr Duration interval = 5s;
  static constexpr std::size_t max_samples = 120;

  Vitals(const lobby::Lobby& lobby, const std::function<Totals()>& totals);
  Vitals(const Vitals&) = delete;
  Vitals& operator=(const Vitals&) = delete;

  /// Oldest first.
  const document::array& samples() const { return samples_; }

 private:
  Totals last_;
  document::array samples_;
};

}  // namespace mudlark::studio
