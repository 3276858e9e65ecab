#include <gmock/gmock.h>

#include "net/web/site.hpp"
#include "support/paths.hpp"
#include "support/test_server.hpp"

namespace mudlark::test {
namespace {

using namespace net::web;
using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

class Pages : public testing::Test {
 protected:
  Site make_site() const {
    folder.write("web/index.html", "page");
    folder.write("secret.txt", "secret");
    return Site(
        {folder / "web", "mud", {"https://friend.example/"}, {"10.0.0.1", "::ffff:10.0.0.2"}});
  }
  Response get(std::string_view target) const {
    return site.respond({.method = "GET", .target = target});
  }
  unsigned upgrade(Request request) const {
    request.method = "GET";
    request.target = "/mud/ws";
    request.is_upgrade = true;
    return site.respond(request).status;
  }

  TempFolder folder;
  Site site = make_site();
};

TEST_F(Pages, AreServedWithOrWithoutTheSubPath) {
  for (const char* target : {"/", "/mud/", "/mud/index.html?x=1"})
    EXPECT_EQ(get(target).body, "page");
  EXPECT_THAT(get("/mud").headers, Contains(Pair("Location", "/mud/")));
  EXPECT_THAT(get("/").headers,
              Contains(Pair("Content-Security-Policy",
                            AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))))));
  EXPECT_EQ(site.respond({.method = "POST", .target = "/"}).status, 405);
}

TEST_F(Pages, AreNotSentAgainForAWeakOrAListedTag) {
  const Response first = get("/");
  const std::string tag =
      std::ranges::find(first.headers, "ETag", [](const auto& one) { return one.first; })->second;
  const auto status = [&](const std::string& known) {
    return site.respond({.method = "GET", .target = "/", .if_none_match = known}).status;
  };
  for (const std::string& known :
       {tag, "W/" + tag, R"("a", W/)" + tag + R"( ,"b")", std::string("*")})
    EXPECT_EQ(status(known), 304) << known;
  EXPECT_EQ(status(R"("a", W/"b")"), 200);
}

TEST_F(Pages, MayBeNamedByAWholeAddress) {
  for (const char* target : {"http://mud.example/mud/", "HTTPS://mud.example", "http://a:80?x=/y"})
    EXPECT_EQ(get(target).body, "page") << target;
  Request request{.method = "GET",
                  .target = "http://mud.example/ws",
                  .is_upgrade = true,
                  .host = "other.example",
                  .origin = "http://mud.example"};
  EXPECT_EQ(site.respond(request).status, 101);
  request.origin = "http://other.example";
  EXPECT_EQ(site.respond(request).status, 403);
}

TEST_F(Pages, AreAllThatCanBeNamed) {
  for (const std::string& target :
       {std::string("/../secret.txt"), std::string("/mud/%2e%2e/secret.txt"),
        "/" + (folder / "secret.txt")})
    EXPECT_EQ(get(target).status, 404);
}

TEST_F(Pages, OnlyOursOrAFriendsMayOpenTheSocket) {
  EXPECT_EQ(upgrade({.host = "mud.example:8080", .origin = "http://MUD.example:8080"}), 101);
  EXPECT_EQ(upgrade({.host = "mud.example", .origin = "https://friend.example"}), 101);
  for (const char* origin : {"http://mud.example:81", "http://mud.example.other.example", "null"})
    EXPECT_EQ(upgrade({.host = "mud.example", .origin = origin}), 403);
  Request forwarded{
      .peer = "10.0.0.1", .host = "inner", .origin = "https://outer", .forwarded_host = "outer"};
  EXPECT_EQ(upgrade(forwarded), 101);
  forwarded.peer = "192.0.2.1";
  EXPECT_EQ(upgrade(forwarded), 403);
}

TEST_F(Pages, BelieveOnlyConfiguredProxies) {
  const auto from = [&](const char* peer, const char* chain) {
    return site.client_address({.peer = peer, .forwarded_for = chain});
  };
  EXPECT_EQ(from("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(from("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2"), "198.51.100.7");
  EXPECT_EQ(from("10.0.0.1", "not an address"), "10.0.0.1");
}

class Browsers : public testing::Test {
 protected:
  Browsers() { board.newcomer("Ada"); }

  std::string send(std::string_view message) {
    FakeConnection& tab = board.callers.back();
    tab.browser.receive(message);
    board.wait(0ms);
    std::string reply = tab.take();
    constexpr std::string_view lead = R"("Session.Token","value":")";
    if (const auto at = reply.find(lead); at != std::string::npos)
      token = reply.substr(at + lead.size(), reply.find('"', at + lead.size()) - at - lead.size());
    return reply;
  }
  std::string type(std::string_view line) {
    return send(fmt::format(R"({{"type":"line","text":"{}"}})", line));
  }
  std::string open_tab(const std::string& offered = "") {
    board.callers.emplace_back(board.context, "192.0.2.1");
    return send(fmt::format(R"({{"type":"hello","columns":80,"rows":24,"token":"{}"}})", offered));
  }
  void log_in() {
    open_tab();
    type("Ada");
    type(TestServer::password);
  }

  TestServer board;
  std::string token;
};

TEST_F(Browsers, ComeBackOnceByToken) {
  log_in();
  const std::string first = token;
  board.callers.back().browser.hang_up();
  board.wait(5min);
  EXPECT_THAT(open_tab(first + "x"), HasSubstr("Your name"));
  EXPECT_THAT(open_tab(first), HasSubstr("You pick up"));
  EXPECT_THAT(open_tab(first), HasSubstr("Your name"));
  EXPECT_THAT(open_tab(token), HasSubstr("You pick up"));
}

TEST_F(Browsers, DoNotComeBackLateOrAfterQuittingOrBanned) {
  log_in();
  board.callers.back().browser.hang_up();
  board.wait(5min + 1s);
  EXPECT_THAT(open_tab(token), HasSubstr("Your name"));

  log_in();
  EXPECT_THAT(type("quit"), EndsWith("{\"type\":\"bye\"}\n"));
  EXPECT_THAT(open_tab(token), HasSubstr("Your name"));

  log_in();
  board.lobby.directory.bans.impose("ada", {});
  EXPECT_THAT(open_tab(token), HasSubstr("Your name"));
}

TEST_F(Browsers, DoNotComeBackByATokenFromBeforeAPasswordChange) {
  log_in();
  const std::string stolen = token;
  FakeConnection& owner = board.callers.back();
  for (const char* line : {"password", "a long password", "quite another", "quite another"})
    type(line);
  EXPECT_THAT(open_tab(stolen), HasSubstr("Your name"));
  EXPECT_FALSE(owner.closed);
  EXPECT_THAT(open_tab(token), HasSubstr("You pick up"));
}

TEST_F(Browsers, NorIfThePasswordWasChangedDuringARestart) {
  log_in();
  const document::object packed = board.lobby.pack();
  board.lobby.unpack(packed);
  const std::string before = token;
  EXPECT_THAT(open_tab(before), HasSubstr("You pick up"));
  board.lobby.accounts.save({"Ada", "another hash"});
  board.lobby.unpack(packed);
  EXPECT_THAT(open_tab(before), HasSubstr("Your name"));
}

class SavedBrowsers : public Browsers {
 protected:
  std::string remember() {
    log_in();
    const std::string reply = send(R"({"type":"talk","text":"account remember"})");
    const std::size_t at = reply.find("Ada:");
    return reply.substr(at, reply.find('"', at) - at);
  }
};

TEST_F(SavedBrowsers, ComeBackForThirtyDaysAndOnlyADigestIsStored) {
  const std::string saved = remember();
  EXPECT_THAT(board.storage.records().at("account").at("ada"), Not(HasSubstr(saved.substr(4))));
  EXPECT_THAT(open_tab(saved + "x"), HasSubstr("no longer signed in"));
  EXPECT_THAT(open_tab("Nobody:x"), HasSubstr("no longer signed in"));
  EXPECT_THAT(open_tab(saved), HasSubstr("You pick up"));
  EXPECT_THAT(open_tab(saved), HasSubstr("You pick up"));
  lobby::Account account = board.lobby.accounts.find("Ada").value();
  lobby::SavedLogin& login = account.saved_logins.at(0);
  EXPECT_EQ(login.until - login.made, 30 * 24h);
  login.until = board.hub.timers.now();
  board.lobby.accounts.save(account);
  EXPECT_THAT(open_tab(saved), HasSubstr("no longer signed in"));
}

TEST_F(SavedBrowsers, AreForgottenInEachWay) {
  const std::vector<std::vector<const char*>> ways{
      {"quit"},
      {"account forget"},
      {"account forget 1"},
      {"account forget all"},
      {"account end"},
      {"password", "a long password", "quite another", "quite another"}};
  for (const auto& lines : ways) {
    const std::string saved = remember();
    std::string replies;
    for (const char* line : lines) replies += type(line);
    EXPECT_THAT(replies, HasSubstr(R"("Session.Saved","value":"")")) << lines[0];
    EXPECT_THAT(open_tab(saved), HasSubstr("no longer signed in")) << lines[0];
  }
}

TEST_F(SavedBrowsers, AreListedAndForgottenOneByOne) {
  const std::string first = remember();
  const std::string second = remember();
  EXPECT_THAT(type("account browsers"), HasSubstr("play, this one"));
  EXPECT_THAT(type("account forget 3"), HasSubstr("Give a number"));
  type("account forget 1");
  EXPECT_THAT(open_tab(first), HasSubstr("no longer signed in"));
  EXPECT_THAT(open_tab(second), HasSubstr("You pick up"));
}

TEST_F(Browsers, MakeNoAccountOfCommandsTypedAfterALostSession) {
  EXPECT_THAT(open_tab("Zed.stale"), HasSubstr("when the server stopped"));
  for (const char* line : {"look", "inventory", "inventory"})
    EXPECT_THAT(type(line), HasSubstr("You are not logged in"));
  EXPECT_FALSE(board.lobby.accounts.name_of("Look"));
  type("new account");
  EXPECT_THAT(type("Zed"), HasSubstr("Zed is new here"));
}

TEST_F(Browsers, AreToldWhichLinesWereSecrets) {
  open_tab();
  EXPECT_THAT(send(R"({"type":"line","text":"Ada","id":7})"),
              HasSubstr(R"("Session.Receipt","value":{"id":7,"secret":false})"));
  EXPECT_THAT(send(R"({"type":"line","text":"a long password","id":8})"),
              HasSubstr(R"("Session.Receipt","value":{"id":8,"secret":true})"));
}

TEST_F(Browsers, ButtonsWorkOnlyWhereCommandsAreTaken) {
  const auto press = [this] { return send(R"({"type":"command","text":"north"})"); };
  open_tab();
  EXPECT_THAT(press(), HasSubstr("has to wait"));
  log_in();
  for (const auto& [begin, end] :
       {std::pair("description", "/a"), {"password", "a guess"}, {"delete", "no"}}) {
    type(begin);
    EXPECT_THAT(press(), HasSubstr("has to wait")) << begin;
    type(end);
  }
  type("pagelength 5");
  ASSERT_THAT(type("commands"), HasSubstr("Page 1"));
  EXPECT_THAT(press(), HasSubstr("The Drying Room"));
}

TEST_F(Browsers, GetNoTokenBeforeThePassword) {
  open_tab();
  EXPECT_THAT(type("Ada"), HasSubstr(R"("text":"Password: ","secret":true)"));
  EXPECT_EQ(token, "");
}

TEST_F(Browsers, ShareTheLimitsAndTheCleaningOfText) {
  log_in();
  EXPECT_THAT(type("say " + std::string(4093, 'a')), HasSubstr("limit of 4096 bytes"));
  EXPECT_THAT(type(R"(say \u001b[2J\nquit)"), HasSubstr("'[2J quit'"));
  for (const char* nonsense : {"[", "7", R"({"type":"line","text":7})"}) {
    open_tab();
    send(nonsense);
    EXPECT_TRUE(board.callers.back().closed);
  }
}

}  // namespace
}  // namespace mudlark::test
