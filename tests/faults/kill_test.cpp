#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "faults/environment.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"

// The real program, on a real database, is killed while pairs of players pass things to and fro.
namespace mudlark::test {
namespace {

constexpr int first_purse = 1'000'000;
constexpr auto dropped_beads = std::to_array<std::string_view>({"amber", "coral", "jade", "onyx"});

struct Holdings {
  int givers_coins;
  int takers_coins;
  std::string bead;  ///< A letter for each copy: G for the giver, T for the taker, F for the floor.

  bool operator==(const Holdings&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Holdings& all) {
    return out << fmt::format("{} and {} coins, bead {}", all.givers_coins, all.takers_coins,
                              all.bead);
  }
};

/// Two players, whose round is: give the bead, give a coin, drop the bead, pick it up. No two
/// numbers of steps leave them holding the same.
class Pair {
 public:
  explicit Pair(std::string_view bead) : bead_(bead) {}

  void log_in(const LiveServer& server) {
    giver_.emplace(server.log_in("Giver" + bead_));
    taker_.emplace(server.log_in("Taker" + bead_));
  }

  /// Everyone begins with every bead.
  void keep_only_one_bead() {
    taker_->ask("junk all.bead\ngold", "You have");
    for (const std::string_view other : dropped_beads) {
      if (other != bead_) giver_->ask(fmt::format("junk {}\ngold", other), "You have");
    }
    start_ = count();
  }

  static Holdings after(int steps, const Holdings& start) {
    const int coins = (steps + 2) / 4;
    return {start.givers_coins - coins, start.takers_coins + coins,
            std::string(1, "GTTF"[steps % 4])};
  }

  /// Until the server goes.
  void trade() {
    const std::array<std::pair<std::string, std::string_view>, 4> round{
        {{fmt::format("give {0} taker{0}", bead_), "You give"},
         {"give 1 coin taker" + bead_, "You give"},
         {"drop " + bead_, "You drop"},
         {"get " + bead_, "You get"}}};
    try {
      for (;; ++told) {
        const auto& [line, reply] = round.at(told % 4);
        (told % 4 == 2 ? taker_ : giver_)->ask(line, reply);
      }
    } catch (const std::runtime_error&) {
      return;
    }
  }

  /// The step that was under way may have been stored, though nobody was told. Returns if it was.
  bool audit() {
    const Holdings found = count();
    const bool is_ahead = found == after(told + 1, start_);
    if (is_ahead) ++told;
    EXPECT_EQ(found, after(told, start_)) << "the " << bead_ << " pair was told of " << told;
    return is_ahead;
  }

  std::atomic<int> told = 0;

 private:
  /// What a command shows, without what came before it.
  static std::string reply_to(Stream& player, const std::string& name, const std::string& line) {
    player.ask("whoami", "You are ");
    return player.ask(line + "\nwhoami", "You are " + name);
  }

  std::string copies_in(std::string_view text, char place) const {
    std::string copies;
    const std::string name = bead_ + " bead";
    while (!text.empty()) {
      const std::string_view line = take_line(text);
      if (line.find(name) == std::string_view::npos) continue;
      copies.append(line.find("(x") == std::string_view::npos ? 1 : 2, place);
    }
    return copies;
  }

  static int coins_of(Stream& player) {
    player.ask("whoami", "You are ");
    player.ask("gold", "You have ");
    std::string number = player.until(" coin");
    std::erase(number, ',');
    return std::stoi(number);
  }

  Holdings count() {
    return {coins_of(*giver_), coins_of(*taker_),
            copies_in(reply_to(*giver_, "Giver", "inventory"), 'G') +
                copies_in(reply_to(*taker_, "Taker", "inventory"), 'T') +
                copies_in(reply_to(*giver_, "Giver", "look"), 'F')};
  }

  std::string bead_;
  std::optional<Stream> giver_;
  std::optional<Stream> taker_;
  Holdings start_{};
};

class Kills : public testing::Test {
 protected:
  Kills() {
    std::string objects;
    for (int vnum = 100; const std::string_view bead : dropped_beads) {
      objects += fmt::format(
          "#{0}\n{1} bead~\nthe {1} bead~\nThe {1} bead is here.~\n~\n12 0 a\n0 0 0 0\n1 0 0\n",
          vnum++, bead);
      pairs.emplace_back(bead);
    }
    world.with("1.obj", objects + "$\n")
        .with("world.toml", fmt::format("preset = 'none'\n"
                                        "newcomer = {{ kit = [100, 101, 102, 103], gold = {} }}\n",
                                        first_purse));
    home.write("server.toml", "[limits]\ncommands_per_second = 100000\ncommand_burst = 100000\n");
  }

  void start() {
    server.emplace(home / "data",
                   Arguments{"--world", world.folder().path(), "--config", home / "server.toml"});
    for (Pair& pair : pairs) pair.log_in(*server);
  }

  /// Waits until every pair is at work, and then for a random time.
  void kill_under_load() {
    std::vector<std::future<void>> trading;
    for (Pair& pair : pairs) {
      const int before = pair.told;
      trading.push_back(std::async(std::launch::async, &Pair::trade, &pair));
      while (pair.told == before && trading.back().wait_for(1ms) == std::future_status::timeout)
        continue;
      EXPECT_GT(pair.told, before);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 200'000)));
    server->process.signal(SIGKILL);
    EXPECT_EQ(server->process.wait(), -SIGKILL);
  }

  TestWorld world;
  TempFolder home;
  std::deque<Pair> pairs;
  std::optional<LiveServer> server;
  Dice dice{1};
};

TEST_F(Kills, UnderLoadLoseAndDoubleNothing) {
  start();
  for (Pair& pair : pairs) pair.keep_only_one_bead();
  const int kills = int_from_environment("MUDLARK_KILLS", 3);
  int unacknowledged = 0;
  for (int kill = 0; kill < kills && !HasFailure(); ++kill) {
    kill_under_load();
    start();
    for (Pair& pair : pairs) unacknowledged += pair.audit();
  }
  int steps = 0;
  for (const Pair& pair : pairs) steps += pair.told;
  std::cout << fmt::format("{} kills, {} transfers, of which {} were stored but never told\n",
                           kills, steps, unacknowledged);
}

}  // namespace
}  // namespace mudlark::test
