#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "arena/commands/interpreter.hpp"
#include "arena/outcomes.hpp"
#include "arena/pits.hpp"
#include "base/strings.hpp"

namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

constexpr Build even{{6, 6, 6, 6, 6}};

double win_rate(const Fighter& one, Fighter other) {
  Dice dice(1);
  other.side = 1;
  int wins = 0;
  for (int fight = 0; fight < 1000; ++fight)
    wins += Melee({one, other}, std::nullopt, dice).fight_out() == 0 ? 1 : 0;
  return wins / 1000.0;
}

TEST(FullRules, EachStyleHasTheBetterOfAnother) {
  using enum Stance;
  for (const auto& [winner, loser] : {std::pair{wary, savage}, {savage, sly}, {sly, wary}})
    EXPECT_GT(win_rate({even, {}, winner}, {even, {}, loser}), 0.58);
}

TEST(FullRules, KitHelpsThoseWhoCanCarryIt) {
  const Kit heavy{gear_named("mace"), gear_named("shield"), gear_named("plate")};
  const Kit light{gear_named("sword"), gear_named("buckler"), gear_named("leather")};
  constexpr Build slight{{2, 9, 8, 2, 9}};
  EXPECT_GT(win_rate({even, light}, {even}), 0.75);
  EXPECT_GT(win_rate({slight, light}, {slight, heavy}), 0.55);
}

TEST(FullRules, PainAndExhaustionSetInAndNoFightLastsForEver) {
  Dice dice(1);
  const Gear wall{"wall", Gear::Use::armour, 0, 0, 0, 0, 500, 0, 0};
  const Fighter shy{{{1, 1, 9, 9, 1}}, {.armour = &wall}, Stance::savage};
  Melee melee({shy, {shy.build, shy.kit, shy.stance, 1, 140}}, std::nullopt, dice);
  EXPECT_EQ(melee.fighters[1].pain(), 0);
  EXPECT_EQ(melee.fight_out(), 0);
  EXPECT_EQ(melee.second(), most_seconds);
  EXPECT_GT(melee.fighters[1].pain(), 0) << "critical hits always land";
  EXPECT_GT(melee.fighters[0].fatigue(), 0);
}

class Evening : public testing::Test {
 protected:
  void duel(const std::string& winner, const std::string& loser) {
    pits.type(winner, "challenge " + loser);
    pits.type(loser, "accept");
    while (!pits.find(loser)->bout.get()->melee) pits.wait("", 1s);
    pits.type(loser, "yield");
  }
  void sponsor_ada() {
    pits.type("Lord", "noble Crassus\nsponsor ada");
    pits.type("Ada", "sign crassus");
  }

  Pits pits;
  Person& ada = pits.gladiator("Ada");
};

TEST_F(Evening, EveryCommandHasHelp) {
  for (const auto& [name, verb] : lexicon(pits.arena()))
    EXPECT_THAT(pits.type("Ada", fmt::format("help {}", name)), HasSubstr(std::string(verb->help)));
}

TEST_F(Evening, APurseIsWonAndSpent) {
  EXPECT_THAT(pits.type("Ada", "buy sword"), HasSubstr("you have 0"));
  pits.type("Ada", "gender female\nnerve 0\nwary\nfight goose");
  pits.finish_bouts();
  EXPECT_THAT(pits.seen("Ada"), AllOf(HasSubstr("Victory to Ada"),
                                      HasSubstr("30 coins and 1 renown"), Not(HasSubstr("their"))));

  ada.purse = 1000;
  ada.wounds = 120;
  EXPECT_THAT(pits.type("Ada", "heal\nbuy sword\nbuy shield\nbuy axe\ntemper\nstr\nscore"),
              AllOf(HasSubstr("Kit: axe, bare arm, tunic; temper 1"), HasSubstr("STR 7"),
                    HasSubstr("Purse 270")));
  pits.crash();
  EXPECT_THAT(pits.type("Ada", "score\nleaders"),
              AllOf(HasSubstr("Kit: axe, bare arm, tunic; temper 1"), HasSubstr("Purse 270"),
                    HasSubstr("1  Ada")));
}

TEST_F(Evening, ThePlacesJoinUp) {
  for (const auto& [there, back, name] : {std::tuple{"n", "s", "Yard"},
                                          {"e", "w", "Armoury"},
                                          {"s", "n", "Surgery"},
                                          {"w", "e", "Stall"},
                                          {"d", "u", "The Pits"}}) {
    EXPECT_THAT(pits.type("Ada", there), HasSubstr(name));
    EXPECT_THAT(pits.type("Ada", there), HasSubstr("cannot go"));
    EXPECT_THAT(pits.type("Ada", back), HasSubstr("The Stands"));
  }
}

// It takes the best-paid foe that it is favoured against, or once well trained the highest champion
// who will have it, and it answers each style.
TEST_F(Evening, SomeoneAloneCanClimbTheWholeLadder) {
  const Instant start = pits.arena().now();
  const Id<Person> alive = ada.id;
  EXPECT_THAT(pits.type("Ada", "fight aurelia"), HasSubstr("not on the 'card'"));
  while (alive && ada.rung < std::ssize(champions()) && pits.arena().now() < start + 4h) {
    pits.type("Ada", "heal");
    for (const auto& [wanted, have] : {std::pair{"sword", ada.kit.weapon},
                                       {"buckler", ada.kit.off_hand},
                                       {"mail", ada.kit.armour}}) {
      if (have->price == 0) pits.type("Ada", fmt::format("buy {}", wanted));
    }
    if (ada.kit.armour->price > 0)
      pits.type("Ada", ada.kit.temper < Kit::finest_temper ? "temper" : "dex\nsta");
    const std::string card = pits.type("Ada", "card");
    std::string choice = "goose";
    for (std::string_view rest = card; !rest.empty();) {
      std::string_view line = trim(take_line(rest));
      const bool is_open_champion =
          line.find(" champion ") != std::string_view::npos && !line.ends_with("renown");
      if (line.ends_with("easy") || line.ends_with("favoured") ||
          (is_open_champion && ada.build.points() >= 33))
        choice = take_word(line);
    }
    pits.wait("", 20s);
    for (pits.type("Ada", "fight " + choice); pits.arena().bouts.size() > 0;) {
      const std::string shown = pits.wait("Ada", 2s);
      for (const auto& [theirs, answer] :
           {std::pair{"savage > ", "wary"}, {"wary > ", "sly"}, {"sly > ", "savage"}}) {
        if (shown.find(theirs) != std::string::npos) pits.type("Ada", answer);
      }
    }
  }
  ASSERT_TRUE(alive);
  EXPECT_EQ(ada.rung, 8);
  EXPECT_GT(pits.arena().now() - start, 45min);
  std::cout << describe(pits.arena().now() - start) << ", " << ada.wins << " wins, " << ada.losses
            << " losses\n";
}

TEST_F(Evening, TheCrowdSparesNovicesAndThoseWhoGaveAShow) {
  const Fighter fresh{.build = even, .life = 243};
  EXPECT_EQ(chance_of_mercy(ada, fresh, 1, Exit::felled), 100);
  ada.losses = 5;
  EXPECT_EQ(chance_of_mercy(ada, fresh, 20, Exit::yielded), 100);
  EXPECT_EQ(chance_of_mercy(ada, fresh, 1, Exit::yielded), 75);

  for (int tries = 0; pits.find("Ada") && tries < 50; ++tries) {
    pits.wait("", 5min);
    pits.type("Ada", "nerve 0\nfight bear");
    pits.finish_bouts();
  }
  EXPECT_THAT(pits.seen("Ada"), HasSubstr("Ada has been killed by the bear"));
  pits.crash();
  EXPECT_THAT(pits.type("Ada", "fallen\ncreate Ada"),
              AllOf(testing::ContainsRegex("Ada +0  the bear"), HasSubstr("a citizen")));
}

TEST_F(Evening, AResultIsNotShownBeforeItIsStored) {
  pits.type("Ada", "fight goose");
  pits.wait("Ada", 4s);
  pits.stalled = true;
  EXPECT_EQ(pits.type("Ada", "yield"), "");
  pits.crash();
  EXPECT_EQ(pits.find("Ada")->losses, 0);
}

TEST_F(Evening, TheRefereeKeepsTheBadlyHurtOutOfEveryKindOfBout) {
  pits.gladiator("Bea");
  pits.type("Bea", "challenge ada");
  ada.wounds = full_life(ada.build) - 1;
  ada.wounded_at = pits.arena().now();
  for (const char* line : {"accept", "challenge bea", "muster brawl", "fight the goose"})
    EXPECT_THAT(pits.type("Ada", line), HasSubstr("The referee will not have you")) << line;
}

TEST_F(Evening, AChallengeThatIsDeclinedCannotBeAccepted) {
  pits.gladiator("Bea");
  pits.type("Bea", "challenge ada");
  EXPECT_THAT(pits.type("Ada", "decline"), HasSubstr("You send Bea your regrets"));
  EXPECT_THAT(pits.seen("Bea"), HasSubstr("Ada declines"));
  EXPECT_THAT(pits.type("Ada", "accept"), HasSubstr("Nobody has challenged you"));
  EXPECT_THAT(pits.type("Bea", "challenge ada"), HasSubstr("You challenge Ada"));
}

TEST_F(Evening, SomeoneWhoLeavesHalfTrainedIsToldThatTheNameIsFree) {
  EXPECT_THAT(pits.type("Cal", "create Cal\nstr\ncrowd"), HasSubstr("the name Cal is free"));
  EXPECT_FALSE(pits.find("Cal"));
  EXPECT_THAT(pits.type("Ada", "crowd"), Not(HasSubstr("is free")));
}

TEST_F(Evening, LosingToTheHouseDoesNotCloseTheLadder) {
  ada.rung = 1;
  const int asked = champions()[1].renown_demanded();
  ada.renown = asked;
  pits.type("Ada", "fight " + std::string(champions()[1].name));
  pits.wait("", 12s);
  const int wounds = ada.player->fighter()->wounds;
  EXPECT_THAT(pits.type("Ada", "score"),
              HasSubstr(fmt::format("Life {}/", full_life(ada.build) - wounds)));
  pits.type("Ada", "yield");
  EXPECT_EQ(ada.losses, 1);
  EXPECT_EQ(ada.renown, asked);
}

TEST_F(Evening, AFightWaitsAMinuteForALostLink) {
  pits.type("Cal", "");
  pits.type("Ada", "fight ram");
  pits.type("Cal", "watch");
  pits.wait("", 5s);
  pits.hang_up("Ada");
  pits.seen("Cal");
  EXPECT_THAT(pits.wait("Cal", 50s), AllOf(HasSubstr("miles away"), Not(HasSubstr("the ram"))));
  EXPECT_THAT(pits.type("Ada", "savage"), HasSubstr("turns savage"));
  pits.hang_up("Ada");
  EXPECT_THAT(pits.wait("Cal", 12s), HasSubstr("Victory to the ram"));
  EXPECT_EQ(ada.losses, 1);
  EXPECT_THAT(pits.wait("Cal", 30min), HasSubstr("an usher shows you out"));
}

TEST_F(Evening, TeamsAndBrawls) {
  Person& bea = pits.gladiator("Bea");
  pits.type("Ada", "muster teams");
  EXPECT_THAT(pits.type("Bea", "join ada\nbegin"), HasSubstr("for Ada to say"));
  EXPECT_THAT(pits.type("Ada", "begin"), testing::ContainsRegex("Ada and Bea against .* and "));
  pits.finish_bouts();
  EXPECT_EQ(ada.wins + ada.losses + bea.wins + bea.losses, 2);

  pits.wait("", 5min);
  pits.type("Ada", "muster brawl");
  pits.type("Bea", "join ada");
  EXPECT_THAT(pits.type("Ada", "begin"),
              testing::ContainsRegex("Ada against Bea against .* against "));
  pits.wait("", 3s);
  if (!ada.bout.get()->melee) pits.wait("", 12s);
  EXPECT_THAT(pits.type("Ada", "target bea"), HasSubstr("You turn on Bea"));
  const Coins before = ada.purse + bea.purse;
  pits.finish_bouts();
  EXPECT_EQ(ada.wins + ada.losses + bea.wins + bea.losses, 4);
  EXPECT_EQ(ada.purse + bea.purse, before);
}

TEST_F(Evening, ASponsorNeedsConsentEquipsAndShares) {
  EXPECT_THAT(pits.type("Lord", "noble Crassus\nbuy axe for ada"), HasSubstr("that you sponsor"));
  EXPECT_THAT(pits.type("Ada", "sign crassus"), HasSubstr("Nobody of that name"));
  sponsor_ada();
  pits.type("Lord", "buy axe for ada\ngive 20 to ada");
  pits.type("Ada", "nerve 0\nfight goose");
  EXPECT_THAT(pits.type("Lord", "bet 10 on goose"), HasSubstr("against your own"));
  pits.finish_bouts();
  EXPECT_EQ(ada.kit.weapon->name, "axe");
  EXPECT_EQ(std::pair(ada.purse, pits.find("Crassus")->purse), std::pair(Coins{41}, Coins{209}));
  pits.type("Ada", "dismiss");
  EXPECT_EQ(ada.sponsor, 0);
  EXPECT_THAT(pits.type("Lord", "crowd\nnoble Again"), HasSubstr("One title is enough"));
}

TEST_F(Evening, BetsArePooledClosedBarredAndRefunded) {
  pits.gladiator("Bea").purse = 50;
  pits.type("One", "noble One");
  pits.type("Two", "noble Two");
  const auto open_book = [&] {
    pits.type("Ada", "challenge bea");
    pits.type("Bea", "accept");
    pits.type("One", "bet 100 on ada");
    pits.type("Two", "bet 30 on bea");
  };
  open_book();
  EXPECT_THAT(pits.type("Bea", "bet 5 on ada"), HasSubstr("Not while you are in a bout"));
  pits.type("Bea", "yield");
  EXPECT_THAT(pits.seen("One"), HasSubstr("100 coins is handed back"));

  open_book();
  pits.wait("", 15s);
  EXPECT_THAT(pits.type("Two", "bet 1 on bea"), HasSubstr("closed"));
  pits.type("Bea", "yield");
  EXPECT_THAT(pits.seen("One"), HasSubstr("pays 130 coins"));

  open_book();
  pits.crash();
  EXPECT_EQ(std::pair(pits.find("One")->purse, pits.find("Two")->purse),
            std::pair(Coins{430}, Coins{370}));
}

TEST_F(Evening, ANobleAloneHasTheCrowdToBetAgainst) {
  EXPECT_THAT(pits.type("Lord", "noble Crassus\nallowance\ncall\ncall"),
              AllOf(HasSubstr("look poor"), HasSubstr("on already")));
  Bout& bout = *pits.arena().visitors.at("Lord")->watching.get();
  pits.type("Lord", fmt::format("bet 400 on {}\nallowance\nbet 100 on {}",
                                bout.entrants[0].foe->keyword, bout.entrants[1].foe->keyword));
  EXPECT_EQ(bout.pool.staked(), 740);
  EXPECT_THAT(pits.type("Lord", "allowance"), HasSubstr("tomorrow"));
  pits.finish_bouts();
  EXPECT_THAT(pits.seen("Lord"), AllOf(HasSubstr(" pays "), HasSubstr(" is lost")));
}

TEST_F(Evening, ThrownFightsEarnNothing) {
  for (int round = 0; round < 10; ++round) {
    if (!pits.find("Bea")) pits.gladiator("Bea");
    duel("Ada", "Bea");
  }
  EXPECT_EQ(ada.wins, 10);
  EXPECT_EQ(ada.purse + ada.renown, 0);
  EXPECT_EQ(ada.title(false), "Sand-Raker");

  Person& cal = pits.gladiator("Cal");
  cal.purse = 100;
  cal.renown = 200;
  duel("Ada", "Cal");
  EXPECT_EQ(ada.purse + cal.purse, 100);
  EXPECT_EQ(std::pair(ada.renown, cal.renown), std::pair(10, 180));
}

TEST(Money, BetsAndTransfersNeitherMakeNorLoseACoinAcrossCrashes) {
  const std::array<std::string, 3> fighters{"Ada", "Bea", "Cal"};
  const std::array<std::string, 3> nobles{"One", "Two", "Six"};
  int bets_paid = 0;
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    Pits pits({}, seed);
    Dice dice(seed);
    for (const std::string& name : fighters) pits.gladiator(name);
    for (const std::string& name : nobles) pits.type(name, "noble " + name);
    for (int step = 0; step < 40; ++step) {
      const std::string& fighter = dice.pick(fighters);
      const std::string& other = dice.pick(fighters);
      const std::string& noble = dice.pick(nobles);
      // Nobody dies, since the unsponsored dead take their purses with them.
      for (const std::string& name : fighters) pits.find(name)->wins = pits.find(name)->losses = 0;
      const std::array<std::function<void()>, 7> moves{
          [&] { pits.type(fighter, "challenge " + other), pits.type(other, "accept"); },
          [&] {
            for (const std::string& name : nobles)
              pits.type(name,
                        fmt::format("bet {} on {}", dice.between(1, 97), dice.pick(fighters)));
          },
          [&] { pits.type(noble, "sponsor " + fighter), pits.type(fighter, "sign " + noble); },
          [&] { pits.type(noble, fmt::format("give {} to {}", dice.between(1, 150), fighter)); },
          [&] { pits.type(fighter, "yield"); },
          [&] {
            pits.type(noble, ""),
                bets_paid += pits.wait(noble, 50s).find(" pays ") != std::string::npos ? 1 : 0;
          },
          [&] { std::exchange(pits.stalled, dice.one_in(2)) ? pits.crash() : void(); }};
      dice.pick(moves)();
      Coins total = 0;
      for (const Person* person : pits.arena().rolls.all()) total += person->purse;
      pits.arena().bouts.each([&](const Bout& bout) { total += bout.pool.staked(); });
      RC_ASSERT(total == 1200);
    }
  }));
  EXPECT_GT(bets_paid, 0);
}

TEST(FullRules, WordsFromOtherGamesArePointedTheRightWay) {
  Pits pits;
  pits.gladiator("Ada");
  EXPECT_THAT(pits.type("Ada", "kill goose"), HasSubstr("Did you mean 'fight'?"));
  EXPECT_THAT(pits.type("Ada", "stats"), HasSubstr("Did you mean 'score'?"));
  EXPECT_THAT(pits.type("Ada", "flee"), Not(HasSubstr("yield")));
  pits.type("Ada", "fight goose");
  EXPECT_THAT(pits.type("Ada", "kick"), HasSubstr("Choose a style"));
  EXPECT_THAT(pits.type("Ada", "flee"), HasSubstr("Did you mean 'yield'?"));
}

TEST(FullRules, TheCardFitsAPhone) {
  Pits pits;
  pits.gladiator("Ada");
  EXPECT_THAT(pits.type("Ada", "card"), HasSubstr("Short-Weight Tobb"));
  pits.wait("Ada", 1s);
  pits.arena().visitors.at("Ada")->session.client().chosen.columns = 46;
  EXPECT_THAT(pits.type("Ada", "card"), testing::ContainsRegex("lioness +beast +150 +make a will"));
}

}  // namespace
}  // namespace mudlark::test
