// An old game's players, belongings, mail, boards, houses and bans, read and then imported; and a
// file called "gladiator", as Gladiator Pits saved one.

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "bundle.hpp"
#include "formats/gladiator/player_file.hpp"
#include "support/old_games.hpp"
#include "targets.hpp"
#include "tiny_world.hpp"
#include "tools/import/import.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::fuzz {
namespace {

struct TinyWorld : test::TempFolder {
  TinyWorld() { write_tiny_world(*this); }
};

void import_and_enter(players::PlayerData old) {
  static const TinyWorld tiny_world;
  // Hashing a password takes as long as a hundred runs.
  for (players::Character& one : old.characters) one.password.clear();
  auto setting = load_bare(tiny_world);
  MemoryStorage storage;
  tools::import_players(old, *setting->lib, storage, {.skip_faults = true},
                        [](std::size_t, std::size_t) {});

  tools::Sandbox sandbox(std::move(setting), storage, 1,
                         [](const std::string&, const std::string&) {});
  for (const players::Character& one : old.characters) {
    if (!sandbox.realm().players().summary(one.name) || sandbox.is_playing(one.name)) continue;
    sandbox.join(one.name, {});
    for (const char* line : {"score", "inventory", "equipment", "drop all"}) {
      if (sandbox.is_playing(one.name)) sandbox.type(one.name, line);
    }
  }
  require(sandbox.errors().empty(), join(sandbox.errors(), "\n"));
}

bool run_player_input(std::string_view input) {
  const Bundle bundle = Bundle::read(input);
  const test::TempFolder folder;
  bundle.write_to(folder);
  players::PlayerData old;
  try {
    if (bundle.files.contains("gladiator"))
      return !gladiator::read_player_file(folder / "gladiator").name.empty();
    old = test::read_players(folder.path());
  } catch (const Failure&) {
    return false;
  }
  import_and_enter(old);
  return old.faults.empty();
}

Seeds player_seeds() {
  Seeds seeds;
  for (const bool wide : {false, true}) {
    const std::string letter = test::CStruct(wide, 100, 104)
                                   .number(0, 0, 0, -1)
                                   .number(4, 8, 0, -2)
                                   .number(8, 16, 0, 1)
                                   .number(12, 24, 0, 1)
                                   .text(20, 40, "Dear me.\r\n")
                                   .bytes;
    seeds.push_back(
        Bundle{"",
               {{"etc/players", test::circle_character(wide, "Wren", 1).bytes},
                {"etc/plrmail", letter},
                {"etc/hcontrol", test::house_record(wide, 101, 1)},
                {"house/101.house", test::circle_item(wide, 100, 0).bytes},
                {"etc/board.mort",
                 test::board_file(wide, {{"Tue Nov  9 (Wren)       :: Lost", "A sack.\r\n"}})},
                {"plralias/U-Z/wren.alias", "1\nl\n4\nlook\n0\n"},
                {"plrobjs/U-Z/wren.objs", test::circle_rent_header() +
                                              test::circle_item(wide, 100, -1).bytes +
                                              test::circle_item(wide, 101, 0).bytes}}}
            .bytes());
  }
  test::TbaLib tba;
  tba.add("Wren", "Gold: 12\nSkil:\n1 50\n0 0\nVars: 1\nmet 0 yes\n",
          "#100\nLoc : -1\nVals: 1 2 3 4\nAff : 0 1 2\n#101\nShrt: a bag\nADes:\nWords.~\n");
  tba.write("etc/plrmail", "### 1 1 1100000000\nDear me.\n~\n");
  tba.write("etc/hcontrol", test::house_record(true, 101, 1));
  tba.write("house/101.house", "#100\nVals: 1 2 3 4\n\n");
  tba.write("etc/badsites", "all 192.000.002.007 1100000000 Wren\nnew 198.51.100 0 Wren\n");
  seeds.push_back(Bundle::of(tba.path()).bytes());
  for (const char* game : {"circle31", "circle31-32bit", "tbamud"}) {
    const Bundle real = Bundle::of(test::corpus(fmt::format("players/{}/lib", game)));
    if (!real.files.empty()) seeds.push_back(real.bytes());
  }
  seeds.push_back(
      Bundle{"", {{"gladiator", test::CStruct(true, 64, 72).text(0, 0, "Wren").bytes}}}.bytes());
  return seeds;
}

}  // namespace

const Target player_files{"players", run_player_input, player_seeds};

}  // namespace mudlark::fuzz
