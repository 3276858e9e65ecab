#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr int rummages_to_a_find = 8;

void fight_shadow(Visit& visit) {
  Player& me = visit.me;
  const Content::Foe& shadow = visit.dice.pick(visit.level_text().shadows);
  const int rank = visit.dice.between(0, shadow_ranks - 1);
  --me.closet_fights;
  const FightResult result = fight(visit, shadow, shadow_of(level_of(me), rank));
  if (result == FightResult::lost) visit.die(fmt::format("was written off by {}.", shadow.name));
  if (result != FightResult::won) return;

  const int percent = 80 + 15 * rank;
  const int money = level(me).fight_money * (percent + visit.dice.between(-15, 15)) / 100;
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
    {'F', "Find something to fight", rummage},
    {'H', "Heal, at the first-aid machine", heal},
    {'V', "View your file", show_file},
});

}  // namespace

void enter_closet(Visit& visit) { run_menu(visit, {"closet", "The Closet", closet_choices}); }

}  // namespace mudlark::asylum
