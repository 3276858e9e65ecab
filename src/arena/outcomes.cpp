#include "arena/outcomes.hpp"

#include <algorithm>

#include "arena/arena.hpp"
#include "arena/commentary.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr int novice_fights = 5;
constexpr int sponsors_percent = 30;

/// The players of a side who still stand.
std::vector<Person*> standing(const Bout& bout, int side) {
  std::vector<Person*> found;
  for (std::size_t i = 0; i < bout.entrants.size(); ++i) {
    const Entrant& entrant = bout.entrants[i];
    if (entrant.person && entrant.side == side && !bout.melee->fighters[i].out)
      found.push_back(entrant.person.get());
  }
  return found;
}

std::string coins_and_renown(Coins coins, int renown) {
  if (renown == 0) return counted(coins, "coin");
  return fmt::format("{}{} renown", coins == 0 ? "" : counted(coins, "coin") + " and ", renown);
}

void award(Arena& arena, Person& person, Coins coins, int renown) {
  const std::string_view title = person.title(false);
  person.renown += renown;
  std::string news = coins == 0 && renown == 0
                         ? "You win nothing by it but the applause."
                         : fmt::format("You earn {}.", coins_and_renown(coins, renown));
  if (Person* sponsor = arena.rolls.numbered(person.sponsor); sponsor && coins > 0) {
    const Coins share = coins * sponsors_percent / 100;
    coins -= share;
    arena.rolls.pay(*sponsor, share);
    tell(*sponsor,
         fmt::format("Your share of {}'s purse is {}.", person.name, counted(share, "coin")),
         style::good);
    news += fmt::format(" {} takes {} of the coins.", sponsor->name, share);
  }
  arena.rolls.pay(person, coins);
  tell(person, news, style::good);
  if (person.title(false) != title)
    arena.announce(fmt::format("{} is now billed as a {}.", person.name, person.title(false)));
}

bool is_next_rung(const Person& person, const Foe& foe) {
  return person.rung < std::ssize(champions()) &&
         &foe == &champions()[static_cast<std::size_t>(person.rung)];
}

void pay_prize(Arena& arena, const Bout& bout, const Foe& foe, int side) {
  // The house pays nothing for a win that a player on another side could have helped along.
  const auto is_rival = [&](const Entrant& other) { return !other.foe && other.side != side; };
  if (std::ranges::any_of(bout.entrants, is_rival)) return;
  const std::vector<Person*> winners = standing(bout, side);
  const auto shares = static_cast<int>(std::ranges::count(bout.entrants, side, &Entrant::side));
  for (Person* winner : winners) {
    award(arena, *winner, prize_for(winner, foe) / shares,
          std::clamp(foe.renown - winner->renown, 0, foe.renown / 20 / shares));
    if (!is_next_rung(*winner, foe)) continue;
    ++winner->rung;
    arena.rolls.save(*winner);
    if (winner->rung == std::ssize(champions())) {
      arena.announce(winner->name + " has beaten every champion, and is Master of the Pits!");
    } else {
      tell(*winner, "A new name goes up on the 'card'.", style::notice);
    }
  }
}

/// A champion who has heard of someone does not forget them.
int renown_lost_to_the_house(const Person& loser) {
  const int lost = loser.renown / 40;
  if (loser.rung >= std::ssize(champions())) return lost;
  const int spare =
      loser.renown - champions()[static_cast<std::size_t>(loser.rung)].renown_demanded();
  return spare >= 0 ? std::min(lost, spare) : lost;
}

/// Between players nothing is made: coins only change hands, and half of the renown is lost on
/// the way. So a thrown fight leaves two accounts with less than they had.
void take_spoils(Arena& arena, const Bout& bout, Person& loser, int side) {
  const std::vector<Person*> winners = standing(bout, side);
  const int renown = winners.empty() ? renown_lost_to_the_house(loser) : loser.renown / 10;
  loser.renown -= renown;
  const auto shares = static_cast<int>(winners.size());
  const Coins each = shares == 0 ? 0 : loser.purse / 5 / shares;
  arena.rolls.pay(loser, -each * shares);
  if (renown > 0 || each > 0)
    tell(loser, fmt::format("It costs you {}.", coins_and_renown(each * shares, renown)));
  for (Person* winner : winners) award(arena, *winner, each, renown / 2 / shares);
}

void leave_pit(Arena& arena, Person& person, const Fighter& fighter) {
  person.wounds = fighter.wounds;
  person.wounded_at = arena.now();
  person.bout = {};
  if (person.player) person.player->place = Place::stands;
  arena.rolls.save(person);
}

void bury(Arena& arena, Person& person, const std::string& killer) {
  arena.announce(fmt::format("{} has been killed by {}.", person.name, killer));
  if (!arena.is_classic()) arena.rolls.remember(person, killer);
  if (Person* sponsor = arena.rolls.numbered(person.sponsor)) {
    arena.rolls.pay(*sponsor, person.purse);
    tell(*sponsor, fmt::format("{} leaves you {}.", person.name, counted(person.purse, "coin")));
  }
  tell(person, "You are one of the crowd again. Type 'create NAME' to have another go.",
       style::notice);
  if (person.player) person.player->place = Place::stands;
  arena.rolls.erase(person);
}

}  // namespace

Coins prize_for(const Person* person, const Foe& foe) {
  // The public will not pay much to see a foregone conclusion.
  const bool outgrown = person && person->renown >= foe.renown && !is_next_rung(*person, foe);
  return outgrown ? foe.prize / 2 : foe.prize;
}

int chance_of_mercy(const Person& person, const Fighter& fighter, int seconds, Exit exit) {
  if (person.wins + person.losses < novice_fights) return 100;
  const bool gave_a_show = seconds >= 15 || fighter.dealt >= 60 || fighter.percent_left() < 50;
  if (exit == Exit::yielded) return gave_a_show ? 100 : 75;
  return std::min(50 + person.renown / 20 + fighter.dealt / 10, 90);
}

void put_out(Arena& arena, Bout& bout, std::size_t loser, std::size_t victor, Exit exit) {
  Fighter& fighter = bout.melee->fighters[loser];
  fighter.out = true;
  const Entrant& entrant = bout.entrants[loser];
  Person* person = entrant.person.get();

  bool dies = exit == Exit::felled;
  if (!arena.is_classic()) {
    // The house's own are too dear to waste.
    dies = person &&
           !arena.dice.percent(chance_of_mercy(*person, fighter, bout.melee->second(), exit));
  }
  describe_exit(arena, bout, loser, victor, exit, dies);

  const int side = bout.entrants[victor].side;
  if (!person) return pay_prize(arena, bout, *entrant.foe, side);
  if (!arena.is_classic()) take_spoils(arena, bout, *person, side);
  if (!dies) {
    ++person->losses;
    if (person->player) person->player->watching = bout.id;
    return leave_pit(arena, *person, fighter);
  }
  if (Person* killer = bout.entrants[victor].person.get()) {
    ++killer->kills;
    arena.rolls.save(*killer);
  }
  bury(arena, *person, bout.entrants[victor].name);
}

void declare_winner(Arena& arena, Bout& bout, int side) {
  for (std::size_t i = 0; i < bout.entrants.size(); ++i) {
    if (bout.melee->fighters[i].out || bout.entrants[i].side == side) continue;
    // Time ran out, and this one was behind.
    arena.show(bout,
               fmt::format("The referee calls time, and rules against {}.", bout.entrants[i].name),
               style::notice);
    if (Person* person = bout.entrants[i].person.get()) {
      ++person->losses;
      leave_pit(arena, *person, bout.melee->fighters[i]);
    }
  }
  arena.announce(arena.is_classic() ? fmt::format("Victory to {}!", bout.side_name(side))
                                    : fmt::format("Victory to {}! That was bout {}.",
                                                  bout.side_name(side), bout.number));
  for (Person* winner : standing(bout, side)) {
    ++winner->wins;
    leave_pit(arena, *winner, bout.melee->fighters[bout.position_of(*winner)]);
  }
}

}  // namespace mudlark::arena
