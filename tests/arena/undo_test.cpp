#include <gmock/gmock.h>

#include "arena/arena_server.hpp"
#include "arena/rules/recruits.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "support/fault_injection.hpp"

// A turn of the arena that throws at any point leaves no trace.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Ada and Bea are gladiators, and One and Two are nobles, with 1,100 coins among them.
class Crowded : public ArenaServer {
 public:
  static constexpr arena::Coins all_coins = 1100;

  Crowded() {
    expects_faults = true;
    gladiator("Ada");
    edit(gladiator("Bea"))->purse = 300;
    type("One", "noble One");
    type("Two", "noble Two");
    shown();
  }

  /// A duel of Ada and Bea has begun, with 130 coins on it, and Ada has a sponsor.
  void start_duel() {
    type("One", "sponsor ada");
    type("Ada", "sign one\nchallenge bea");
    type("Bea", "accept");
    type("One", "bet 100 on ada");
    type("Two", "bet 30 on bea");
    wait("", 15s);
    shown();
  }

  /// What everyone has been shown since the last call.
  std::string shown() {
    std::string all;
    for (const auto& [account, visitor] : world().visitors) all += seen(account);
    return all;
  }

  arena::Coins coins() {
    arena::Coins total = 0;
    for (const arena::Character* character : world().characters.all()) total += character->purse;
    for (const arena::Bout* bout : world().bouts()) total += world().bets.staked(*bout);
    return total;
  }

  /// What each character owns and has done, counting a stake as still its bettor's.
  std::string holdings() {
    std::string text;
    for (const arena::Character* one : world().characters.all()) {
      if (one->is_citizen()) continue;
      arena::Coins own = one->purse;
      for (const arena::Bout* bout : world().bouts()) {
        for (const arena::Bet& bet : world().bets.on(*bout))
          own += bet.bettor == one->number ? bet.amount : 0;
      }
      const arena::Equipment& has = one->equipment;
      text += fmt::format("{} {}: {} coins, {} renown, {} {} {} +{}, {}, {}-{}-{}, sponsor {}\n",
                          one->number, one->name, own, one->renown, has.weapon->name,
                          has.off_hand->name, has.armour->name, has.temper, one->build.text(),
                          one->wins, one->losses, one->kills, one->sponsor);
    }
    return text + fmt::format("{} fallen\n", world().characters.fallen().size());
  }

  /// That, and what is only in memory.
  std::string state() {
    std::string text = holdings();
    for (const auto& [account, visitor] : world().visitors)
      text += fmt::format("{} is {}, role {}, in {}, watching {}\n", account, visitor->name(),
                          ordinal(visitor->role(false)), ordinal(visitor->place),
                          visitor->watching.get() != nullptr);
    for (const arena::Bout* bout : world().bouts()) {
      text += fmt::format("bout {}, phase {}: {}, {} staked\n", bout->number, ordinal(bout->phase),
                          bout->matchup(), world().bets.staked(*bout));
      if (!bout->melee) continue;
      for (const arena::Fighter& fighter : bout->melee->fighters)
        text += fmt::format("{} {} {} {}\n", fighter.wounds, fighter.wind, fighter.next_blow_at,
                            fighter.out);
    }
    return text;
  }

  /// Returns whether the fault fired.
  bool with_fault(std::size_t nth, const std::function<void()>& action) {
    const AllocationFault fault(hub().undo, nth);
    action();
    return fault.fired();
  }
};

/// The lines of some output, but for the prompts and the notice of a fault.
std::vector<std::string> lines_besides_notice(std::string_view output) {
  std::vector<std::string> lines;
  while (!output.empty()) {
    const std::string_view line = trim(take_line(output));
    const bool is_notice = line.find("so it was not done") != std::string_view::npos;
    if (!line.empty() && !is_notice && line.find(" >") == std::string_view::npos &&
        !line.starts_with('>'))
      lines.emplace_back(line);
  }
  return lines;
}

struct TypedLine {
  std::string account;
  std::string line;
  std::string reply;
  Duration then_wait{};
};

// Each command is failed at its first allocation, then at its second, and so on until it finishes.
// A second server, which has no faults, says what must then happen.
TEST(ArenaUndo, ACommandThatFailsAtAnyPointLeavesNoTrace) {
  Crowded faulty;
  Crowded sound;
  const std::string recruit =
      arena::recruits_for(sound.find("Two")->number, sound.world().today())[0].name;
  const std::vector<TypedLine> script{
      {.account = "Bea", .line = "buy sword", .reply = "costs you 120"},
      {.account = "Bea", .line = "buy axe", .reply = "costs you 120"},
      {.account = "One", .line = "sponsor ada", .reply = "an offer"},
      {.account = "Ada", .line = "sign one", .reply = "colours of One"},
      {.account = "One", .line = "buy mail for ada", .reply = "costs you 120"},
      {.account = "One", .line = "give 20 to ada", .reply = "You send Ada"},
      {.account = "Two", .line = "tell ada luck", .reply = "You tell Ada"},
      {.account = "Ada", .line = "challenge bea", .reply = "You challenge"},
      {.account = "Bea", .line = "accept", .reply = "Bout 1: Ada against Bea"},
      {.account = "One", .line = "bet 100 on ada", .reply = "chalks up 100"},
      {.account = "Two", .line = "bet 30 on bea", .reply = "chalks up 30", .then_wait = 20s},
      {.account = "Ada", .line = "savage", .reply = "turns savage", .then_wait = 3s},
      {.account = "Bea", .line = "yield", .reply = "Victory to Ada"},
      {.account = "Two", .line = "call", .reply = "Bout 2", .then_wait = 30s},
      {.account = "Two", .line = "recruit " + recruit, .reply = "signs with a thumb"},
      {.account = "Two", .line = "order " + recruit + " easy", .reply = "easy foes"},
      {.account = "Two", .line = "buy net for " + recruit, .reply = "costs you 60"},
      {.account = "Two", .line = "spar " + recruit, .reply = "blunted", .then_wait = 4min},
      {.account = "Two", .line = "release " + recruit, .reply = "honest work"},
      {.account = "Bea", .line = "crowd", .reply = "back into the crowd"},
      {.account = "Bea", .line = "create Cleo", .reply = "a citizen"},
      {.account = "Bea", .line = "train even", .reply = "You are a gladiator"},
      {.account = "Bea", .line = "muster brawl", .reply = "is mustering"},
      {.account = "Bea", .line = "begin", .reply = "Cleo against", .then_wait = 4min},
  };
  for (const auto& [account, line, reply, then_wait] : script) {
    SCOPED_TRACE(line);
    const std::string before = faulty.state();
    const Records stored = faulty.storage.records();
    std::string output;
    const auto type_it = [&, &who = account, &what = line] { output = faulty.type(who, what); };
    std::size_t nth = 1;
    for (; faulty.with_fault(nth, type_it); ++nth) {
      ASSERT_THAT(output, HasSubstr("so it was not done")) << nth;
      ASSERT_THAT(lines_besides_notice(output), IsEmpty()) << nth;
      ASSERT_EQ(faulty.shown(), "") << nth;
      ASSERT_EQ(faulty.state(), before) << nth;
      ASSERT_EQ(faulty.storage.records(), stored) << nth;
    }
    EXPECT_GT(nth, 1U);
    EXPECT_THAT(output, HasSubstr(reply));
    EXPECT_EQ(output, sound.type(account, line));
    faulty.wait("", then_wait);
    sound.wait("", then_wait);
    ASSERT_EQ(faulty.shown(), sound.shown());
    ASSERT_EQ(faulty.state(), sound.state());
    ASSERT_EQ(faulty.storage.records(), sound.storage.records());
  }
}

TEST(ArenaUndo, ACrashAfterAFailedPayoutRefundsEveryStake) {
  Dice points(17);
  int faults = 0;
  for (std::size_t nth = 1;; nth += points.index(9) + 1) {
    Crowded server;
    server.start_duel();
    const std::string before = server.holdings();
    if (!server.with_fault(nth, [&] { server.type("Bea", "yield"); })) break;
    ++faults;
    server.type("Two", "gender female");  // So that there is a commit after the fault.
    server.crash();
    ASSERT_EQ(server.holdings(), before) << nth;
    ASSERT_EQ(server.coins(), Crowded::all_coins) << nth;
  }
  EXPECT_GT(faults, 5);
}

TEST(ArenaUndo, TheLastSecondOfABoutIsPlayedAgainIfItFails) {
  const auto start = [](Crowded& server) {
    for (const char* name : {"Ada", "Bea"}) {
      edit(*server.find(name))->nerve = 0;
      edit(*server.find(name))->losses = 5;  // So that the crowd need not spare them.
    }
    server.start_duel();
  };
  Crowded sound;
  start(sound);
  Duration length{};
  std::string ending;
  for (; !sound.world().bouts().empty(); length += 1s) {
    sound.wait("", 1s);
    ending = sound.shown();
  }
  ASSERT_THAT(ending, AllOf(HasSubstr("Victory to"), HasSubstr(" pays 130 coins")));

  Dice points(17);
  int faults = 0;
  for (std::size_t nth = 1;; nth += points.index(9) + 1) {
    Crowded server;
    start(server);
    server.wait("", length - 1s);
    server.shown();
    const std::string before = server.state();
    const Records stored = server.storage.records();
    if (!server.with_fault(nth, [&] { server.wait("", 1s); })) break;
    ++faults;
    ASSERT_EQ(server.shown(), "") << nth;
    ASSERT_EQ(server.state(), before) << nth;
    ASSERT_EQ(server.storage.records(), stored) << nth;

    server.wait("", 1s);
    ASSERT_EQ(server.shown(), ending) << nth;
    ASSERT_EQ(server.state(), sound.state()) << nth;
    server.crash();
    ASSERT_EQ(server.holdings(), sound.holdings()) << nth;
  }
  EXPECT_GT(faults, 5);
}

TEST(ArenaUndo, ABoutThatKeepsFailingIsCalledOff) {
  Crowded server;
  server.start_duel();
  const std::string before = server.holdings();
  for (const Duration wait : {1s, 1s, 2s})
    ASSERT_TRUE(server.with_fault(1, [&] { server.wait("", wait); }));
  server.wait("", 4s);
  EXPECT_THAT(server.shown(),
              AllOf(HasSubstr("called off"), HasSubstr("100 coins is handed back")));
  EXPECT_THAT(server.world().bouts(), IsEmpty());
  EXPECT_EQ(server.holdings(), before);
  EXPECT_EQ(server.coins(), Crowded::all_coins);
}

TEST(ArenaUndo, AnEntryThatFailsLeavesNoVisitorBehind) {
  Crowded server;
  server.type("Ada", "look");
  Session& session = server.world().visitors.at("Ada")->session;
  // The lobby's mode is left, as it is at the menu of a server with several games.
  server.hub().turn(&session, [&] { session.unwind(); });
  const std::string before = server.state();
  const auto enter = [&] {
    server.hub().turn(&session, [&] { server.game<arena::Arena>().enter(session, {"Ada"}); });
  };
  std::size_t nth = 1;
  for (; server.with_fault(nth, enter); ++nth) {
    ASSERT_EQ(server.state(), before) << nth;
    ASSERT_EQ(server.find("Ada")->visitor, nullptr) << nth;
  }
  EXPECT_GT(nth, 1U);
  EXPECT_THAT(server.type("Ada", "score"), HasSubstr("Ada the Sand-Raker"));
  EXPECT_THAT(server.wait("Ada", 30min), HasSubstr("an usher shows you out"));
}

}  // namespace
}  // namespace mudlark::test
