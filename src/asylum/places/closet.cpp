#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr int rummages_to_a_find = 8;

// A fight's rewards, as percentages of the level's.
constexpr int weakest_reward_percent = 80;
constexpr int reward_percent_per_rank = 15;
constexpr int money_spread_percent = 15;

void fight_shadow(Visit& visit) {
  Player& me = visit.me;
  const Content::Foe& shadow = visit.dice.pick(visit.level_text().shadows);
  const int rank = visit.dice.between(0, shadow_ranks - 1);
  --me.closet_fights;
  const FightResult result = fight(visit, shadow, shadow_of(level_of(me), rank));
  if (result == FightResult::lost) visit.die(fmt::format("was written off by {}.", shadow.name));
  if (result != FightResult::won) return;

  const int percent = weakest_reward_percent + reward_percent_per_rank * rank;
  const int money = level(me).fight_money *
                    (percent + visit.dice.between(-money_spread_percent, money_spread_percent)) /
                    100;
  const int learnt = level(me).fight_exp * percent / 100;
  const int needed = experience_to_pass(level_of(me));
  const bool qualifies = me.experience < needed && me.experience + learnt >= needed;
  add(me.money, money);
  add(me.experience, learnt);
  visit.screen.say("You collect {} and `!{} experience`7.", bucks(money), with_commas(learnt));
  if (qualifies && level_of(me) < top_level)
    visit.screen.tell("`#A slip flutters down: the office will see you now.");
}

void rummage(Visit& visit) {
  if (visit.me.closet_fights <= 0)
    return visit.screen.tell("The shadows have gone home. They are only contracted for so many.");
  if (!visit.dice.one_in(rummages_to_a_find)) return fight_shadow(visit);
  const Content::Activity& find = visit.dice.pick(visit.content.finds);
  visit.screen.tell("{}", find.success);
  visit.award(find.prize, 1);
}

void heal(Visit& visit) {
  Player& me = visit.me;
  int points = level(me).hit_points - me.hit_points;
  if (points <= 0)
    return visit.screen.tell("You are in perfect health, which is not grounds for discharge.");
  while (points > 1 && price_of_healing(me, points) > me.money) --points;
  const int price = price_of_healing(me, points);
  if (!visit.spend(price)) return;
  me.hit_points += points;
  visit.screen.tell("{} You recover `0{}`7, for {}.", visit.dice.pick(visit.content.remedies),
                    counted(points, "point"), bucks(price));
}

constexpr auto closet_choices = std::to_array<MenuOption>({
    {.key = 'F', .label = "Find something to fight", .run = rummage},
    {.key = 'H', .label = "Heal, at the first-aid machine", .run = heal},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void enter_closet(Visit& visit) { run_menu(visit, {"closet", "The Closet", closet_choices}); }

}  // namespace mudlark::asylum
