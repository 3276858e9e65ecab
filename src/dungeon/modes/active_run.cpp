#include "dungeon/modes/active_run.hpp"

#include "dungeon/hero/ending.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/input/pending_choices.hpp"
#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {
namespace {

/// A journal cannot be ended by a snapshot while a dialogue is open, so one is closed after this
/// many.
constexpr int max_keys_in_dialogue = 2000;

Run load_or_begin(SharedState& shared, const std::string& account) {
  if (std::optional<Run> saved = load_run(shared.hub, shared.data, account))
    return std::move(*saved);
  Run run(shared.data, account, shared.next_seed());
  begin(run);
  return run;
}

}  // namespace

ActiveRun::ActiveRun(SharedState& shared, const Identity& who)
    : watchers(shared.hub.undo),
      shared_(shared),
      who_(who),
      run_(load_or_begin(shared, who.name)),
      autosave_(shared.hub, run_) {
  run_.is_staff = who.is_staff();
  run_.news = &shared.history.news();
}

void ActiveRun::resume() {
  if (run_.stage != Run::Stage::play) return;
  run_.fresh_messages = 0;
  run_.say("You are back, {}.", describe_location(run_));
  autosave_.take_snapshot();
  ask_pending_choice(run_);
}

void ActiveRun::prepare_undo() {
  UndoLog& undo = shared_.hub.undo;
  if (!undo.is_recording() || !undo.is_first_change(change_stamp_)) return;
  undo.record([this, old = shared_.back_up(run_)] { run_ = *old; });
  undo.remember(keys_in_dialogue_);
  undo.remember(place_);
  change_stamp_ = undo.epoch();
}

void ActiveRun::press(std::string_view key) {
  if (run_.is_over()) return;
  prepare_undo();
  const bool was_in_play = run_.stage == Run::Stage::play;
  const int wizard_uses = run_.wizard_uses;
  if (run_.is_staff != who_.is_staff() && was_in_play && run_.dialogues.empty()) {
    run_.is_staff = who_.is_staff();
    autosave_.take_snapshot();  // Or the journal would replay with the old powers.
  }
  // Others see a hero's name, so the muted get their account's.
  const bool is_naming =
      !was_in_play && !run_.dialogues.empty() && open_dialogue(run_)->kind == Dialogue::Kind::words;
  if (is_naming && who_.standing->is_muted && key != "escape") key = {&answer_key, 1};
  dungeon::press(run_, key);
  pass_on_notices();
  keys_in_dialogue_ = run_.dialogues.empty() ? 0 : keys_in_dialogue_ + 1;

  if (run_.is_over()) {
    // These hold back the turn's output, so the death is stored before anyone sees it.
    autosave_.archive();
    place_ = shared_.history.add_score(run_);
  } else if (run_.stage == Run::Stage::play) {
    if (keys_in_dialogue_ > max_keys_in_dialogue) run_.dialogues.clear();
    const bool used_wizard_mode = run_.wizard_uses != wizard_uses && run_.dialogues.empty();
    was_in_play && !used_wizard_mode ? autosave_.add_key(key)
                                     : autosave_.take_snapshot(Ledger::Urgency::told);
  }
  for (const auto& [account, watcher] : watchers) watcher->see_move();
}

void ActiveRun::pass_on_notices() {
  for (Notice& notice : std::exchange(run_.notices, {})) {
    if (notice.kind == Notice::Kind::news) {
      shared_.history.add_story(std::move(notice.text));
    } else {
      const int times = shared_.history.count_help(run_.player, &StaffHelp::wizard_uses);
      shared_.host.log_staff_action(
          run_.player,
          fmt::format("used the dungeon's wizard mode ({} in all): {}", times, notice.text));
    }
  }
}

Text ActiveRun::stop() {
  shared_.active_runs.erase(run_.player);
  if (run_.stage == Run::Stage::play) autosave_.take_snapshot(Ledger::Urgency::told);
  const std::string news = run_.is_over() ? fmt::format("{}: {}, {}.", run_.hero.title(), run_.fate,
                                                        describe_location(run_))
                                          : run_.player + " has stopped playing.";
  while (!watchers.empty()) {
    const auto [account, watcher] = *watchers.begin();
    watchers.erase(account);
    watcher->see_end(Text().line(style::notice, news));
  }

  Text text;
  if (run_.stage == Run::Stage::play)
    text.line(style::good,
              fmt::format("{} is saved, {}.", run_.hero.title(), describe_location(run_)));
  if (place_)
    text.line(style::notice,
              fmt::format("{} is number {} on the list of scores.", run_.hero.title(), *place_));
  return text;
}

}  // namespace mudlark::dungeon
