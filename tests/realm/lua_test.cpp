// Lua: what it can do, what it cannot, and what a failure leaves behind.

#include <gmock/gmock.h>

#include "realm/laboratory.hpp"
#include "realm/lua/reference.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class LuaScripts : public Laboratory {
 protected:
  void script(std::string_view text) { world.folder().write("lua/1.lua", text); }
  /// Starts afresh, with a command whose body starts on line 2, and gives it.
  std::string attempt(const std::string& body) {
    game.reset();
    script("mud.command({ name = 'try', run = function(actor, words)\n" + body + "\nend })");
    return type("try");
  }
  std::string value_of(const std::string& expression) {
    return attempt("actor:send('=' .. tostring(" + expression + ") .. '=')");
  }
  const std::vector<std::string>& logged() { return game->sandbox().errors(); }

  void TearDown() override {
    EXPECT_THAT(game ? game->realm().audit() : std::vector<std::string>(), testing::IsEmpty());
  }
};

TEST_F(LuaScripts, AFailureIsLoggedWithItsLineAndUndone) {
  const std::string seen = attempt(
      "actor.gold = 77 actor:load_object(102) actor:send('Presto')\nmud.set('x', 1) error('oops')");
  EXPECT_THAT(seen, AllOf(HasSubstr("nothing was done"), Not(HasSubstr("Presto"))));
  EXPECT_THAT(logged(), ElementsAre(AllOf(HasSubstr("1.lua:3"), HasSubstr("oops"))));
  EXPECT_EQ(ada().gold, 0);
  EXPECT_TRUE(ada().inventory.empty());
}

TEST_F(LuaScripts, WhatItChangesSurvivesACrash) {
  attempt(R"(local tries = (mud.get('tally') or { tries = 0 }).tries + 1
             mud.set('tally', { tries = tries })
             actor:send(('try %d, after %s'):format(tries, actor:get('last')))
             actor:set('last', tries * 10)
             actor:load_object(102))");
  game->crash();
  EXPECT_THAT(type("try"), HasSubstr("ry 2, after 10"));
  EXPECT_EQ(ada().inventory.size(), 2);
}

TEST_F(LuaScripts, AVariableIsFoundByTheNameThatSetIt) {
  for (const std::string name : {"'a\\tb'", "('x'):rep(101)"}) {
    EXPECT_THAT(attempt("local name = " + name +
                        " actor:set(name, 7) actor:send('=' .. tostring(actor:get(name)) .. '=')"),
                HasSubstr("=7="))
        << name;
  }
}

TEST_F(LuaScripts, HasNoWayOut) {
  for (const char* name : {"io", "os", "debug", "package", "require", "load", "dofile", "loadfile",
                           "coroutine", "string.dump", "math.random", "collectgarbage"})
    EXPECT_THAT(value_of(name), HasSubstr("=nil=")) << name;
  script("\x1bLuaT");
  EXPECT_THROW(load_world(world.folder().path()), std::runtime_error);
}

TEST_F(LuaScripts, ACharacterPastedFromAWebPageIsExplained) {
  for (const char* text : {"local x =\u00A01", "local x = \u201Cone\u201D"}) {
    script(text);
    EXPECT_THAT([&] { load_world(world.folder().path()); },
                testing::ThrowsMessage<std::runtime_error>(
                    AllOf(HasSubstr("1.lua:1"), HasSubstr("a no-break space or a curly quote"))));
  }
}

TEST_F(LuaScripts, WorkAndMemoryAreBounded) {
  for (const char* body :
       {"while true do end", "while true do pcall(function() while true do end end) end",
        "local function f() return 1 + f() end f()", "local s = 'x' while true do s = s .. s end",
        "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(9000) .. i end", "(''):rep(1e15)",
        "(('a'):rep(5000)):find(('a-'):rep(20) .. 'b')", "table.move({}, 1, 1e15, 2)",
        "while true do actor:command('try') end"}) {
    attempt(std::string(";") + body);
    EXPECT_THAT(logged(), testing::Contains(HasSubstr("1.lua:"))) << body;
    EXPECT_THAT(type("look"), HasSubstr("Room 100")) << body;
  }
}

// The expected values are those that Lua 5.4's manual gives, or that follow from its section 6.4.1.
TEST_F(LuaScripts, PatternsAreLuas) {
  const std::map<std::string, std::string> results{
      {R"x(("hello world"):gsub("(%w+)", "%1 %1"))x", "hello hello world world"},
      {R"x(("hello world from Lua"):gsub("(%w+)%s*(%w+)", "%2 %1"))x", "world hello Lua from"},
      {R"x(("$name-$version"):gsub("%$(%w+)", { name = "lua", version = "5.4" }))x", "lua-5.4"},
      {R"x(("abc"):gsub("%w*", "x"))x", "x"},
      {R"x(table.concat({ ("flaaap"):match("()aa()") }, " "))x", "3 5"},
      {R"x(("f(a(b)c)d"):match("%b()"))x", "(a(b)c)"},
      {R"x(("THE (quick) fox"):find("%f[%l]%l"))x", "6"},
      {R"x(("a.b"):find(".", 1, true))x", "2"},
      {R"x(("  x y "):match("^%s*(.-)%s*$"))x", "x y"},
      {R"x(("k=v"):gmatch("[^=]+$")())x", "v"}};
  for (const auto& [expression, result] : results)
    EXPECT_THAT(value_of("(" + expression + ")"), HasSubstr("=" + result + "=")) << expression;
}

TEST_F(LuaScripts, ReplaysFromASeed) {
  const std::string body =
      "for key in pairs({ z = 1, a = 1, m = 1 }) do actor:send(key .. mud.roll(1, 1000000)) end";
  const std::string first = attempt(body);
  EXPECT_THAT(lowered(first), testing::ContainsRegex("a[0-9]+\nm[0-9]+\nz"));
  EXPECT_EQ(attempt(body), first);
}

TEST_F(LuaScripts, HoldsIdsAndNotPointers) {
  EXPECT_THAT(attempt("kept = kept or actor:find('newt') actor:send(tostring(kept.exists) .. '!') "
                      "kept:purge()"),
              HasSubstr("rue!"));
  EXPECT_THAT(type("try"), HasSubstr("nothing was done"));
}

TEST_F(LuaScripts, ListenersVetoAndAlter) {
  script(R"(mud.on('will_get', function(event) event.actor:send('It is stuck.') return false end)
            mud.on('will_damage', function(event) if event.actor.is_player then event.amount = 999 end end))");
  EXPECT_THAT(type("get pebble"), HasSubstr("It is stuck."));
  EXPECT_TRUE(ada().inventory.empty());
  type("kill newt");
  wait(20s);
  EXPECT_EQ(realm().world().mob_count(100), 0);
}

TEST_F(LuaScripts, ABehaviourHearsWhatHappensWhereItsOwnerIs) {
  script(
      "mud.behaviour('echo', { did_say = function(self, event) if event.actor ~= self then "
      "self:command('say ' .. event.words:reverse()) end end })");
  settings = "[[behaviour]]\nkind = 'echo'\nmobs = [100]\n";
  EXPECT_THAT(type("say stop"), HasSubstr("pots"));
  EXPECT_THAT(type("east\nsay stop"), Not(HasSubstr("pots")));
}

TEST_F(LuaScripts, AReloadReplacesCommandsAndTimersUnlessItHasAMistake) {
  script(
      "mud.every(10, function() mud.room(100):echo('Tick') end)\n"
      "mud.command({ name = 'wind', run = function(actor) mud.after(5, function() "
      "actor:send('Ping') end) end })");
  type("wind");
  EXPECT_THAT(wait(11s), AllOf(HasSubstr("Ping"), HasSubstr("Tick")));
  game->join("Root", {.level = 34});
  script("\nmud.every(10,");
  EXPECT_THAT(game->type("Root", "reload"), AllOf(HasSubstr("not reloaded"), HasSubstr("1.lua:2")));
  EXPECT_THAT(wait(11s), HasSubstr("Tick"));
  script("mud.every(10, function() mud.room(100):echo('Tock') end)");
  game->type("Root", "reload");
  type("wind");
  EXPECT_THAT(wait(11s), AllOf(HasSubstr("Tock"), Not(HasSubstr("Tick")), Not(HasSubstr("Ping"))));
}

TEST_F(LuaScripts, TheMutedCannotSpeakThroughIt) {
  attempt("actor.room:echo(words)");
  game->join("Root", {.level = 34});
  game->type("Root", "mute ada");
  type("try psst");
  EXPECT_THAT(lowered(game->seen("Root")), Not(HasSubstr("psst")));
}

TEST_F(LuaScripts, ClansKeepRanksAChannelAndABank) {
  script(read_file(project("examples/clans/lua/clans.lua")));
  edit(ada())->gold = 1500;
  game->join("Bea");
  game->join("Cat");
  EXPECT_THAT(type("clan found Eels\nclan deposit 400\nclan invite bea"),
              HasSubstr("leader of Eels"));
  EXPECT_THAT(game->type("Cat", "clan join"), HasSubstr("Nobody has invited you"));
  game->type("Bea", "clan join");
  EXPECT_THAT(game->type("Bea", "clan withdraw 1"), HasSubstr("rank of officer"));
  type("ctell $n @r low tide");
  EXPECT_THAT(game->seen("Bea"), HasSubstr("low tide"));
  EXPECT_THAT(game->seen("Cat"), Not(HasSubstr("low tide")));

  game->crash();
  type("clan promote bea\nclan promote bea\nclan leave");
  game->join("Bea");
  EXPECT_THAT(game->type("Bea", "clan"),
              AllOf(HasSubstr("400 coins"), HasSubstr("leader"), Not(HasSubstr("Ada"))));
  game->type("Bea", "clan withdraw 400");
  EXPECT_EQ(std::tuple(ada().gold, game->player("Bea").gold), std::tuple(100, 400));
  EXPECT_THAT(logged(), testing::IsEmpty());
}

// To bring them up to date, see docs/lua.md.
TEST(LuaReference, IsThatOfTheBindings) {
  EXPECT_EQ(read_file(project("docs/lua-reference.md")), realm::lua::reference());
  EXPECT_EQ(read_file(project("content/lua/mudlark.d.lua")), realm::lua::type_definitions());
}

}  // namespace
}  // namespace mudlark::test
