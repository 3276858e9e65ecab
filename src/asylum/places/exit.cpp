#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

// The door with the code. Below the top level it opens on somewhere else in the building.
namespace mudlark::asylum {
namespace {

constexpr int cupboard_prize = 3;

void study_map(Visit& visit) {
  const std::size_t which = visit.dice.index(code_switches);
  std::string hint(code_switches, '?');
  hint[which] = visit.me.code[which];
  visit.me.saw_map = true;
  visit.screen.tell(
      "The fire map says YOU ARE HERE, and underneath, smaller, AND HERE YOU STAY. "
      "A porter has pencilled the code in the margin, and most of it has rubbed off: `%{}",
      hint);
}

bool guess_code(Visit& visit) {
  visit.screen.tell(
      "There are four switches, each `%0`7 or `%1`7. You get {} tries. "
      "For ease of use, the lock tells you how close you are.",
      code_tries);
  for (int tried = 0; tried < code_tries;) {
    visit.screen.gap();
    const std::string guess = visit.screen.ask("The code, such as 0110:");
    if (guess.empty()) return false;
    if (!is_code(guess)) {
      visit.screen.say("Four digits, each 0 or 1. It is a very cheap lock.");
      continue;
    }
    ++tried;
    visit.me.tried_escape = true;
    if (guess == visit.me.code) return true;
    visit.screen.say("`@Bzzt. `%{}`7 of the 4 are right.", switches_right(guess, visit.me.code));
  }
  visit.screen.tell("The lock goes on its break. It will have the same code tomorrow.");
  return false;
}

void escape(Visit& visit) {
  Player& me = visit.me;
  const bool wins = me.escapes + 1 == escapes_to_win;
  add(me.escapes, 1);
  end_story(visit);
  start_over(me, visit.dice);
  visit.report(wins ? "`0has escaped for the fifth time, and has WON. `7A wing is being named."
                    : "`0has ESCAPED! `7Management says that this was always the plan.");
  visit.is_leaving = true;
  show_place(visit, "outside", "Outside");
  for (const std::string& paragraph : visit.content.escape) visit.screen.tell("{}", paragraph);
  if (wins) {
    visit.screen.tell("`0That makes five, and you have won. `7They have kept your room as it was.");
  } else {
    visit.screen.tell("`0Escapes so far: {}. `7It takes {} to win. You start again at level 1.",
                      me.escapes, escapes_to_win);
  }
  visit.screen.pause();
}

void try_exit(Visit& visit) {
  Player& me = visit.me;
  if (!guess_code(visit)) return;
  add(me.codes_guessed, 1);
  me.code = new_code(visit.dice);
  visit.screen.tell("`0Click. `7The door swings open.");
  if (level_of(me) < top_level) {
    const Content::Activity& cupboard = visit.dice.pick(visit.content.cupboards);
    visit.screen.tell("{}", cupboard.success);
    return visit.award(cupboard.prize, cupboard_prize);
  }
  begin_fight(visit, Bout::Kind::director, visit.level_text().examiner, examiner_of(top_level));
  finish_escape(visit);
}

constexpr auto exit_choices = std::to_array<MenuOption>({
    {.key = 'M', .label = "Study the map", .run = study_map, .once_a_day = &Player::saw_map},
    {.key = 'T', .label = "Try the code", .run = try_exit, .once_a_day = &Player::tried_escape},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void finish_escape(Visit& visit) {
  const FightResult result = fight(visit);
  if (result == FightResult::won) escape(visit);
  if (result == FightResult::lost) visit.die("got as far as the doormat, and met the Director.");
}

void enter_exit_hall(Visit& visit) {
  if (!is_code(visit.me.code)) visit.me.code = new_code(visit.dice);
  run_menu(visit, {"exit", "The Exit", exit_choices});
}

}  // namespace mudlark::asylum
