#include "dungeon/modes/background_key.hpp"

#include <exception>

#include "dungeon/input/keys.hpp"

namespace mudlark::dungeon {
namespace {

struct KeyJob {
  void work() {
    try {
      after = *before;
      // These belong to the game's thread, and no long key shows them.
      after->news = nullptr;
      after->lore = nullptr;
      press(*after, key);
    } catch (const std::exception&) {
      fault = std::current_exception();
    }
  }

  std::shared_ptr<const Run> before;
  std::string key;
  std::optional<Run> after;
  std::exception_ptr fault;
};

}  // namespace

BackgroundKey::BackgroundKey(ActiveRun& active, std::function<void()> then)
    : recipient_(std::make_shared<Recipient>(Recipient{active, std::move(then)})) {}

bool BackgroundKey::try_press(std::string_view key) {
  const Run& run = recipient_->active.run();
  MainMenu& menu = recipient_->active.players_menu;
  if (!menu.shared.worker || !may_take_many_turns(run, key)) return false;

  const auto job = std::make_shared<KeyJob>(KeyJob{menu.shared.back_up(run), std::string(key)});
  const auto finish = [job, waiting = std::weak_ptr(recipient_)] {
    const auto recipient = waiting.lock();
    if (!recipient) return;
    if (job->fault) std::rethrow_exception(job->fault);
    recipient->active.take_outcome(job->key, job->before, std::move(*job->after));
    recipient->then();
  };
  // Only `finish` owns the job, so that the backup is let go of on the game's thread.
  menu.shared.worker->run([&own = *job] { own.work(); },
                          [resume = menu.session.suspend(), finish] { resume(finish); });
  return true;
}

}  // namespace mudlark::dungeon
