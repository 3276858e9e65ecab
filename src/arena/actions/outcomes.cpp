#include "arena/actions/outcomes.hpp"

#include <algorithm>

#include "arena/actions/commentary.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr int novice_fights = 5;
constexpr int sponsor_share_percent = 30;
constexpr int percent_of_way_to_next_rung = 80;
constexpr int max_lift_to_next_rung = 40;

// Each of these is the divisor of a share.
constexpr int renown_won_from_npc = 20;
constexpr int renown_lost_to_npc = 40;
constexpr int renown_lost_to_player = 10;
constexpr int coins_lost_to_player = 5;

/// The players of a side who still stand.
std::vector<const Character*> standing(const Bout& bout, int side) {
  std::vector<const Character*> found;
  for (std::size_t i = 0; i < bout.entrants.size(); ++i) {
    const Entrant& entrant = bout.entrants[i];
    if (entrant.character && entrant.side == side && !bout.melee->fighters[i].out)
      found.push_back(entrant.character.get());
  }
  return found;
}

std::string coins_and_renown(Coins coins, int renown) {
  if (renown == 0) return counted(coins, "coin");
  return fmt::format("{}{} renown", coins == 0 ? "" : counted(coins, "coin") + " and ", renown);
}

void award(World& world, const Character& character, Coins coins, int renown) {
  const std::string_view title = character.title(false);
  edit(character)->renown += renown;
  std::string news = coins == 0 && renown == 0
                         ? "You win nothing by it but the applause."
                         : fmt::format("You earn {}.", coins_and_renown(coins, renown));
  if (const Character* sponsor = world.characters.with_number(character.sponsor);
      sponsor && coins > 0) {
    const Coins share = coins * sponsor_share_percent / 100;
    coins -= share;
    edit(*sponsor)->purse += share;
    edit(character)->gains -= share;
    edit(character)->debt = std::max<Coins>(character.debt - share, 0);
    world.inform(
        *sponsor,
        fmt::format("Your share of {}'s purse is {}.", character.name, counted(share, "coin")),
        style::good);
    news += fmt::format(" {} takes {} of the coins.", sponsor->name, share);
  }
  edit(character)->purse += coins;
  world.inform(character, news, style::good);
  if (character.title(false) != title)
    world.announce(fmt::format("{} is now billed as a {}.", character.name, character.title(false)),
                   character.bout.get());
}

bool is_next_champion(const Character& character, const Npc& npc) {
  return character.champions_beaten < std::ssize(champions()) &&
         &npc == &champions()[static_cast<std::size_t>(character.champions_beaten)];
}

int renown_for(const Character& winner, const Npc& npc, int shares) {
  const int usual =
      std::clamp(npc.renown - winner.renown, 0, npc.renown / renown_won_from_npc / shares);
  if (!is_next_champion(winner, npc) || &npc == &champions().back()) return usual;
  const Npc& next = champions()[static_cast<std::size_t>(winner.champions_beaten) + 1];
  const int lift = (next.renown_required() - winner.renown) * percent_of_way_to_next_rung / 100;
  return std::max(usual, std::min(lift, max_lift_to_next_rung));
}

void pay_prize(World& world, const Bout& bout, const Npc& npc, int side) {
  // The house pays nothing for a win that a player on another side could have helped along.
  const auto is_rival = [&](const Entrant& other) { return !other.npc && other.side != side; };
  if (std::ranges::any_of(bout.entrants, is_rival)) return;
  const std::vector<const Character*> winners = standing(bout, side);
  const auto shares = static_cast<int>(std::ranges::count(bout.entrants, side, &Entrant::side));
  for (const Character* winner : winners) {
    award(world, *winner, prize_for(winner, npc) / shares, renown_for(*winner, npc, shares));
    if (!is_next_champion(*winner, npc)) continue;
    ++edit(*winner)->champions_beaten;
    if (winner->champions_beaten == std::ssize(champions())) {
      world.announce(winner->name + " has beaten every champion, and is Master of the Pits!",
                     &bout);
    } else {
      tell(*winner, "A new name goes up on the 'card'.", style::notice);
    }
  }
}

/// A champion who has heard of someone does not forget them.
int renown_lost_to_the_house(const Character& loser) {
  const int lost = loser.renown / renown_lost_to_npc;
  if (loser.champions_beaten >= std::ssize(champions())) return lost;
  const int spare = loser.renown -
                    champions()[static_cast<std::size_t>(loser.champions_beaten)].renown_required();
  return spare >= 0 ? std::min(lost, spare) : lost;
}

/// Between players nothing is made: coins only change hands, and half of the renown is lost on
/// the way. So a thrown fight leaves two accounts with less than they had.
void transfer_spoils(World& world, const Bout& bout, const Character& loser, int side) {
  const std::vector<const Character*> winners = standing(bout, side);
  const int renown =
      winners.empty() ? renown_lost_to_the_house(loser) : loser.renown / renown_lost_to_player;
  edit(loser)->renown -= renown;
  const auto shares = static_cast<int>(winners.size());
  Coins each = shares == 0 ? 0 : loser.purse / coins_lost_to_player / shares;
  for (const Character* winner : winners) each = std::min(each, winner->room_for_gains());
  edit(loser)->purse -= each * shares;
  edit(loser)->gains -= each * shares;
  if (renown > 0 || each > 0)
    world.inform(loser, fmt::format("It costs you {}.", coins_and_renown(each * shares, renown)));
  for (const Character* winner : winners) {
    edit(*winner)->gains += each;
    award(world, *winner, each, renown / 2 / shares);
  }
}

void leave_pit(const World& world, const Character& character, const Fighter& fighter) {
  edit(character)->wounds = fighter.wounds;
  edit(character)->wounded_at = world.now();
  edit(character)->bout = {};
  if (character.visitor) edit(*character.visitor)->place = Place::stands;
}

void report_stand_in(const World& world, const Bout& bout, const Entrant& entrant, int winner) {
  const Character* absent = world.characters.with_number(entrant.stand_in->gladiator);
  if (!absent) return;
  const bool has_won = entrant.side == winner;
  if (!has_won) edit(*absent)->wager = std::max<Coins>(absent->wager - entrant.stand_in->wager, 0);
  world.inform(*absent,
               fmt::format("{} challenged you, and {} your stand-in.",
                           bout.side_name(1 - entrant.side), has_won ? "lost to" : "beat"));
}

void kill_character(World& world, const Character& character, const std::string& killer) {
  world.announce(fmt::format("{} has been killed by {}.", character.name, killer),
                 character.bout.get());
  world.notify_absent(character, fmt::format("You were killed by {}.", killer));
  if (!world.is_classic()) world.characters.add_to_fallen(character, killer);
  if (const Character* sponsor = world.characters.with_number(character.sponsor)) {
    edit(*sponsor)->purse += character.purse;
    world.inform(*sponsor, fmt::format("{} leaves you {}.", character.name,
                                       counted(character.purse, "coin")));
  }
  tell(character, "You are one of the crowd again. Type 'create NAME' to have another go.",
       style::notice);
  if (character.visitor) edit(*character.visitor)->place = Place::stands;
  world.characters.erase(character);
}

}  // namespace

Coins prize_for(const Character* character, const Npc& npc) {
  // The public will not pay much to see a foregone conclusion.
  const bool outgrown =
      character && character->renown >= npc.renown && !is_next_champion(*character, npc);
  return outgrown ? npc.prize / 2 : npc.prize;
}

int chance_of_mercy(const Character& character, const Fighter& fighter, int seconds,
                    Defeat defeat) {
  if (character.wins + character.losses < novice_fights) return 100;
  constexpr int show_seconds = 15;
  constexpr int show_damage = 60;
  constexpr int dull_yield_chance = 75;
  constexpr int min_felled_chance = 50;
  constexpr int max_felled_chance = 90;
  constexpr int renown_per_percent = 20;
  constexpr int damage_per_percent = 10;
  const bool gave_a_show =
      seconds >= show_seconds || fighter.damage_dealt >= show_damage || fighter.percent_left() < 50;
  if (defeat == Defeat::yielded) return gave_a_show ? 100 : dull_yield_chance;
  return std::min(min_felled_chance + character.renown / renown_per_percent +
                      fighter.damage_dealt / damage_per_percent,
                  max_felled_chance);
}

void eliminate(World& world, const Bout& bout, std::size_t loser, std::size_t victor,
               Defeat defeat) {
  edit(bout)->melee->fighters[loser].out = true;
  const Fighter& fighter = bout.melee->fighters[loser];
  const Entrant& entrant = bout.entrants[loser];
  const Character* character = entrant.character.get();

  bool dies = defeat == Defeat::felled;
  if (!world.is_classic()) {
    // The house's own are too dear to waste.
    dies = character && !world.dice().percent(
                            chance_of_mercy(*character, fighter, bout.melee->second(), defeat));
  }
  describe_defeat(world, bout, loser, victor, defeat, dies);

  const int side = bout.entrants[victor].side;
  if (entrant.npc) pay_prize(world, bout, *entrant.npc, side);
  if (!character) return;
  if (!world.is_classic()) transfer_spoils(world, bout, *character, side);
  if (!dies) {
    ++edit(*character)->losses;
    if (character->visitor) edit(*character->visitor)->watching = bout.id;
    return leave_pit(world, *character, fighter);
  }
  if (const Character* killer = bout.entrants[victor].character.get()) ++edit(*killer)->kills;
  kill_character(world, *character, bout.entrants[victor].name);
}

void declare_winner(World& world, const Bout& bout, int side) {
  for (std::size_t i = 0; i < bout.entrants.size(); ++i) {
    if (bout.melee->fighters[i].out || bout.entrants[i].side == side) continue;
    // Time ran out, and this one was behind.
    world.show(bout,
               fmt::format("The referee calls time, and rules against {}.", bout.entrants[i].name),
               style::notice);
    const Character* character = bout.entrants[i].character.get();
    if (const Npc* npc = bout.entrants[i].npc) pay_prize(world, bout, *npc, side);
    if (!character) continue;
    transfer_spoils(world, bout, *character, side);
    ++edit(*character)->losses;
    if (character->visitor) edit(*character->visitor)->watching = bout.id;
    leave_pit(world, *character, bout.melee->fighters[i]);
  }
  std::vector<std::string_view> victors;
  for (std::size_t i = 0; i < bout.entrants.size(); ++i) {
    if (bout.entrants[i].side == side && !bout.melee->fighters[i].out)
      victors.emplace_back(bout.entrants[i].name);
  }
  const std::string news = fmt::format("Victory to {}!", join(victors, " and "));
  world.announce(world.is_classic() ? news : fmt::format("{} That was bout {}.", news, bout.number),
                 &bout);
  for (const Entrant& entrant : bout.entrants) {
    if (entrant.stand_in) report_stand_in(world, bout, entrant, side);
  }
  for (const Character* winner : standing(bout, side)) {
    ++edit(*winner)->wins;
    leave_pit(world, *winner, bout.melee->fighters[bout.position_of(*winner)]);
  }
}

}  // namespace mudlark::arena
