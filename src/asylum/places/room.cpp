#include "asylum/places/place.hpp"

namespace mudlark::asylum {
namespace {

/// As much of it as is still there, and will fit.
int move_money(int amount, int& from, int& to) {
  const int moved = std::max(std::min({amount, from, lunatix::max_money - to}), 0);
  from -= moved;
  to += moved;
  return moved;
}

void tell_stash(Visit& visit) {
  visit.screen.tell("The mattress holds {}. It gains a tenth every night, and nobody asks how.",
                    bucks(visit.me.stash));
}

void deposit(Visit& visit) {
  const int amount = visit.screen.ask_amount("Stash how much?", std::max(visit.me.money, 0));
  move_money(amount, visit.me.money, visit.me.stash);
  tell_stash(visit);
}

void withdraw(Visit& visit) {
  const int amount = visit.screen.ask_amount("Take how much?", std::max(visit.me.stash, 0));
  move_money(amount, visit.me.stash, visit.me.money);
  tell_stash(visit);
}

void hire_guard(Visit& visit) {
  Player& me = visit.me;
  const Content::Item& applicant = visit.dice.pick(visit.content.guards);
  if (me.guard.empty()) {
    visit.screen.tell("`%{}`7 happens to be passing. {}", applicant.name, applicant.blurb);
    visit.screen.tell(
        "A guard turns away any raider who does not offer more than you did. "
        "A quarter of it is forgotten every night.");
  } else {
    visit.screen.tell("`%{}`7 is loyal up to {}, and is open to becoming more so.", me.guard,
                      bucks(me.guard_pay));
  }
  const int amount = visit.screen.ask_amount("Pay how much?", std::max(me.money, 0));
  if (move_money(amount, me.money, me.guard_pay) == 0)
    return visit.screen.tell("No money changes hands. It feels unnatural.");
  if (me.guard.empty()) me.guard = applicant.name;
  visit.screen.tell("`%{}`7 will defend your door to the last, or to the first offer over {}.",
                    me.guard, bucks(me.guard_pay));
}

constexpr auto room_choices = std::to_array<MenuOption>({
    {.key = 'S', .label = "Stash bucks in the mattress", .run = deposit},
    {.key = 'T', .label = "Take bucks out", .run = withdraw},
    {.key = 'C', .label = "Count the stash", .run = tell_stash},
    {.key = 'G', .label = "Pay a guard", .run = hire_guard},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void enter_room(Visit& visit) { run_menu(visit, {"room", "Your Room", room_choices}); }

}  // namespace mudlark::asylum
