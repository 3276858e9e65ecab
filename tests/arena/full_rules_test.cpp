#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "arena/actions/outcomes.hpp"
#include "arena/arena_server.hpp"
#include "arena/commands/interpreter.hpp"
#include "base/strings.hpp"

namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

constexpr Build even{{6, 6, 6, 6, 6}};

double win_rate(const Fighter& one, const Fighter& other) {
  Dice dice(1);
  int wins = 0;
  for (int fight = 0; fight < 1000; ++fight) wins += wins_trial(one, other, dice) ? 1 : 0;
  return wins / 1000.0;
}

TEST(FullRules, EachStyleHasTheBetterOfAnother) {
  using enum Stance;
  for (const auto& [winner, loser] : {std::pair{wary, savage}, {savage, sly}, {sly, wary}})
    EXPECT_GT(win_rate({.build = even, .stance = winner, .reflexes = 50},
                       {.build = even, .stance = loser, .reflexes = 50}),
              0.55);
}

TEST(FullRules, KitHelpsThoseWhoCanCarryIt) {
  const Equipment heavy{gear_named("mace"), gear_named("shield"), gear_named("plate")};
  const Equipment light{gear_named("sword"), gear_named("buckler"), gear_named("leather")};
  constexpr Build slight{{2, 9, 8, 2, 9}};
  EXPECT_GT(win_rate({even, light}, {even}), 0.75);
  EXPECT_GT(win_rate({slight, light}, {slight, heavy}), 0.55);
}

TEST(FullRules, PainAndExhaustionSetInAndNoFightLastsForEver) {
  Dice dice(1);
  const Gear wall{.name = "wall", .use = Gear::Use::armour, .defence = 500};
  const Fighter shy{{{1, 1, 9, 9, 1}}, {.armour = &wall}, Stance::savage};
  Melee melee({shy, {shy.build, shy.equipment, shy.stance, 1, 140}}, std::nullopt, dice);
  EXPECT_EQ(melee.fighters[1].pain(), 0);
  EXPECT_EQ(melee.fight_out(dice), 0);
  EXPECT_EQ(melee.second(), max_seconds);
  EXPECT_GT(melee.fighters[1].pain(), 0) << "critical hits always land";
  EXPECT_GT(melee.fighters[0].fatigue(), 0);
}

class FullRulesPlay : public testing::Test {
 protected:
  void duel(const std::string& winner, const std::string& loser) {
    server.type(winner, "challenge " + loser);
    server.type(loser, "accept");
    while (!server.find(loser)->bout.get()->melee) server.wait("", 1s);
    server.type(loser, "yield");
  }
  void sponsor_ada() {
    server.type("Lord", "noble Crassus\nsponsor ada");
    server.type("Ada", "sign crassus");
  }

  ArenaServer server;
  const Character& ada = server.gladiator("Ada");
};

TEST_F(FullRulesPlay, EveryCommandHasHelp) {
  const auto& entries = server.game<Arena>().interpreter.commands().entries();
  ASSERT_FALSE(entries.empty());
  for (const Commands::Entry& entry : entries)
    EXPECT_THAT(server.type("Ada", fmt::format("help {}", entry.name)),
                HasSubstr(std::string(entry.command->help)));
}

TEST_F(FullRulesPlay, APurseIsWonAndSpent) {
  EXPECT_THAT(server.type("Ada", "buy sword"), HasSubstr("you have 0"));
  server.type("Ada", "gender female\nnerve 0\nwary\nfight goose");
  server.finish_bouts();
  EXPECT_THAT(server.seen("Ada"),
              AllOf(HasSubstr("Victory to Ada"), HasSubstr("30 coins and 1 renown"),
                    Not(HasSubstr("their"))));

  edit(ada)->purse = 1000;
  edit(ada)->wounds = 120;
  EXPECT_THAT(server.type("Ada", "heal\nbuy sword\nbuy shield\nbuy axe\ntemper\nstr\nscore"),
              AllOf(HasSubstr("Kit: axe, bare arm, tunic; temper 1"), HasSubstr("STR 7"),
                    HasSubstr("Purse 270")));
  server.crash();
  EXPECT_THAT(server.type("Ada", "score\nleaders"),
              AllOf(HasSubstr("Kit: axe, bare arm, tunic; temper 1"), HasSubstr("Purse 270"),
                    HasSubstr("1  Ada")));
}

TEST_F(FullRulesPlay, ThePlacesJoinUp) {
  for (const auto& [there, back, name] : {std::tuple{"n", "s", "Yard"},
                                          {"e", "w", "Armoury"},
                                          {"s", "n", "Surgery"},
                                          {"w", "e", "Stall"},
                                          {"d", "u", "The Pits"}}) {
    EXPECT_THAT(server.type("Ada", there), HasSubstr(name));
    EXPECT_THAT(server.type("Ada", there), HasSubstr("cannot go"));
    EXPECT_THAT(server.type("Ada", back), HasSubstr("The Stands"));
  }
}

// It takes the best-paid foe that it is favoured against, or once well trained the highest champion
// who will have it, and it answers each style and each signal.
TEST_F(FullRulesPlay, SomeoneAloneCanClimbTheWholeLadder) {
  const Instant start = server.world().now();
  const Id<const Character> alive = ada.id;
  EXPECT_THAT(server.type("Ada", "fight aurelia"), HasSubstr("not on the 'card'"));
  server.type("Ada", "nerve 35");
  while (alive && ada.champions_beaten < std::ssize(champions()) &&
         server.world().now() < start + 4h) {
    server.type("Ada", "heal");
    for (const auto& [wanted, have] : {std::pair{"sword", ada.equipment.weapon},
                                       {"buckler", ada.equipment.off_hand},
                                       {"mail", ada.equipment.armour}}) {
      if (have->price == 0) server.type("Ada", fmt::format("buy {}", wanted));
    }
    if (ada.equipment.armour->price > 0)
      server.type("Ada", ada.equipment.temper < Equipment::max_temper ? "temper" : "dex\nsta");
    const std::string card = server.type("Ada", "card");
    std::string choice = "goose";
    for (std::string_view rest = card; !rest.empty();) {
      std::string_view line = trim(take_line(rest));
      const bool is_open_champion =
          line.find(" champion ") != std::string_view::npos && !line.ends_with("renown");
      if (line.ends_with("easy") || line.ends_with("favoured") ||
          (is_open_champion && ada.build.points() >= 33))
        choice = take_word(line);
    }
    server.wait("", 20s);
    for (server.type("Ada", "fight " + choice); !server.world().bouts().empty();) {
      const std::string shown = server.wait("Ada", 2s);
      for (const auto& [cue, answer] : {std::pair{"savage > ", "wary"},
                                        {"wary > ", "sly"},
                                        {"sly > ", "savage"},
                                        {"smash! ", "1"},
                                        {"lunge! ", "3"},
                                        {"sweep! ", "2"}}) {
        if (shown.find(cue) != std::string::npos) server.type("Ada", answer);
      }
    }
  }
  ASSERT_TRUE(alive);
  EXPECT_EQ(ada.champions_beaten, 8);
  EXPECT_GT(server.world().now() - start, 45min);
  std::cout << describe(server.world().now() - start) << ", " << ada.wins << " wins, " << ada.losses
            << " losses\n";
}

TEST_F(FullRulesPlay, TheCrowdSparesNovicesAndThoseWhoGaveAShow) {
  const Fighter fresh{.build = even, .life = 243};
  EXPECT_EQ(chance_of_mercy(ada, fresh, 1, Defeat::felled), 100);
  edit(ada)->losses = 5;
  EXPECT_EQ(chance_of_mercy(ada, fresh, 20, Defeat::yielded), 100);
  EXPECT_EQ(chance_of_mercy(ada, fresh, 1, Defeat::yielded), 75);

  for (int tries = 0; server.find("Ada") && tries < 50; ++tries) {
    server.wait("", 5min);
    server.type("Ada", "nerve 0\nfight bear");
    server.finish_bouts();
  }
  EXPECT_THAT(server.seen("Ada"), HasSubstr("Ada has been killed by the bear"));
  server.crash();
  EXPECT_THAT(server.type("Ada", "fallen\ncreate Ada"),
              AllOf(testing::ContainsRegex("Ada +0  the bear"), HasSubstr("a citizen")));
}

TEST_F(FullRulesPlay, AResultIsNotShownBeforeItIsStored) {
  server.type("Ada", "fight goose");
  server.wait("Ada", 4s);
  server.stalled = true;
  EXPECT_EQ(server.type("Ada", "yield"), "");
  server.crash();
  EXPECT_EQ(server.find("Ada")->losses, 0);
}

TEST_F(FullRulesPlay, TheRefereeKeepsTheBadlyHurtOutOfEveryKindOfBout) {
  server.gladiator("Bea");
  server.type("Bea", "challenge ada");
  edit(ada)->wounds = full_life(ada.build) - 1;
  edit(ada)->wounded_at = server.world().now();
  for (const char* line : {"accept", "challenge bea", "muster brawl", "fight the goose"})
    EXPECT_THAT(server.type("Ada", line), HasSubstr("The referee will not have you")) << line;
}

TEST_F(FullRulesPlay, AChallengeThatIsDeclinedCannotBeAccepted) {
  server.gladiator("Bea");
  server.type("Bea", "challenge ada");
  EXPECT_THAT(server.type("Ada", "decline"), HasSubstr("You send Bea your regrets"));
  EXPECT_THAT(server.seen("Bea"), HasSubstr("Ada declines"));
  EXPECT_THAT(server.type("Ada", "accept"), HasSubstr("Nobody has challenged you"));
  EXPECT_THAT(server.type("Bea", "challenge ada"), HasSubstr("You challenge Ada"));
}

TEST_F(FullRulesPlay, SomeoneWhoLeavesHalfTrainedIsToldThatTheNameIsFree) {
  EXPECT_THAT(server.type("Cal", "create Cal\nstr\ncrowd"), HasSubstr("the name Cal is free"));
  EXPECT_FALSE(server.find("Cal"));
  EXPECT_THAT(server.type("Ada", "crowd"), Not(HasSubstr("is free")));
}

TEST_F(FullRulesPlay, LosingToTheHouseDoesNotCloseTheLadder) {
  edit(ada)->champions_beaten = 1;
  const int asked = champions()[1].renown_required();
  edit(ada)->renown = asked;
  server.type("Ada", "fight " + std::string(champions()[1].name));
  server.wait("", 12s);
  const int wounds = ada.visitor->fighter()->wounds;
  EXPECT_THAT(server.type("Ada", "score"),
              HasSubstr(fmt::format("Life {}/", full_life(ada.build) - wounds)));
  server.type("Ada", "yield");
  EXPECT_EQ(ada.losses, 1);
  EXPECT_EQ(ada.renown, asked);
}

TEST_F(FullRulesPlay, AFightWaitsAMinuteForALostLink) {
  server.type("Cal", "");
  server.type("Ada", "fight ram");
  server.type("Cal", "watch");
  server.wait("", 5s);
  server.hang_up("Ada");
  server.seen("Cal");
  EXPECT_THAT(server.wait("Cal", 50s), AllOf(HasSubstr("miles away"), Not(HasSubstr("the ram"))));
  EXPECT_THAT(server.type("Ada", "savage"), HasSubstr("turns savage"));
  server.hang_up("Ada");
  EXPECT_THAT(server.wait("Cal", 12s), HasSubstr("Victory to the ram"));
  EXPECT_EQ(ada.losses, 1);
  EXPECT_THAT(server.wait("Cal", 30min), HasSubstr("an usher shows you out"));
}

TEST_F(FullRulesPlay, TeamsAndBrawls) {
  const Character& bea = server.gladiator("Bea");
  server.type("Ada", "muster teams");
  EXPECT_THAT(server.type("Bea", "join ada\nbegin"), HasSubstr("for Ada to say"));
  EXPECT_THAT(server.type("Ada", "begin"), testing::ContainsRegex("Ada and Bea against .* and "));
  server.finish_bouts();
  EXPECT_EQ(ada.wins + ada.losses + bea.wins + bea.losses, 2);

  server.wait("", 5min);
  server.type("Ada", "muster brawl");
  server.type("Bea", "join ada");
  EXPECT_THAT(server.type("Ada", "begin"),
              testing::ContainsRegex("Ada against Bea against .* against "));
  server.wait("", 3s);
  if (!ada.bout.get()->melee) server.wait("", 12s);
  EXPECT_THAT(server.type("Ada", "target bea"), HasSubstr("You turn on Bea"));
  const Coins before = ada.purse + bea.purse;
  server.finish_bouts();
  EXPECT_EQ(ada.wins + ada.losses + bea.wins + bea.losses, 4);
  EXPECT_EQ(ada.purse + bea.purse, before);
}

TEST_F(FullRulesPlay, ASponsorNeedsConsentEquipsAndShares) {
  EXPECT_THAT(server.type("Lord", "noble Crassus\nbuy axe for ada"), HasSubstr("that you sponsor"));
  EXPECT_THAT(server.type("Ada", "sign crassus"), HasSubstr("Nobody of that name"));
  sponsor_ada();
  server.type("Lord", "buy axe for ada\ngive 20 to ada");
  server.type("Ada", "nerve 0\nfight goose");
  EXPECT_THAT(server.type("Lord", "bet 10 on goose"), HasSubstr("against your own"));
  server.finish_bouts();
  EXPECT_EQ(ada.equipment.weapon->name, "axe");
  EXPECT_EQ(std::pair(ada.purse, server.find("Crassus")->purse), std::pair(Coins{41}, Coins{209}));
  server.type("Lord", "dismiss ada");
  EXPECT_EQ(ada.sponsor, 0);
  EXPECT_THAT(server.type("Lord", "crowd\nnoble Again"), HasSubstr("One title is enough"));
}

TEST_F(FullRulesPlay, BetsArePooledClosedBarredAndRefunded) {
  edit(server.gladiator("Bea"))->purse = 50;
  server.type("One", "noble One");
  server.type("Two", "noble Two");
  const auto open_book = [&] {
    server.type("Ada", "challenge bea");
    server.type("Bea", "accept");
    server.type("One", "bet 100 on ada");
    server.type("Two", "bet 30 on bea");
  };
  open_book();
  EXPECT_THAT(server.type("Bea", "bet 5 on ada"), HasSubstr("Not while you are in a bout"));
  server.type("Bea", "yield");
  EXPECT_THAT(server.seen("One"), HasSubstr("100 coins is handed back"));

  open_book();
  server.wait("", 15s);
  EXPECT_THAT(server.type("Two", "bet 1 on bea"), HasSubstr("closed"));
  server.type("Bea", "yield");
  EXPECT_THAT(server.seen("One"), HasSubstr("pays 130 coins"));

  open_book();
  server.crash();
  EXPECT_EQ(std::pair(server.find("One")->purse, server.find("Two")->purse),
            std::pair(Coins{430}, Coins{370}));
}

TEST_F(FullRulesPlay, AWinOnTimePaysAsAnyOtherDoes) {
  server.type("Ada", "fight pell");
  while (!ada.bout.get()->melee) server.wait("", 1s);
  const Coins before = ada.purse;
  for (Fighter& one : edit(*ada.bout.get())->melee->fighters) one.next_blow_at = 100 * max_seconds;
  edit(*ada.bout.get())->melee->fighters[1].wounds = 60;
  server.finish_bouts();
  EXPECT_THAT(server.seen("Ada"), HasSubstr("calls time, and rules against Old Pell"));
  EXPECT_EQ(ada.purse, before + champions()[0].prize);
  EXPECT_EQ(ada.champions_beaten, 1);
}

TEST_F(FullRulesPlay, ATeamMateWhoYieldedIsNoVictor) {
  server.gladiator("Bea");
  server.type("Ada", "muster teams");
  server.type("Bea", "join ada");
  server.type("Ada", "begin");
  while (!ada.bout.get()->melee) server.wait("", 1s);
  server.type("Bea", "yield");
  for (Fighter& one : edit(*ada.bout.get())->melee->fighters) one.out = one.out || one.side == 1;
  server.finish_bouts();
  EXPECT_THAT(server.seen("Bea"), HasSubstr("Victory to Ada!"));
}

TEST_F(FullRulesPlay, ANobleCannotSellAGladiatorsKit) {
  sponsor_ada();
  server.type("Lord", "buy buckler for ada");
  EXPECT_THAT(server.type("Lord", "buy axe for ada"), HasSubstr("Ada's own"));
  EXPECT_EQ(ada.equipment.off_hand, gear_named("buckler"));
}

TEST_F(FullRulesPlay, AnIdleBystanderIsNotWaitedFor) {
  server.type("Lord", "noble Crassus");
  server.wait("", 3min);
  EXPECT_THAT(server.type("Ada", "fight goose"), Not(HasSubstr("Bets close")));
}

TEST_F(FullRulesPlay, TwoBoutsWithOneFoeAreToldApart) {
  server.gladiator("Cat");
  server.type("Lord", "noble Crassus");
  server.type("Ada", "fight goose");
  server.type("Cat", "fight goose");
  EXPECT_THAT(server.type("Lord", "bet 5 on goose"), HasSubstr("'bet 5 on goose in 2'"));
  EXPECT_THAT(server.type("Lord", "bet 5 on goose in 1"), HasSubstr("That is bout 1"));
  EXPECT_THAT(server.seen("Ada"), Not(HasSubstr("Bout 2")));
  server.finish_bouts();
  const std::string watched = server.seen("Lord");
  EXPECT_THAT(watched, testing::ContainsRegex("the goose [0-9]+%]"));
  EXPECT_THAT(watched, HasSubstr("handed back, since nobody"));
}

TEST_F(FullRulesPlay, ANobleAloneHasTheCrowdToBetAgainst) {
  EXPECT_THAT(server.type("Lord", "noble Crassus\nallowance\ncall\ncall"),
              AllOf(HasSubstr("look poor"), HasSubstr("on already")));
  const Bout& bout = *server.world().visitors.at("Lord")->watching.get();
  server.type("Lord", fmt::format("bet 400 on {}\nallowance\nbet 100 on {}",
                                  bout.entrants[0].npc->keyword, bout.entrants[1].npc->keyword));
  EXPECT_EQ(server.world().bets.staked(bout), 740);
  EXPECT_THAT(server.type("Lord", "allowance"), HasSubstr("tomorrow"));
  server.finish_bouts();
  EXPECT_THAT(server.seen("Lord"), AllOf(HasSubstr(" pays "), HasSubstr(" is lost")));
}

TEST_F(FullRulesPlay, ThrownFightsEarnNothing) {
  for (int round = 0; round < 10; ++round) {
    if (!server.find("Bea")) server.gladiator("Bea");
    duel("Ada", "Bea");
  }
  EXPECT_EQ(ada.wins, 10);
  EXPECT_EQ(ada.purse + ada.renown, 0);
  EXPECT_EQ(ada.title(false), "Sand-Raker");

  const Character& cal = server.gladiator("Cal");
  edit(cal)->purse = 100;
  edit(cal)->renown = 200;
  duel("Ada", "Cal");
  EXPECT_EQ(ada.purse + cal.purse, 100);
  EXPECT_EQ(std::pair(ada.renown, cal.renown), std::pair(10, 180));
}

TEST(Money, BetsAndTransfersNeitherMakeNorLoseACoinAcrossCrashes) {
  const std::array<std::string, 3> fighters{"Ada", "Bea", "Cal"};
  const std::array<std::string, 3> nobles{"One", "Two", "Six"};
  int bets_paid = 0;
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    ArenaServer server({}, seed);
    Dice dice(seed);
    for (const std::string& name : fighters) server.gladiator(name);
    for (const std::string& name : nobles) server.type(name, "noble " + name);
    for (int step = 0; step < 40; ++step) {
      const std::string& fighter = dice.pick(fighters);
      const std::string& other = dice.pick(fighters);
      const std::string& noble = dice.pick(nobles);
      // Nobody dies, since the unsponsored dead take their purses with them.
      for (const std::string& name : fighters)
        edit(*server.find(name))->wins = edit(*server.find(name))->losses = 0;
      const std::array<std::function<void()>, 7> moves{
          [&] { server.type(fighter, "challenge " + other), server.type(other, "accept"); },
          [&] {
            for (const std::string& name : nobles)
              server.type(name,
                          fmt::format("bet {} on {}", dice.between(1, 97), dice.pick(fighters)));
          },
          [&] { server.type(noble, "sponsor " + fighter), server.type(fighter, "sign " + noble); },
          [&] { server.type(noble, fmt::format("give {} to {}", dice.between(1, 150), fighter)); },
          [&] { server.type(fighter, "yield"); },
          [&] {
            server.type(noble, ""),
                bets_paid += server.wait(noble, 50s).find(" pays ") != std::string::npos ? 1 : 0;
          },
          [&] { std::exchange(server.stalled, dice.one_in(2)) ? server.crash() : void(); }};
      dice.pick(moves)();
      Coins total = 0;
      for (const Character* character : server.world().characters.all()) total += character->purse;
      for (const Bout* bout : server.world().bouts()) total += server.world().bets.staked(*bout);
      RC_ASSERT(total == 1200);
    }
  }));
  EXPECT_GT(bets_paid, 0);
}

TEST(FullRules, WordsFromOtherGamesArePointedTheRightWay) {
  ArenaServer server;
  server.gladiator("Ada");
  EXPECT_THAT(server.type("Ada", "kill goose"), HasSubstr("Did you mean 'fight'?"));
  EXPECT_THAT(server.type("Ada", "stats"), HasSubstr("Did you mean 'score'?"));
  EXPECT_THAT(server.type("Ada", "flee"), Not(HasSubstr("yield")));
  server.type("Ada", "fight goose");
  EXPECT_THAT(server.type("Ada", "kick"), HasSubstr("Choose a style"));
  EXPECT_THAT(server.type("Ada", "flee"), HasSubstr("Did you mean 'yield'?"));
}

TEST(FullRules, TheCardFitsAPhone) {
  ArenaServer server;
  server.gladiator("Ada");
  EXPECT_THAT(server.type("Ada", "card"), HasSubstr("Short-Weight Tobb"));
  server.wait("Ada", 1s);
  server.world().visitors.at("Ada")->session.client().chosen.columns = 46;
  EXPECT_THAT(server.type("Ada", "card"),
              testing::ContainsRegex("lioness +beast +270 +make a will"));
}

}  // namespace
}  // namespace mudlark::test
