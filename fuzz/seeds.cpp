#include "seeds.hpp"

#include <climits>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "net/telnet/protocol.hpp"
#include "support/old_games.hpp"

namespace mudlark::fuzz {
namespace {

std::string octets(std::initializer_list<int> numbers) {
  std::string all;
  for (const int number : numbers) all += static_cast<char>(number);
  return all;
}

std::string sub(int option, std::string_view payload) {
  return net::telnet::subnegotiation(static_cast<net::telnet::Option>(option), payload);
}

Bundle circle_game(bool wide) {
  const std::string letter = test::CStruct(wide, 100, 104)
                                 .number(0, 0, 0, -1)
                                 .number(4, 8, 0, -2)
                                 .number(8, 16, 0, 1)
                                 .number(12, 24, 0, 1)
                                 .text(20, 40, "Dear me.\r\n")
                                 .bytes;
  return {"",
          {{"etc/players", test::circle_character(wide, "Wren", 1).bytes},
           {"etc/plrmail", letter},
           {"etc/hcontrol", test::house_record(wide, 101, 1)},
           {"house/101.house", test::circle_item(wide, 100, 0).bytes},
           {"etc/board.mort",
            test::board_file(wide, {{"Tue Nov  9 (Wren)       :: Lost", "A sack.\r\n"}})},
           {"plralias/U-Z/wren.alias", "1\nl\n4\nlook\n0\n"},
           {"plrobjs/U-Z/wren.objs", test::circle_rent_header() +
                                         test::circle_item(wide, 100, -1).bytes +
                                         test::circle_item(wide, 101, 0).bytes}}};
}

Bundle tba_game() {
  test::TbaLib tba;
  tba.add("Wren", "Gold: 12\nSkil:\n1 50\n0 0\nVars: 1\nmet 0 yes\n",
          "#100\nLoc : -1\nVals: 1 2 3 4\nAff : 0 1 2\n#101\nShrt: a bag\nADes:\nWords.~\n");
  tba.write("etc/plrmail", "### 1 1 1100000000\nDear me.\n~\n");
  tba.write("etc/hcontrol", test::house_record(true, 101, 1));
  tba.write("house/101.house", "#100\nVals: 1 2 3 4\n\n");
  tba.write("etc/badsites", "all 192.000.002.007 1100000000 Wren\nnew 198.51.100 0 Wren\n");
  return Bundle::of(tba.path());
}

}  // namespace

Seeds trigger_records() {
  Seeds records;
  for (const std::string& world : {test::project("content/starter"), test::project("tests/worlds"),
                                   test::corpus("tbamud/lib/world/trg")}) {
    for (const std::string& file : files_under(world)) {
      if (!file.ends_with(".trg")) continue;
      std::string text = test::read_file(file);
      std::erase(text, '\r');
      for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find("\n#", at), text.size());
        if (text[at] == '#') records.push_back(text.substr(at, end - at));
        at = end + 1;
      }
    }
  }
  return records;
}

Seeds program_seeds() {
  return {
      ">speech_prog hello~\nif level($n) > 3\nor rand(50)\nmpforce $n north\nelse\nmpmload "
      "100\nendif\n~\n|\n",
      ">give_prog all~\nmpjunk $o\nwait\nmpat 101 mppurge\n~\n>act_prog p jigs~\nmpkill $n\n~\n|\n",
      ">greet_prog 100~\nmptransfer all 101\n~\n>death_prog 100~\nmpcast 'heal' $r\nmpoload "
      "100\n~\n|\n"};
}

Seeds source_seeds() {
  const std::string folder = test::project("tests/data/fork-source/");
  return {test::read_file(folder + "structs.h") + test::read_file(folder + "game.c")};
}

std::vector<Bundle> old_games() {
  std::vector<Bundle> games{circle_game(false), circle_game(true), tba_game()};
  for (const char* game : {"circle31", "circle31-32bit", "tbamud"}) {
    Bundle real = Bundle::of(test::corpus(fmt::format("players/{}/lib", game)));
    if (!real.files.empty()) games.push_back(std::move(real));
  }
  return games;
}

Seeds dungeon_pieces(const std::string& name) {
  // An object has 7 lines and a monster 10. Other files are cut where a [section] starts.
  const std::map<std::string, int> lengths{
      {"objects.dat", 7 * 4}, {"invent.dat", 7 * 4}, {"monsters.dat", 10 * 4}};
  const int length = lengths.contains(name) ? lengths.at(name) : INT_MAX;
  Seeds pieces;
  for (const std::string& folder : {test::project("content/dungeon"), test::corpus("boss")}) {
    const std::string whole = Bundle::of(folder).files[name];
    std::string_view text = whole;
    // The first line may be a count.
    if (std::string_view rest = text; parse_int(trim(take_line(rest)))) text = rest;
    while (!text.empty()) {
      std::string& piece = pieces.emplace_back();
      for (int line = 0; line < length && !text.empty(); ++line) {
        if (line > 0 && name.ends_with(".txt") && text.starts_with('[')) break;
        piece.append(take_line(text)).append("\n");
      }
    }
  }
  return pieces;
}

Seeds telnet_streams() {
  // Echo, go-ahead, end of record, charset, MSDP, MSSP, MCCP and GMCP; then type and window size.
  std::string agreed;
  for (const int option : {1, 3, 25, 42, 69, 70, 86, 201}) agreed += octets({255, 253, option});
  agreed += octets({255, 251, 24, 255, 251, 31}) + sub(31, octets({0, 80, 0, 24}));
  for (const char* type : {"MUDLET", "XTERM-256COLOR", "MTTS 271"})
    agreed += sub(24, octets({0}) + type);

  const std::string realm =
      "realm\r\nf\r\nw\r\nlook\r\nget all\r\nsay caf\xc3\xa9\x7f\r\nscore\r\n";
  const std::string gmcp = sub(201, R"(Core.Supports.Set ["Char 1","Room 1","Char.Login 1"])") +
                           sub(201, R"(Core.Supports.Remove ["Room"])") + sub(201, "Core.Ping") +
                           sub(201, R"(Char.Login.Credentials {"account":"Ada","password":"x"})");
  const std::string msdp = sub(69, "\1LIST\2COMMANDS") + sub(69, "\1REPORT\2\5\2HEALTH\2ROOM\6") +
                           sub(69, "\1SEND\2HEALTH\1UNREPORT\2ROOM\1RESET\2REPORTED_VARIABLES");
  const std::string keys = "dungeon\r\nplay\r\na\x1b[A\x1bOB\x1b[1;5C\r\x1b?";

  Seeds streams{realm};
  for (const std::string& rest : {gmcp + realm, msdp + realm, keys, sub(42, "\2UTF-8") + realm,
                                  sub(42, "\1;UTF-8;ASCII") + octets({255, 246, 255, 247})})
    streams.push_back(agreed + rest);
  return streams;
}

std::string browser_messages() {
  return R"({"type":"hello","columns":80,"rows":24,"token":""}
{"type":"line","text":"dungeon","id":1,"follows":false}
{"type":"line","text":"play"}
{"type":"keys","data":"a\u001b[A\r"}
{"type":"display","columns":40,"rows":10,"screen_reader":true}
{"type":"command","text":"look"}
{"type":"talk","text":"chat hello"}
{"type":"ping"})";
}

}  // namespace mudlark::fuzz
