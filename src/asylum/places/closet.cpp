#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr int searches_to_an_event = 8;
constexpr int searches_to_a_find = 16;
constexpr int fights_at_the_back = 2;
/// Until a newcomer has a weapon, they meet only the shadows below this rank.
constexpr int gentle_ranks = 2;

// A fight's rewards, as percentages of the level's.
constexpr int weakest_reward_percent = 65;
constexpr int reward_percent_per_rank = 15;
constexpr int back_reward_percent = 240;
constexpr int money_spread_percent = 15;

// What is added to them.
constexpr int bonus_per_streak_win = 10;
constexpr int max_streak_bonus = 50;
constexpr int occasion_bonus = 25;
constexpr int scheme_bonus = 25;

int streak_bonus(const Visit& visit) {
  return std::min(visit.notes.streak * bonus_per_streak_win, max_streak_bonus);
}

/// Rounded, so that a bonus shows even on the small rewards of the first level.
int with_bonus(int base, int percent, int bonus) {
  const std::int64_t amount = (std::int64_t{base} * percent * (100 + bonus) + 5'000) / 10'000;
  return static_cast<int>(std::clamp<std::int64_t>(amount, 0, lunatix::max_money));
}

void collect_winnings(Visit& visit, int percent) {
  Player& me = visit.me;
  const int money = with_bonus(
      level(me).fight_money,
      percent + visit.dice.between(-money_spread_percent, money_spread_percent),
      streak_bonus(visit) + (visit.is_day_of(Content::Perk::money) ? occasion_bonus : 0) +
          (this_weeks_scheme(visit).is_finished() ? scheme_bonus : 0));
  const int learnt = with_bonus(
      level(me).fight_exp, percent,
      streak_bonus(visit) + (visit.is_day_of(Content::Perk::experience) ? occasion_bonus : 0));
  add(me.money, money);
  add(visit.notes.streak, 1);
  visit.screen.say("You collect {} and `!{} experience`7. `3Streak {}: next +{}%.", bucks(money),
                   with_commas(learnt), visit.notes.streak, streak_bonus(visit));
  visit.learn(learnt);
}

void lose_to(Visit& visit, const std::string& shadow) {
  if (!visit.is_newcomer()) {
    visit.die(fmt::format("was written off by {}.", shadow));
    return;
  }
  visit.me.hit_points = 1;
  visit.screen.tell(
      "`@A clerk comes to list you as dead, `7but you are not on the system yet. That takes {} "
      "days. He suggests the first-aid machine, and running away sooner.",
      newcomer_days);
}

/// Returns whether something other than a shadow turned up.
bool is_sidetracked(Visit& visit) {
  if (visit.dice.one_in(searches_to_an_event / (visit.is_day_of(Content::Perk::events) ? 2 : 1))) {
    meet_event(visit);
    return true;
  }
  if (!visit.dice.one_in(searches_to_a_find)) return false;
  const Content::Activity& find = visit.dice.pick(visit.content.finds);
  visit.screen.tell("{}", find.success);
  visit.award(find.prize, 1);
  return true;
}

bool has_fights_left(Visit& visit) {
  if (visit.me.closet_fights <= 0)
    visit.screen.tell("The shadows have gone home. They are only contracted for so many.");
  return visit.me.closet_fights > 0;
}

void search_front(Visit& visit) {
  if (!has_fights_left(visit) || is_sidetracked(visit)) return;
  --visit.me.closet_fights;
  meet_shadow(visit);
}

/// The shadows there have strayed from the level above.
void search_back(Visit& visit) {
  if (!has_fights_left(visit)) return;
  if (visit.me.closet_fights < fights_at_the_back)
    return visit.screen.tell("You have one fight left, and they do not sell singles to the back.");
  if (is_sidetracked(visit)) return;
  visit.me.closet_fights -= fights_at_the_back;
  const int number = level_of(visit.me);
  const auto above = static_cast<std::size_t>(std::min(number, top_level - 1));
  visit.screen.tell("`8{}", visit.dice.pick(visit.content.descents));
  begin_fight(visit, Bout::Kind::shadow, visit.dice.pick(visit.content.levels.at(above).shadows),
              back_shadow_of(number))
      .reward = back_reward_percent;
  finish_shadow_fight(visit);
}

void heal(Visit& visit) {
  Player& me = visit.me;
  int points = level(me).hit_points - me.hit_points;
  if (points <= 0)
    return visit.screen.tell("You are in perfect health, which is not grounds for discharge.");
  const bool is_free = visit.is_day_of(Content::Perk::first_aid);
  while (!is_free && points > 1 && price_of_healing(me, points) > me.money) --points;
  const int price = is_free ? 0 : price_of_healing(me, points);
  if (!visit.spend(price)) return;
  me.hit_points += points;
  visit.screen.tell("{} You recover `0{}`7, for {}.{}", visit.dice.pick(visit.content.remedies),
                    counted(points, "point"), is_free ? "nothing" : bucks(price),
                    std::exchange(visit.notes.streak, 0) > 0 ? " `3Streak over." : "");
}

constexpr auto closet_choices = std::to_array<MenuOption>({
    {.key = 'F', .label = "Find something to fight", .run = search_front},
    {.key = 'B', .label = "Big game at the back: 2 fights", .run = search_back},
    {.key = 'H', .label = "Heal, and end your streak", .run = heal},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void meet_shadow(Visit& visit) {
  const Content::Foe& shadow = visit.dice.pick(visit.level_text().shadows);
  const bool is_gentle = visit.is_newcomer() && visit.me.weapon.grade == 0;
  const int rank = visit.dice.between(0, (is_gentle ? gentle_ranks : shadow_ranks) - 1);
  begin_fight(visit, Bout::Kind::shadow, shadow, shadow_of(level_of(visit.me), rank)).reward =
      weakest_reward_percent + reward_percent_per_rank * rank;
  finish_shadow_fight(visit);
}

void finish_shadow_fight(Visit& visit) {
  const Bout bout = visit.notes.bout.value();
  const FightResult result = fight(visit);
  if (result == FightResult::won) return collect_winnings(visit, bout.reward);
  visit.notes.streak = 0;
  if (result == FightResult::lost) lose_to(visit, bout.name);
}

void enter_closet(Visit& visit) { run_menu(visit, {"closet", "The Closet", closet_choices}); }

}  // namespace mudlark::asylum
