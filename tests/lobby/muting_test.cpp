#include <set>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "lobby/all_games.hpp"
#include "session/menu.hpp"

// Tries every command of every game with a word that nothing else shows, and sees whether another
// player can read that word. A new command is tried without being named here.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view marker = "Zqxword";

/// Whatever may follow a command's name.
constexpr auto shapes = std::to_array<std::string_view>(
    {"{0}", "bea {0}", "puppy {0}", "puppy say {0}", "bea say {0}", "ada title {0}",
     "sword short {0}", "new {0}", "bea", "paper", ""});

class Muting : public AllGames {
 protected:
  using Names = std::set<std::string>;

  bool takes_commands() {
    const Session* session = lobby().session_of("Ada");
    return !session || session->top().takes_commands() ||
           session->top().prompt().text.str().ends_with("> ") ||
           session->top().prompt().text.str() == "Which game? ";
  }

  /// Returns the commands by which Bea came to read the marker. `place` puts both where they start,
  /// and `looks` is what Bea types to find it.
  Names leaks(const std::vector<std::string_view>& commands, const std::function<void()>& place,
              const std::string& looks) {
    Names found;
    const MemoryStorage start = storage;
    bool is_spoilt = true;
    for (const std::string& command : Names(commands.begin(), commands.end())) {
      if (command == "shutdown") continue;
      if (is_spoilt) {
        storage = start;
        crash();
        place();
      }
      const std::string before = whereabouts();
      std::string shown;
      for (const std::string_view shape : shapes) {
        if (whereabouts() != before) break;
        type("Ada", command + " " + fmt::format(fmt::runtime(shape), marker));
        if (!takes_commands()) type("Ada", fmt::format("{}\n/s", marker));
        shown += seen("Bea");
        // The plainer shapes may undo what the marker has done.
        if (shape == "new {0}") shown += type("Bea", looks);
      }
      shown += type("Bea", looks);
      if (lowered(shown).find(lowered(marker)) != std::string::npos) found.insert(command);
      is_spoilt = found.contains(command) || whereabouts() != before || !takes_commands();
    }
    storage = start;
    crash();
    return found;
  }

  /// Anything that would keep the next command from a fair trial.
  std::string whereabouts() {
    std::string state;
    for (const char* name : {"Ada", "Bea"}) {
      const Session* session = lobby().session_of(name);
      if (!session) return "gone";
      const Game* game = lobby().online().at(name).game;
      state += fmt::format("{} {} {};", game ? game->key() : "", session->standing->may_speak(),
                           session->standing->ignored.size());
      if (const realm::Character* body = realm().logins().body_of(name)) {
        state += fmt::format("{} {} {} {} {} {} {};", body->room->vnum(), ordinal(body->position),
                             body->player->preferences.bits(), body->followers.size(),
                             body->inventory.size(), body->lagged_until > hub().timers.now(),
                             body->player->invisibility);
      }
    }
    return state;
  }

  /// Without a mute, at least `known` must leak, or the trial proves nothing.
  void expect_silence(const std::vector<std::string_view>& commands,
                      const std::function<void()>& place, const std::string& looks,
                      const std::vector<std::string_view>& known) {
    EXPECT_EQ(leaks(known, place, looks), Names(known.begin(), known.end()));
    const auto place_muted = [&] {
      place();
      ASSERT_TRUE(console({"mute", "Ada"}).is_done);
    };
    EXPECT_THAT(leaks(commands, place_muted, looks), testing::IsEmpty());
  }

  void meet_in_realm(int level) {
    for (const char* name : {"Root", "Ada", "Bea"}) enter_realm(name);
    type("Root", fmt::format("goto 150\ntransfer all\nadvance ada {}\nset ada gold 9999\nset ada "
                             "cha 18\nload obj 180\nload mob 146\n"
                             "load obj 135\nload obj 136\nload obj 100\ngive all ada\nquit",
                             level));
    type("Bea", "follow ada\nquest\npagelength 0");
    type("Ada", "group bea\nquest\nbuy puppy\npagelength 0");
    type("Bea", "tell ada hello");
  }

  std::vector<std::string_view> realm_commands(int level) {
    const auto names = realm().interpreter().commands.names(
        [&](const realm::Command& one) { return !one.social && one.level <= level; });
    kept_.assign(names.begin(), names.end());
    return {kept_.begin(), kept_.end()};
  }

  std::vector<std::string_view> lobby_commands() {
    return host_command_names(lobby(), {.authority = {4, all_permissions}});
  }

  const std::string realm_looks =
      "look\nlook ada\nwho\nwhois ada\nlook board\nread 1\nreceive\nread letter\nhistory all";

 private:
  std::vector<std::string> kept_;
};

TEST_F(Muting, AMortalCannotReachAnyoneInTheRealm) {
  expect_silence(realm_commands(30), [this] { meet_in_realm(10); }, realm_looks,
                 {"say", "emote", "tell", "reply", "whisper", "ask", "gsay", "gossip", "shout",
                  "qsay", "title", "description", "write", "mail", "order", "buy"});
}

TEST_F(Muting, NorCanTheStaff) {
  std::vector<std::string_view> commands = realm_commands(34);
  std::erase_if(commands, [this](std::string_view name) {
    return realm().interpreter().commands.find(name)->command->level == 0;
  });
  expect_silence(commands, [this] { meet_in_realm(34); }, realm_looks,
                 {"echo", "gecho", "send", "page", "force", "at", "set", "announce", "mute"});
}

TEST_F(Muting, NorByAGesture) {
  meet_in_realm(10);
  console({"mute", "Ada"});
  seen("Bea");
  std::vector<std::string_view> gestures = realm().interpreter().commands.names(
      [](const realm::Command& one) { return one.social != nullptr; });
  ASSERT_GT(gestures.size(), 20);
  gestures.emplace_back("insult");
  for (const std::string_view gesture : gestures) {
    EXPECT_THAT(type("Ada", fmt::format("{} bea", gesture)), HasSubstr("have muted you"))
        << gesture;
    EXPECT_EQ(seen("Bea"), "") << gesture;
  }
}

TEST_F(Muting, NorAtTheMenu) {
  const auto place = [this] {
    type("Ada", "who");
    type("Bea", "tell ada hello");
  };
  expect_silence(lobby_commands(), place, "who", {"tell", "reply", "chat", "gossip"});
}

TEST_F(Muting, NorInTheArena) {
  std::vector<std::string_view> commands =
      arena().interpreter.commands().names([](const arena::Command&) { return true; });
  std::ranges::copy(lobby_commands(), std::back_inserter(commands));
  const auto as = [this](const std::string& lines) {
    return [this, lines] {
      type("Ada", "arena\n" + lines);
      type("Bea", "arena\ntell ada hello");
    };
  };
  expect_silence(commands, as("look"), "look\nwho",
                 {"say", "emote", "tell", "reply", "create", "noble"});
  expect_silence(commands, as("create Ada\ntrain even\nstands"), "look\nwho", {"say", "chat"});
}

TEST_F(Muting, NorInTheDungeon) {
  const auto place = [this] {
    type("Ada", "dungeon");
    type("Bea", "dungeon\ntell ada hello");
  };
  expect_silence(lobby_commands(), place, "who", {"tell", "reply", "chat"});
  place();
  console({"mute", "Ada"});
  type("Ada", fmt::format("play\na\nf\na\n*\n{}", marker));
  EXPECT_THAT(type("Ada", fmt::format("tell bea {}", marker)), HasSubstr("have muted you"));
  EXPECT_THAT(type("Bea", "who"), AllOf(HasSubstr("Ada: Ada the"), Not(HasSubstr(marker))));
}

TEST_F(Muting, ALetterThatWasBegunWaitsForTheEndOfTheMute) {
  meet_in_realm(10);
  type("Ada", "mail bea\nYou smell.");
  console({.action = "mute", .target = "Ada", .duration = 1min});
  type("Ada", "/s");
  EXPECT_THAT(type("Bea", "check"), HasSubstr("Nothing for you"));
  EXPECT_THAT(wait("Ada", 1min), HasSubstr("no longer muted"));
  type("Ada", "quit");
  EXPECT_THAT(enter_realm("Ada"), HasSubstr("You smell."));
}

}  // namespace
}  // namespace mudlark::test
