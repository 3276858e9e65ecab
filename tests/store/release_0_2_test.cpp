#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "base/file_descriptor.hpp"
#include "session/document.hpp"
#include "support/program.hpp"

// Release 0.2.0 wrote tests/data/format-1-whole, which has every kind of record that it knew. What
// is expected here is what was typed to it, and what it showed when it opened the folder itself.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_all(const std::string& shown, std::initializer_list<const char*> parts) {
  for (const char* part : parts) EXPECT_THAT(shown, HasSubstr(part));
}

class DataOfRelease02 : public testing::Test {
 protected:
  DataOfRelease02() { data.copy(project("tests/data/format-1-whole")); }

  const LiveServer& serve(const std::string& program = mudlark_program()) {
    return server.emplace(data.path(), Arguments{"--world", data / "world"}, program);
  }

  Stream at_password(const std::string& name) const {
    Stream player = Stream::to_port(server->port());
    player.until("Your name: ");
    player.ask(name, "assword: ");
    return player;
  }

  static std::string in_realm(Stream& player, const std::string& name, const std::string& lines) {
    return player.ask(lines + "\nwhoami", fmt::format("You are {}.", name));
  }

  TempFolder data;
  std::optional<LiveServer> server;
};

TEST_F(DataOfRelease02, HasACharacterWithHerSettingsAndQuests) {
  Stream ada = serve().log_in("Ada");
  expect_all(
      in_realm(ada, "Ada", "score\nskills\nlook ada"),
      {"Ada the Bold", "Level 4 cleric", "/42   Mana", "/200   Moves", "Str 17   Dex 11",
       "Armour 76   Hitroll +2   Damroll +2   Alignment 400", "Experience 6,000", "Practices 12",
       "Gold 373   Bank 120", "armor (armour -20)", "cure light          61%", "Tall and dusty."});
  expect_all(in_realm(ada, "Ada", "zz\nignore\ntoggle"),
             {"You say, 'hm'", "You are ignoring Bea.", "brief       on", "autoloot    on",
              "showmana    off", "Wimpy 7", "Pagelength 50", "Width 70", "Colour off"});
  expect_all(in_realm(ada, "Ada", "say remember\nquest history\nquest progress"),
             {"Your colour is teal.", "Under the Slates", "7 quest points", "Three Inspections",
              "1 of 3 to go"});
}

TEST_F(DataOfRelease02, HasBelongingsAsTheyHadBeenChanged) {
  Stream ada = serve().log_in("Ada");
  expect_all(in_realm(ada, "Ada", "equipment\nlook in sack\nlook in flask\nread card\nread letter"),
             {"on the head     a hat", "wielded         a poker", "holds:\r\n  a hat",
              "A flask is empty.", "Back at six.", "Come at low water."});
  EXPECT_THAT(in_realm(ada, "Ada", "inventory"), HasSubstr("a medal for dusting"));
  Stream root = server->log_in("Root");
  EXPECT_THAT(in_realm(root, "Root", "stat wand"), HasSubstr("Values 10 3 2 1"));
}

TEST_F(DataOfRelease02, HasThingsThatWaitForTheirRecord) {
  const auto seen = [this] {
    Stream ada = serve().log_in("Ada");
    return in_realm(ada, "Ada", "inventory\neast\nwest");
  };
  EXPECT_THAT(seen(), Not(HasSubstr("kite")));
  data.write("world/obj/2.obj",
             "#109\nkite~\na kite~\nA kite is here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n$\n");
  expect_all(seen(), {"\n  a kite", "A kite is here."});
}

TEST_F(DataOfRelease02, HasFloorsHousesMailAndPosts) {
  Stream ada = serve().log_in("Ada");
  expect_all(
      in_realm(ada, "Ada", "read 1\nread 2\nreceive\nread letter"),
      {"From Wren, 2000-01-01", "Mind the step.", "From Root", "One boot.", "The second post."});
  expect_all(in_realm(ada, "Ada", "east\nlook in trunk\nlook in corpse"),
             {"8 gold coins lie here.", "A trunk holds:\r\n  a flask",
              "Cyril holds:\r\n  500 gold coins\r\n  a hat\r\n  a sack"});
  expect_all(in_realm(ada, "Ada", "west\nnorth\nhouse"),
             {"A pencil is here.", "You have invited Root."});
}

TEST_F(DataOfRelease02, HasTheStaffAndWhatTheyDid) {
  Stream root = serve().log_in("Root");
  expect_all(in_realm(root, "Root", "ban\nhcontrol show\nreports bug\nreports typo\nreports idea"),
             {"i32 ", "192.0.2.*     connecting    Root", "198.51.100.*  new accounts  Wren",
              "203.0.113.7   new accounts  Root", "nobody        connecting    Root",
              "103  Wren   2001-09-09  2004-11-09", "The tank drips.", "Eves.", "A skylight."});

  Stream bea = server->log_in("Bea");
  expect_all(in_realm(bea, "Bea", "score\ngossip hello"), {"wanted for theft", "muted you"});
  in_realm(root, "Root", "mute bea\ninvis 0\ngoto 101\ngoto 100");
  expect_all(
      in_realm(bea, "Bea", "title the Loud"),
      {"Root steps into a wardrobe.", "Root steps out of a wardrobe.", "taken away your say"});

  server->log_in("Cyril").ask("score", "frozen you");
  Stream dunce = Stream::to_port(server->port());
  dunce.ask("Dunce", "banned");
}

TEST_F(DataOfRelease02, HasTheCalendarAndTheCountOfCharacters) {
  // Staff had set the year to 500, which put year 0 at this time. A year is 17 months of 35 days.
  const auto year = [] {
    const std::chrono::system_clock::time_point epoch{std::chrono::milliseconds(1'263'268'740'000)};
    return fmt::format("year {}.", (std::chrono::system_clock::now() - epoch) /
                                       std::chrono::seconds(75 * 24 * 35 * 17));
  };
  const std::string before = year();
  Stream newcomer = serve().log_in("Zed");
  EXPECT_THAT(in_realm(newcomer, "Zed", "receive"), Not(HasSubstr("hands you")))
      << "with a number that was in use, he would get Wren's mail";
  const std::string shown = in_realm(newcomer, "Zed", "time");
  EXPECT_THAT(shown, AnyOf(HasSubstr(before), HasSubstr(year())));
}

TEST_F(DataOfRelease02, HasAnImportedPlayerWhoIsNotImportedAgain) {
  EXPECT_EQ(run_mudlark({"admin", "unban", "198.51.100.*", "--data", data.path()}).status, 0);
  const RunResult again = run_mudlark(
      {"admin", "import", data / "old-lib", "--world", data / "world", "--data", data.path()});
  EXPECT_THAT(again.output, AllOf(HasSubstr("1 player imported before"), HasSubstr("0 posts"),
                                  Not(HasSubstr("Also")), Not(HasSubstr("Not carried over"))));

  serve();
  Stream wren = at_password("Wren");
  wren.ask("thistle", "Which game? ");
  expect_all(in_realm(wren, "Wren", "realm\nequipment\nscore\nget all"),
             {"Tank Room", "There is mail for you", "on the head     a bonnet", "Level 5 cleric",
              "Health 65/65", "Gold 64", "an heirloom"});
}

TEST_F(DataOfRelease02, HasTheArenasLivingAndFallen) {
  Stream ada = serve().at_menu("Ada");
  const auto shown = [&](const std::string& lines) {
    return ada.ask(lines + "\nsay done", "You say");
  };
  expect_all(shown("arena\nscore"),
             {"Maxima", "Wins 1   Losses 0", "STR 6   DEX 6   STA 6   SIZ 6   WIT 6",
              "Style wary   Nerve 40%", "Kit: axe, bare arm, leather", "Purse 21   Renown 1",
              "Sponsored by Crassus"});
  EXPECT_THAT(shown("score crassus"), HasSubstr("Purse 109")) << "89, and an open bet of 20";
  EXPECT_THAT(shown("score felix"), HasSubstr("Wins 0   Losses 3   Kills 2"));
  expect_all(shown("fallen"), {"Lucan", "the goose"});
  server->at_menu("Root").ask("arena\nassign rufus ada", "Rufus now belongs to Ada.");
}

TEST_F(DataOfRelease02, HasTheDungeonsRunsGravesAndScores) {
  const auto hero = [](Stream player, const std::string& lines) {
    return player.ask("dungeon\n" + lines + "play\ncharacter", "Disarming");
  };
  expect_all(hero(serve().at_menu("Ada"), "scores\nnews\n"),
             {"Grub the Guru, level 1", "WIZARD 1 time (1 in all for Root)",
              "Vera the Soldier is no longer with us.", "Lucky, female, level 1", "Cash $500"});
  // The server was killed under him, so his last keys are in a journal.
  expect_all(hero(server->at_menu("Bea"), ""), {"Bert the Wrestler", "Health 27 of 27"});
  expect_all(hero(server->at_menu("Root"), "restore root\n"), {"Grub the Guru", "Cash $900"});
}

TEST_F(DataOfRelease02, HasTheAsylumsPlayersMailAndIgms) {
  expect_all(run_mudlark({"door", "players", data / "asylum", "--format", "json"}).output,
             {R"("alias":"Plum","money":123,"stash":57,"sex":"F")",
              R"("guard":"Sgt Mallow","guard_pay":20)", R"("alias":"Quince","money":150)"});
  Stream ada = serve().at_menu("Ada");
  expect_all(ada.ask("asylum", "Reply to Quince?"), {"From Quince", "Bring a cup."});
  // The news is today's or yesterday's, according to the date.
  expect_all(ada.ask("n\nv\nn\ny\ne", "Which floor?"),
             {"Ms Plum", "Quince came to deliver a parcel", "Lost Property"});
}

/// A port that is open, and that a child process inherits.
class InheritedPort {
 public:
  InheritedPort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(descriptor.number(), any, size) != 0 || listen(descriptor.number(), 4) != 0 ||
        getsockname(descriptor.number(), any, &size) != 0)
      throw_errno("listen");
    number = ntohs(address.sin_port);
  }

  FileDescriptor take_link() const {
    return FileDescriptor(accept(descriptor.number(), nullptr, nullptr));
  }

  FileDescriptor descriptor{socket(AF_INET, SOCK_STREAM, 0)};
  int number = 0;
};

// 0.2.0 left handover.json, and the folder, at a SIGUSR2. Only the descriptors' numbers and the
// time at which the browser's token ends are changed here.
TEST_F(DataOfRelease02, IsRestartedIntoWithItsPlayersConnected) {
  const InheritedPort telnet;
  const InheritedPort web;
  Stream ada = Stream::to_port(telnet.number);
  const FileDescriptor adas_link = telnet.take_link();
  Stream bea = Stream::to_port(telnet.number);
  const FileDescriptor beas_link = telnet.take_link();

  document::value state = document::parse(read_file(data / "handover.json"));
  state.at_pointer("/ports/0/descriptor") = telnet.descriptor.number();
  state.at_pointer("/ports/1/descriptor") = web.descriptor.number();
  state.at_pointer("/links/0/descriptor") = adas_link.number();
  state.at_pointer("/links/1/descriptor") = beas_link.number();
  state.at_pointer("/lobby/tokens/Root/end") = std::int64_t{1} << 42;
  data.write("handover.json", document::write(state.as_object(), 1));
  const FileDescriptor inheritance(open((data / "handover.json").c_str(), O_RDONLY));
  data.write("restarted", fmt::format("#!/bin/sh\nMUDLARK_INHERITANCE={} exec '{}' \"$@\"\n",
                                      inheritance.number(), mudlark_program()));
  std::filesystem::permissions(data / "restarted", std::filesystem::perms::owner_all);

  EXPECT_EQ(serve(data / "restarted").port(), telnet.number);
  // She had typed "whoa", and had asked GMCP for rooms alone.
  const std::string on_return = ada.ask("mi", "You are Ada.");
  EXPECT_THAT(on_return + in_realm(ada, "Ada", "east"),
              AllOf(HasSubstr("Room.Info {\"num\":102"), Not(HasSubstr("Char.Vitals"))));
  bea.until("You are Felix");

  Stream root = websocket(web.number);
  root.until("\r\n\r\n");
  root.send(frame(fmt::format(R"({{"type":"hello","columns":80,"rows":24,"token":"{}"}})",
                              state.at_pointer("/lobby/tokens/Root/text").as_string().c_str())));
  root.until("You are Crassus");
  root.send(frame(R"({"type":"line","text":"say café time"})"));
  root.until("café");
  EXPECT_THAT(bea.until(" time"), Not(HasSubstr("é"))) << "her client had refused UTF-8";
}

}  // namespace
}  // namespace mudlark::test
