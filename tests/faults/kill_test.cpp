#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "faults/edit_audit.hpp"
#include "support/environment.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"

// The real program, on a real database, is killed while pairs of players pass things to and fro,
// and a builder edits the world.
namespace mudlark::test {
namespace {

constexpr int first_purse = 1'000'000;
constexpr auto dropped_beads = std::to_array<std::string_view>({"amber", "coral", "jade", "onyx"});

constexpr int steps_in_a_round = 7;

constexpr std::string_view pet_lua = R"(
local function pet_of(actor)
  for _, one in ipairs(actor.room.people) do
    if one.leader == actor then return one end
  end
  error("the pet has gone")
end
mud.command({ name = "burden", help = "Loads your pet, which takes no gifts.", run = function(actor)
  actor.inventory[1]:move_to(pet_of(actor))
  actor:send("Loaded.")
end })
mud.command({ name = "frisk", help = "Lists what your pet has.", run = function(actor)
  for _, item in ipairs(pet_of(actor).inventory) do actor:send(item.name) end
end })
mud.command({ name = "deliver", help = "Sends on what your pet has, with a coin.", run = function(actor)
  local taker = mud.player((actor.name:gsub("Giver", "Taker")))
  for _, item in ipairs(pet_of(actor).inventory) do item:move_to(taker) end
  actor.gold = actor.gold - 1
  taker.gold = taker.gold + 1
  actor:send("Delivered.")
end })
)";

struct Holdings {
  int givers_coins;
  int takers_coins;
  std::string bead;  ///< A letter for each copy: the Giver, the Taker, the Floor or the Pet.

  bool operator==(const Holdings&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Holdings& all) {
    return out << fmt::format("{} and {} coins, bead {}", all.givers_coins, all.takers_coins,
                              all.bead);
  }
};

/// Two players, whose round is: give the bead, give a coin, drop the bead, pick it up, give it to
/// a pet, have Lua pass it on with a coin, and trade it back for another. No two numbers of steps
/// leave them holding the same.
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
    giver_->ask(fmt::format("buy pet{}", bead_), "comes to heel");
    start_ = count();
  }

  static Holdings after(int steps, const Holdings& start) {
    const int step = steps % steps_in_a_round;
    const int coins = steps / steps_in_a_round * 3 + (step >= 2) + (step >= 6);
    return {start.givers_coins - coins, start.takers_coins + coins,
            std::string(1, "GTTFGPT"[step])};
  }

  /// Until the server goes.
  void trade() {
    const std::array<std::pair<std::string, std::string_view>, 6> round{
        {{fmt::format("give {0} taker{0}", bead_), "You give"},
         {"give 1 coin taker" + bead_, "You give"},
         {"drop " + bead_, "You drop"},
         {"get " + bead_, "You get"},
         {"burden", "Loaded."},
         {"deliver", "Delivered."}}};
    try {
      for (;; ++told) {
        const std::size_t step = told % steps_in_a_round;
        if (step == round.size()) {
          buy_back();
        } else {
          (step == 2 ? taker_ : giver_)->ask(round.at(step).first, round.at(step).second);
        }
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
  void buy_back() {
    giver_->ask("trade with taker" + bead_, "You ask");
    taker_->ask(fmt::format("trade with giver{0}\ntrade add {0}", bead_), "You offer the");
    giver_->ask("trade add 1 coin\ntrade accept", "You accept");
    taker_->ask("trade accept", "You give");
    giver_->until("You give");  // Or it would be taken for the reply to the next step.
  }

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
                copies_in(reply_to(*giver_, "Giver", "frisk"), 'P') +
                copies_in(reply_to(*giver_, "Giver", "look"), 'F')};
  }

  std::string bead_;
  std::optional<Stream> giver_;
  std::optional<Stream> taker_;
  Holdings start_{};
};

/// The owner, who by turns makes an edit and raises the purse of a player who is away.
class Overseer {
 public:
  void log_in(const LiveServer& server) { owner_.emplace(server.log_in("Owner")); }

  void take_charge(const LiveServer& server) {
    server.log_in("Idler").ask("quit", "Which game? ");
    std::string_view code = server.announcement;
    code.remove_prefix(code.find("type: claim") + 6);
    owner_->ask(std::string(take_line(code)) + "\nwhoami", "You are Owner");
    set_purse(0);
  }

  /// Until the server goes.
  void work() {
    try {
      for (;;) {
        owner_->ask(edit_after(edits), fmt::format("Saved as edit {}:", edits + 1));
        ++edits;
        set_purse(grants + 1);
        ++grants;
      }
    } catch (const std::runtime_error&) {
      return;
    }
  }

  void audit(TestWorld& world) {
    const auto has_edit = [&](int number) {
      return owner_->ask(fmt::format("edits {}\nwhoami", number), "You are Owner")
                 .find("There is no edit") == std::string::npos;
    };
    EXPECT_TRUE(edits == 0 || has_edit(edits));
    edits += has_edit(edits + 1);
    EXPECT_EQ(faults_after_edits(world.load(), world.folder().path(), edits), "");

    owner_->ask("stat file Idler", "Gold ");
    std::string purse = owner_->until(" ");
    std::erase(purse, ',');
    EXPECT_THAT(std::stoi(purse), testing::AnyOf(grants, grants + 1));
    grants = std::stoi(purse);
  }

  std::atomic<int> edits = 0;
  int grants = 0;

 private:
  void set_purse(int coins) {
    owner_->ask(fmt::format("set file Idler gold {}", coins), "Idler's gold");
  }

  std::optional<Stream> owner_;
};

class Kills : public testing::Test {
 protected:
  Kills() {
    std::string objects;
    std::string pets;
    std::string resets;
    for (int vnum = 100; const std::string_view bead : dropped_beads) {
      pets += fmt::format(
          "#{0}\npet{1}~\na pet~\nA pet is here.\n~\n~\nb 0 0 S\n1 20 9 1d1+5 1d2+0\n0 0\n8 8 0\n",
          vnum, bead);
      resets += fmt::format("M 0 {} 1 101\n", vnum);
      objects += fmt::format(
          "#{0}\n{1} bead~\nthe {1} bead~\nThe {1} bead is here.~\n~\n12 0 a\n0 0 0 0\n1 0 0\n",
          vnum++, bead);
      pairs.emplace_back(bead);
    }
    world.with("1.obj", objects + object(edited_object) + "$\n")
        .with("1.mob", pets + "$\n")
        .with("1.wld", room(100) + room(101) + "$\n")
        .resets(resets)
        .with("world.toml",
              fmt::format("preset = 'none'\n"
                          "newcomer = {{ kit = [100, 101, 102, 103], gold = {} }}\n"
                          "behaviour = [{{ kind = 'pet-shop', rooms = 100, stock_room = 101 }}]\n",
                          first_purse));
    world.folder().write("lua/pets.lua", pet_lua);
    add_building_site(world);
    home.write("server.toml", "[limits]\ncommands_per_second = 100000\ncommand_burst = 100000\n");
  }

  void start() {
    server.emplace(home / "data",
                   Arguments{"--world", world.folder().path(), "--config", home / "server.toml"});
    for (Pair& pair : pairs) pair.log_in(*server);
    overseer.log_in(*server);
  }

  /// Waits until everyone is at work, and then for a random time.
  void kill_under_load() {
    std::vector<std::future<void>> trading;
    const auto set_going = [&](const auto& work, const std::atomic<int>& count, int steps) {
      const int wanted = count + steps;
      trading.push_back(std::async(std::launch::async, work));
      while (count < wanted && trading.back().wait_for(1ms) == std::future_status::timeout)
        continue;
      EXPECT_GE(count, wanted);
    };
    for (Pair& pair : pairs) set_going([&pair] { pair.trade(); }, pair.told, steps_in_a_round);
    set_going([this] { overseer.work(); }, overseer.edits, 2);
    std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 200'000)));
    server->process.signal(SIGKILL);
    EXPECT_EQ(server->process.wait(), -SIGKILL);
  }

  TestWorld world;
  TempFolder home;
  std::deque<Pair> pairs;
  Overseer overseer;
  std::optional<LiveServer> server;
  Dice dice{1};
};

TEST_F(Kills, UnderLoadLoseAndDoubleNothing) {
  start();
  for (Pair& pair : pairs) pair.keep_only_one_bead();
  overseer.take_charge(*server);
  const int kills = int_from_environment("MUDLARK_KILLS", 3);
  int unacknowledged = 0;
  int killed = 0;
  for (; killed < kills && !HasFailure(); ++killed) {
    kill_under_load();
    start();
    for (Pair& pair : pairs) unacknowledged += pair.audit();
    overseer.audit(world);
  }
  int steps = 0;
  int rounds = 0;
  for (const Pair& pair : pairs) {
    steps += pair.told;
    rounds += pair.told / steps_in_a_round;
  }
  std::cout
      << fmt::format("{} kills, {} transfers, of which {} were stored but never told\n", killed,
                     steps, unacknowledged)
      << fmt::format(
             "{} each of loads put on pets, deliveries by Lua and trades; {} edits; {} grants by "
             "staff\n",
             rounds, overseer.edits.load(), overseer.grants);
}

}  // namespace
}  // namespace mudlark::test
