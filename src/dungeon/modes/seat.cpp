#include "dungeon/modes/seat.hpp"

#include "dungeon/keys/controls.hpp"
#include "dungeon/keys/owed.hpp"
#include "dungeon/rules/ending.hpp"

namespace mudlark::dungeon {
namespace {

/// A journal cannot be ended by a snapshot while a dialogue is open, so one is closed after this
/// many.
constexpr int most_keys_in_dialogue = 2000;

Run resume_or_begin(Dungeon& dungeon, const Save& save, const std::string& account) {
  if (std::optional<Run> saved = save.load(dungeon.data)) return std::move(*saved);
  Run run(dungeon.data, account, dungeon.next_seed());
  begin(run);
  return run;
}

}  // namespace

Seat::Seat(Dungeon& dungeon, const Identity& who)
    : dungeon_(dungeon),
      save_(dungeon.hub, who.name),
      run_(resume_or_begin(dungeon, save_, who.name)) {
  run_.is_staff = who.staff;
  run_.news = &dungeon.annals.news();
  if (run_.stage == Run::Stage::play) {
    run_.fresh_messages = 0;
    run_.say("You are back, {}.", whereabouts(run_));
    save_.take_snapshot(run_);
    settle_owed(run_);
  }
  dungeon.seats[who.name] = this;
}

void Seat::press(std::string_view key) {
  if (run_.is_over()) return;
  const bool was_in_play = run_.stage == Run::Stage::play;
  const int wizardry = run_.wizardry;
  dungeon::press(run_, key);
  pass_on_reports();
  keys_in_dialogue_ = run_.scenes.empty() ? 0 : keys_in_dialogue_ + 1;
  if (run_.is_over()) {
    // These hold back the turn's output, so the death is stored before anyone sees it.
    save_.bury();
    place_ = dungeon_.annals.add_score(run_);
  } else if (run_.stage == Run::Stage::play) {
    if (keys_in_dialogue_ > most_keys_in_dialogue) run_.scenes.clear();
    const bool is_marked = run_.wizardry != wizardry && run_.scenes.empty();
    was_in_play && !is_marked ? save_.record(run_, key)
                              : save_.take_snapshot(run_, Ledger::Urgency::told);
  }
  for (Watcher* watcher : watchers) watcher->see_move();
}

void Seat::pass_on_reports() {
  for (Report& report : std::exchange(run_.reports, {})) {
    if (report.kind == Report::Kind::deed) {
      dungeon_.annals.add_story(std::move(report.text));
    } else {
      const int times = dungeon_.annals.count_help(run_.player, Annals::Help::wizardry);
      dungeon_.hub.log.info("{} used the dungeon's wizard mode ({} in all): {}", run_.player, times,
                            report.text);
    }
  }
}

Text Seat::rise() {
  if (run_.stage == Run::Stage::play) save_.take_snapshot(run_, Ledger::Urgency::told);
  const std::string news =
      run_.is_over() ? fmt::format("{}: {}, {}.", run_.hero.title(), run_.fate, whereabouts(run_))
                     : run_.player + " has stopped playing.";
  for (Watcher* watcher : std::exchange(watchers, {}))
    watcher->see_end(Text().line(style::notice, news));
  dungeon_.seats.erase(run_.player);

  Text text;
  if (run_.stage == Run::Stage::play)
    text.line(style::good, fmt::format("{} is saved, {}.", run_.hero.title(), whereabouts(run_)));
  if (place_)
    text.line(style::notice,
              fmt::format("{} is number {} on the list of scores.", run_.hero.title(), *place_));
  return text;
}

}  // namespace mudlark::dungeon
