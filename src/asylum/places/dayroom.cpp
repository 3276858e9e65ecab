#include <algorithm>

#include "asylum/places/place.hpp"
#include "base/strings.hpp"

// What can be done once a day, for a prize and a laugh.
namespace mudlark::asylum {
namespace {

constexpr std::size_t ideas_at_a_time = 3;
constexpr int prize_size = 3;
constexpr int activity_fails_one_in = 4;

/// A few of `all`, which stay the same all day for each player, however often they look.
const Content::Activity* choose_activity(Visit& visit, const std::vector<Content::Activity>& all) {
  const auto day =
      static_cast<std::size_t>(visit.me.last_played.value_or(Date()).time_since_epoch().count());
  const std::size_t first = day * ideas_at_a_time + static_cast<std::size_t>(visit.number);
  const auto idea = [&](char key) -> const Content::Activity& {
    return all[(first + static_cast<std::size_t>(key - '1')) % all.size()];
  };
  visit.screen.gap();
  for (const char key : {'1', '2', '3'}) visit.screen.row(menu_row(key, idea(key).title), 5);
  const char key = visit.screen.choose("Which? `8[`$123Q`8]", "123Q", 'Q');
  return key == 'Q' ? nullptr : &idea(key);
}

bool attempt(Visit& visit, const Content::Activity& activity) {
  const bool may_fail = !activity.failure.empty() && !visit.is_day_of(Content::Perk::mischief);
  if (may_fail && visit.dice.one_in(activity_fails_one_in)) {
    visit.screen.tell("{}", activity.failure);
    visit.screen.say("Nothing comes of it.");
    return false;
  }
  visit.screen.tell("{}", activity.success);
  visit.award(activity.prize, prize_size);
  return true;
}

void misbehave(Visit& visit, const std::vector<Content::Activity>& ideas, bool Player::* done) {
  const Content::Activity* activity = choose_activity(visit, ideas);
  if (!activity) return;
  visit.me.*done = true;
  if (attempt(visit, *activity) && !activity->news.empty()) visit.report(activity->news);
}

void do_something_crazy(Visit& visit) {
  visit.screen.tell(
      "By the standards of this place, these are the wildest things you can think of.");
  misbehave(visit, visit.content.stunts, &Player::did_crazy);
}

void be_a_nuisance(Visit& visit) {
  visit.screen.tell("There is a budget for making people go away. It would be rude not to.");
  misbehave(visit, visit.content.nuisances, &Player::was_nuisance);
}

void play_prank(Visit& visit) {
  const std::vector<NumberedPlayer> others = other_residents(visit);
  std::optional<NumberedPlayer> victim;
  if (others.empty()) {
    visit.screen.tell("There are no other residents yet, so it will have to be Matron.");
  } else if (victim = pick_resident(visit, others, "On whom?"); !victim) {
    return;
  }
  const Content::Activity* prank = choose_activity(visit, visit.content.pranks);
  if (!prank) return;
  visit.me.pranked = true;
  if (!attempt(visit, *prank)) return;

  const std::string whom = victim ? named(victim->player) : "Matron";
  visit.report(fmt::format("got the better of {}: {}", whom, prank->news));
  if (!victim) return;
  visit.save_with([&](PlayerRecords& records) {
    if (!records.player(victim->number)) return;
    records.post(victim->number,
                 {{fmt::format("`#You have been pranked by {}: {}", named(visit.me), prank->news)},
                  visit.number,
                  visit.me.alias});
  });
}

void flirt(Visit& visit) {
  Player& me = visit.me;
  const int stage = std::clamp(me.next_flirt, 1, flirt_stages);
  const Content::Activity& move = visit.content.flirts.at(static_cast<std::size_t>(stage - 1));
  visit.screen.tell("Nurse Ashby looks up from the charts. \"Yes, {}`7?\"", formally(me));
  if (!visit.screen.confirm(fmt::format("Stage {}: {}?", stage, move.title))) return;
  me.flirted = true;
  if (!attempt(visit, move)) return;
  if (!move.news.empty()) visit.report(move.news);
  me.next_flirt = stage % flirt_stages + 1;
  if (stage < flirt_stages) return;
  add(me.notches, 1);
  visit.screen.say("You carve a small notch in your bedpost, and are invoiced for the bedpost.");
}

constexpr auto dayroom_choices = std::to_array<MenuOption>({
    {.key = 'C',
     .label = "Do something crazy",
     .run = do_something_crazy,
     .once_a_day = &Player::did_crazy},
    {.key = 'N',
     .label = "Be a nuisance",
     .run = be_a_nuisance,
     .once_a_day = &Player::was_nuisance},
    {.key = 'P', .label = "Play a prank", .run = play_prank, .once_a_day = &Player::pranked},
    {.key = 'F', .label = "Flirt with the Nurse", .run = flirt, .once_a_day = &Player::flirted},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void enter_dayroom(Visit& visit) { run_menu(visit, {"dayroom", "The Dayroom", dayroom_choices}); }

}  // namespace mudlark::asylum
