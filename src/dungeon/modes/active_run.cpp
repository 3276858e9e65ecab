#include "dungeon/modes/active_run.hpp"

#include "dungeon/hero/ending.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/input/pending_choices.hpp"
#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {
namespace {

/// No snapshot is taken while a dialogue is open. Closing it after this many keys bounds the
/// journal.
constexpr int max_keys_in_dialogue = 2000;

Run load_or_begin(SharedState& shared, const std::string& account, RunKind kind) {
  if (std::optional<Run> saved = load_run(shared.hub, shared.data, slot_of(account, kind)))
    return std::move(*saved);
  const std::uint64_t seed = shared.next_seed();
  Run run(shared.data, account,
          kind == RunKind::daily ? shared.history.daily_seed(shared.today(), seed) : seed);
  if (kind == RunKind::daily) run.daily = shared.today();
  begin(run);
  return run;
}

}  // namespace

ActiveRun::ActiveRun(MainMenu& menu, RunKind kind)
    : players_menu(menu),
      watchers(menu.shared.hub.undo),
      shared_(menu.shared),
      who_(menu.who),
      run_(load_or_begin(shared_, who_.name, kind)),
      autosave_(shared_.hub, run_),
      lore_(shared_.hub, run_) {
  run_.is_staff = who_.is_staff();
  link_to_server();
}

void ActiveRun::link_to_server() {
  run_.news = &shared_.history.news();
  run_.lore = &lore_.lore();
}

void ActiveRun::resume() {
  if (run_.stage != Run::Stage::play) return;
  run_.fresh_messages = 0;
  run_.say("You are back, {}.", describe_location(run_));
  if (run_.daily && run_.daily != shared_.today())
    run_.say("This is the daily run of {}. Today's is open to you once it ends.",
             date_of(*run_.daily));
  autosave_.resume();
  ask_pending_choice(run_);
}

void ActiveRun::prepare_undo(std::shared_ptr<const Run> backup) {
  UndoLog& undo = shared_.hub.undo;
  if (!undo.is_recording() || !undo.is_first_change(change_stamp_)) return;
  undo.record([this, old = backup ? std::move(backup) : shared_.back_up(run_)] { run_ = *old; });
  undo.remember(keys_in_dialogue_);
  undo.remember(ending_text_);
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
  const bool used_wizard_mode = run_.wizard_uses != wizard_uses && run_.dialogues.empty();
  follow_key(key, !was_in_play || used_wizard_mode);
  if (!was_in_play && run_.stage == Run::Stage::play && run_.daily)
    shared_.history.note_try(*run_.daily, run_.player);
}

void ActiveRun::take_outcome(std::string_view key, std::shared_ptr<const Run> before, Run after) {
  prepare_undo(std::move(before));
  run_ = std::move(after);
  link_to_server();
  follow_key(key, false);
}

void ActiveRun::follow_key(std::string_view key, bool needs_snapshot) {
  pass_on_notices();
  lore_.update();
  keys_in_dialogue_ = run_.dialogues.empty() ? 0 : keys_in_dialogue_ + 1;

  if (run_.is_over()) {
    record_ending(key);
  } else if (run_.stage == Run::Stage::play) {
    if (keys_in_dialogue_ > max_keys_in_dialogue) run_.dialogues.clear();
    needs_snapshot ? autosave_.add_key_and_snapshot(key) : autosave_.add_key(key);
  }
  for (const auto& [account, watcher] : watchers) watcher->see_move();
}

/// All of this holds back the turn's output, so a death is stored before anyone sees it.
void ActiveRun::record_ending(std::string_view last_key) {
  History& history = shared_.history;
  if (const std::optional<int> place = history.add_score(run_))
    ending_text_.line(style::notice,
                      fmt::format("{} is number {} on the list of scores{}.", run_.hero.title(),
                                  *place, run_.daily ? " for " + date_of(*run_.daily) : ""));
  const int number =
      history.morgue.add(run_, autosave_.archive(last_key), shared_.hub.timers.now());
  const auto offer = [&](std::string_view word) {
    const std::string command = fmt::format("{} {}", word, number);
    ending_text_.add("'").add_link(style::notice, command, {command}).add("'");
  };
  ending_text_.add("Type ");
  offer("morgue");
  ending_text_.add(" to read its file, or ");
  offer("replay");
  ending_text_.line(" to watch it again.");
  if (shared_.write_morgue_file)
    ending_text_.line(shared_.write_morgue_file(number, history.morgue.all().at(number)));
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
  const std::string news = run_.is_over()
                               ? fmt::format("{}: {}.", run_.hero.title(), describe_fate(run_))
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
  return std::move(text.add(ending_text_));
}

}  // namespace mudlark::dungeon
