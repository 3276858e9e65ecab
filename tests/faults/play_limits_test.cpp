#include "faults/bounds.hpp"

// The limits that players, builders and running scripts meet, as `play` shows them.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct LuaLimit {
  std::string name;
  /// Lua that makes the `n`th of what is limited, or one of that size. `s` is 16,000 bytes.
  std::string step;
  int first;
  int bound;
  int steps_in_a_call;
  int calls;  ///< Where memory is at stake, enough to pass the cap if nothing were refused.
  std::string refusal;
};

const std::vector<LuaLimit>& lua_limits() {
  // As JSON, {s, s, s, s} is 64,013 bytes.
  static const std::vector<LuaLimit> all{
      {"AString", "s = s .. ('x'):rep(n - 16000) s = s:sub(1, 16000)", 16384, 16384, 2, 1,
       "memory"},
      {"Memory", "for i = 1, 64 do kept[#kept + 1] = s .. i end", 1, 16, 1, 100, "memory"},
      {"AVariable", "mud.set('v', { s, s, s, s, ('x'):rep(n - 64016) })", 65536, 65536, 2, 1,
       "at most 65,536 bytes"},
      {"TablesInAVariable", "local t = 1 for i = 1, n do t = { t } end mud.set('v', t)", 8, 8, 2, 1,
       "nested too deeply"},
      {"TheWorldsVariables", "mud.set('v' .. n, 1)", 1, 10'000, 1000, 11, "10,000 variables"},
      {"TheBytesOfTheWorldsVariables", "mud.set('v' .. n, s)", 1, 1048, 40, 100, "16 MiB in all"},
      {"APlayersVariables", "actor:set('v' .. n, 1)", 1, 1000, 501, 2, "1,000 variables"},
      {"TheBytesOfAPlayersVariables", "actor:set('v' .. n, { s, s, s, s })", 1, 16, 10, 50,
       "1 MiB in all"},
      {"WaitingTasks", "mud.after(1000, function() end)", 1, 10'000, 1000, 11, "too many tasks"}};
  return all;
}

class BoundsOfLua : public Bounds, public testing::WithParamInterface<LuaLimit> {};

TEST_P(BoundsOfLua, Hold) {
  const LuaLimit& limit = GetParam();
  world.with("1.wld", room(100) + "$\n");
  world.folder().write("lua/1.lua", fmt::format(R"(
    local n, last, why, kept, s = {} - 1, 0, '', {{}}, ('x'):rep(16000)
    local function step(actor) {} end
    mud.command({{ name = 'try', run = function(actor)
      for i = 1, {} do
        n = n + 1
        local worked, failure = pcall(step, actor)
        if worked then last = n else why = failure end
      end
    end }})
    mud.command({{ name = 'tally', run = function(actor)
      kept = nil
      actor:send(('The last was %d: %s'):format(last, why))
    end }}))",
                                                limit.first, limit.step, limit.steps_in_a_call));
  const std::string seen =
      play(128 * mib,
           "/join Bea\n" + repeated("try\n", static_cast<std::size_t>(limit.calls)) + "tally\n");
  EXPECT_THAT(seen, AllOf(HasSubstr(fmt::format("The last was {}:", limit.bound)),
                          HasSubstr(limit.refusal), Not(HasSubstr("went wrong"))));
}

INSTANTIATE_TEST_SUITE_P(Limits, BoundsOfLua, testing::ValuesIn(lua_limits()),
                         [](const auto& one) { return one.param.name; });

struct TypedLimit {
  std::string name;
  /// What is typed to come to so many of what is limited.
  std::function<std::string(std::size_t)> lines;
  std::size_t bound;
  std::string acceptance;
  std::string refusal;
};

std::vector<TypedLimit> typed_limits() {
  const auto letters = [](std::size_t count) { return std::string(count, 'a') + "\n"; };
  // The editor counts the end of each line.
  const auto text = [=](std::size_t bytes) {
    return repeated(letters(99), bytes / 100 - 1) + letters(bytes % 100 + 99);
  };
  return {{"Aliases", [](auto n) { return numbered("alias a@ look\n", n); }, 100,
           "'a100' stands for", "at most 100 aliases"},
          {"AnAlias", [=](auto n) { return "alias b " + letters(n - 1); }, 500, "'b' stands for",
           "at most 500 bytes"},
          {"Pets", [](auto n) { return "set ada gold 90000\n" + repeated("buy newt\n", n); }, 20,
           "comes to heel", "You have 20 creatures"},
          {"OpenReports", [](auto n) { return "/as Bea\n" + repeated("report ada rude\n", n); }, 5,
           "The staff will see that", "have yet to deal with"},
          {"AStaffReason", [=](auto n) { return "mute bea " + letters(n); }, 500, "muted",
           "at most 500 bytes"},
          {"ALineOfARecord", [=](auto n) { return "rset name " + letters(n); }, 240,
           "Saved as edit", "limit of 240 bytes"},
          {"ATextOfARecord", [=](auto n) { return "redit\n2\n/c\n" + text(n) + "/s\nq\ny\n"; },
           8000, "Saved as edit", "limit of 8000 bytes"}};
}

class BoundsOfTyping : public Bounds, public testing::WithParamInterface<TypedLimit> {};

TEST_P(BoundsOfTyping, Hold) {
  const TypedLimit& limit = GetParam();
  world.with("1.wld", room(100) + room(101) + "$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("world.toml",
            "preset = 'none'\nbehaviour = [{ kind = 'pet-shop', rooms = 100, stock_room = 101 }]\n")
      .resets("M 0 100 1 101\n");
  const auto type = [&](std::size_t count) {
    return play(64 * mib, "/join Bea\n/join Ada level=34 room=100\n" + limit.lines(count));
  };
  EXPECT_THAT(type(limit.bound), AllOf(HasSubstr(limit.acceptance), Not(HasSubstr(limit.refusal))));
  EXPECT_EQ(occurrences(type(limit.bound + 1), limit.refusal), 1);
}

INSTANTIATE_TEST_SUITE_P(Limits, BoundsOfTyping, testing::ValuesIn(typed_limits()),
                         [](const auto& one) { return one.param.name; });

TEST_F(Bounds, MobProgramsThatAreWaiting) {
  // Each of 200 newts starts a wait for each word that it hears.
  world.with("1.wld", room(100) + "$\n")
      .with("1.mob", mob(100) + ">speech_prog hush~\nwait\nbreak\n~\n|\n$\n")
      .resets(repeated("M 0 100 200 100\n", 200));
  const auto errors_after = [&](std::size_t words) {
    return play(64 * mib, "/join Bea\n" + repeated("say hush\n", words) +
                              "/join Ada level=34\nshow errors\n");
  };
  EXPECT_THAT(errors_after(50), HasSubstr("made 0 errors"));
  EXPECT_THAT(errors_after(51), HasSubstr("made 200 errors"));
}

}  // namespace
}  // namespace mudlark::test
