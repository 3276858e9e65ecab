#include "dungeon/modes/shared_state.hpp"

namespace mudlark::dungeon {

SharedState::SharedState(Hub& its_hub, Host& its_host, const Game& its_game, const Data& its_data,
                         std::uint64_t seed)
    : hub(its_hub),
      host(its_host),
      game(its_game),
      data(its_data),
      history(hub.ledger, hub.undo),
      active_runs(hub.undo),
      lost_link(hub.undo),
      dice_(seed) {}

std::uint64_t SharedState::next_seed() {
  constexpr int half_bits = 30;
  hub.undo.remember(dice_);
  const auto half = [&] {
    return static_cast<std::uint64_t>(dice_.between(0, (1 << half_bits) - 1));
  };
  const std::uint64_t high = half();
  return high << half_bits | half();
}

bool SharedState::would_spoil(std::optional<int> daily, const std::string& account) const {
  return daily == today() && (!history.has_tried(*daily, account) ||
                              stored_snapshot(hub.ledger, slot_of(account, RunKind::daily)));
}

std::shared_ptr<const Run> SharedState::back_up(const Run& run) {
  if (backup_.use_count() == 1) {
    *backup_ = run;
  } else {
    backup_ = std::make_shared<Run>(run);
  }
  return backup_;
}

}  // namespace mudlark::dungeon
