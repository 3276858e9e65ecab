#include <numeric>

#include "asylum/costs.hpp"
#include "asylum/places/place.hpp"

// What happens in the closet besides fights: a scene, and a choice of what to do about it.
namespace mudlark::asylum {
namespace {

using Choice = Content::Choice;

constexpr int gamble_wins_percent = 55;

/// Each player goes through all of them, in an order of their own, before any comes again.
const Content::Event& next_event(const Visit& visit) {
  const std::size_t count = visit.content.events.size();
  const auto seen = static_cast<std::size_t>(visit.notes.events_seen);
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Dice(seen / count * lunatix::max_players + static_cast<std::size_t>(visit.number)).shuffle(order);
  return visit.content.events[order[seen % count]];
}

/// In fights' winnings. The more that is staked, the more there is to win.
int size_of_prize(const Choice& choice) {
  if (choice.is_gamble() || choice.cost == Content::Cost::fights) return 3;
  return choice.cost ? 2 : 1;
}

std::string terms_of(const Choice& choice, const Player& player) {
  const std::string_view prize = name_of(choice.prize);
  if (choice.is_gamble()) return fmt::format("gamble for {}", prize);
  if (!choice.cost) return std::string(prize);
  return fmt::format("{} for {}", describe(*choice.cost, player), prize);
}

void suffer_mishap(Visit& visit, const Choice& choice) {
  visit.screen.tell("{}", choice.failure);
  if (!choice.mishap) return meet_shadow(visit);
  if (const auto lost = charge(*choice.mishap, visit.me))
    visit.screen.tell("You lose `@{}`7.", *lost);
}

void carry_out(Visit& visit, const Choice& choice) {
  if (choice.cost) charge(*choice.cost, visit.me);
  if (choice.is_gamble() && !visit.dice.percent(gamble_wins_percent))
    return suffer_mishap(visit, choice);
  visit.screen.tell("{}", choice.success);
  if (choice.prize != Content::Prize::supplies || !supply_scheme(visit))
    visit.award(choice.prize, size_of_prize(choice));
}

}  // namespace

void meet_event(Visit& visit) {
  const Content::Event& event = next_event(visit);
  visit.screen.tell("`#{}", event.scene);
  visit.screen.gap();
  std::string keys;
  char key = '1';
  for (const Choice& choice : event.choices) {
    const std::string terms = terms_of(choice, visit.me);
    if (!choice.cost || can_afford(*choice.cost, visit.me)) {
      keys += key;
      visit.screen.row(menu_row(key, fmt::format("{} `3({})", choice.title, terms)), 5);
    } else {
      visit.screen.row(fmt::format("     `8{} ({}: too dear)", choice.title, terms), 5);
    }
    ++key;
  }
  visit.screen.row(menu_row('Q', "Walk on"));
  keys += 'Q';

  key = visit.screen.choose(fmt::format("What do you do? `8[`${}`8]", keys), keys);
  add(visit.notes.events_seen, 1);
  if (key == 'Q') return visit.screen.tell("You did not see anything. You will go far here.");
  carry_out(visit, event.choices.at(static_cast<std::size_t>(key - '1')));
}

}  // namespace mudlark::asylum
