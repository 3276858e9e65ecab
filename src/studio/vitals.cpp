#include "studio/vitals.hpp"

namespace mudlark::studio {
namespace {

document::value mean_millis(double seconds, std::int64_t count) {
  return count == 0 ? document::value()
                    : document::value(1000 * seconds / static_cast<double>(count));
}

}  // namespace

Vitals::Vitals(const lobby::Lobby& lobby, const std::function<Totals()>& totals) {
  lobby.hub.timers.every(interval, [this, &lobby, totals] {
    const Totals before = std::exchange(last_, totals());
    int players = 0;
    for (const auto& [game, count] : lobby.player_counts()) players += count;
    if (samples_.size() == max_samples) samples_.erase(samples_.begin());
    samples_.emplace_back(document::object{
        {"when", to_millis(lobby.hub.timers.now())},
        {"players", players},
        {"commands", last_.replies - before.replies},
        {"reply_ms",
         mean_millis(last_.reply_seconds - before.reply_seconds, last_.replies - before.replies)},
        {"commits", last_.commits - before.commits},
        {"commit_ms",
         mean_millis(last_.commit_seconds - before.commit_seconds, last_.commits - before.commits)},
        {"script_errors", last_.script_errors - before.script_errors}});
  });
}

}  // namespace mudlark::studio
