#include <gmock/gmock.h>

#include "formats/circle/writing/world.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using circle::Landmark;
using circle::Permission;

class TbaConfig : public testing::Test {
 protected:
  const circle::Lib& load(std::string_view config, std::string_view toml = "") {
    world.with("1.wld", room(100) + room(101) + room(102) + room(3063) + "$\n");
    world.folder().write("etc/config", config);
    world.folder().write("world.toml", fmt::format("dialect = 'tba'\n{}", toml));
    diagnostics = {};
    lib = circle::load_lib(world.folder().path(), {}, diagnostics);
    return *lib;
  }

  /// "line: message", for each finding in etc/config.
  std::vector<std::string> remarks() const {
    std::vector<std::string> all;
    for (const Diagnostic& one : diagnostics.sorted()) {
      if (one.file.ends_with("etc/config"))
        all.push_back(fmt::format("{}: {}", one.line, one.message));
    }
    return all;
  }

  TestWorld world;
  Diagnostics diagnostics;
  std::unique_ptr<circle::Lib> lib;
};

constexpr std::string_view changed_config =
    "pk_setting = 1\npt_setting = 2\nlevel_can_shout = 3\nholler_move_cost = 4\ntunnel_size = 5\n"
    "max_exp_gain = 6\nmax_exp_loss = 7\nmax_npc_corpse_time = 8\nmax_pc_corpse_time = 9\n"
    "idle_void = 10\nidle_rent_time = 11\nidle_max_level = 12\ndts_are_dumps = 0\n"
    "load_into_inventory = 0\ntrack_through_doors = 0\ndisplay_closed_doors = 0\ndiagonal_dirs = "
    "0\n"
    "no_mort_to_immort = 0\nmap_option = 2\ndefault_map_size = 3\ndefault_minimap_size = 4\n"
    "free_rent = 0\nmax_obj_save = 13\nmin_rent_cost = 14\nspecial_in_comm = 0\nscript_players = "
    "1\n"
    "mortal_start_room = 101\nimmort_start_room = 102\nfrozen_start_room = 100\n"
    "donation_room_1 = -1\ndonation_room_2 = 102\ndonation_room_3 = 65535\n";

TEST_F(TbaConfig, GivesEachKeyToItsOwnRule) {
  const circle::Rules& rules = load(changed_config).settings.rules;
  EXPECT_EQ(rules.player_killing, Permission::marked);
  EXPECT_EQ(rules.player_theft, Permission::free);
  EXPECT_EQ(rules.map, circle::MapReaders::staff);
  EXPECT_THAT((std::array{rules.channel_level, rules.holler_moves, rules.tunnel_size,
                          rules.max_experience_gain, rules.max_experience_loss,
                          rules.mob_corpse_hours, rules.player_corpse_hours, rules.idle_void_hours,
                          rules.idle_logout_hours, rules.idle_exempt_level, rules.rent_max_items,
                          rules.rent_base, rules.map_size, rules.minimap_size}),
              testing::ElementsAre(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 3, 4));
  EXPECT_TRUE(rules.immortal_by_experience && rules.paid_rent && rules.player_triggers);
  EXPECT_FALSE(rules.death_rooms_are_dumps || rules.load_into_inventory ||
               rules.track_through_doors || rules.show_closed_doors || rules.diagonal_exits ||
               rules.colour_in_speech);
  EXPECT_EQ(lib->landmark(Landmark::start)->vnum, 101);
  EXPECT_EQ(lib->landmark(Landmark::newcomer)->vnum, 101);
  EXPECT_EQ(lib->landmark(Landmark::staff)->vnum, 102);
  EXPECT_EQ(lib->landmark(Landmark::frozen)->vnum, 100);
  EXPECT_EQ(lib->landmark(Landmark::donation), nullptr);  // Though the stock one exists.
  EXPECT_EQ(lib->landmark(Landmark::donation_2)->vnum, 102);
  EXPECT_THAT(remarks(), testing::IsEmpty());
}

TEST_F(TbaConfig, GivesWayToWorldToml) {
  load("mortal_start_room = 101\npk_setting = 2\ntunnel_size = 5\npt_setting = 0\n",
       "rooms.start = 102\nrules.player_killing = 'marked'\n");
  EXPECT_EQ(lib->landmark(Landmark::start)->vnum, 102);
  EXPECT_EQ(lib->settings.rules.player_killing, Permission::marked);
  EXPECT_EQ(lib->settings.rules.player_theft, Permission::never);
  EXPECT_EQ(lib->settings.rules.tunnel_size, 5);
  EXPECT_THAT(remarks(),
              testing::ElementsAre(
                  "1: `mortal_start_room` is not used, because world.toml sets `start`",
                  "2: `pk_setting` is not used, because world.toml sets `player_killing`"));
}

TEST_F(TbaConfig, ReadsAFileAsItIsReallySaved) {
  load(
      "\xEF\xBB\xBFTunnel_Size=3  \r\n\r\n* idle_void = 1\r\nwelc_messg = \r\nidle_void = "
      "2\r\n~\r\n"
      "\tidle_rent_time\t7\r\npk_allowed = 1\r\nmax_obj_save = 1\r\nmax_obj_save = 2");
  const circle::Rules& rules = lib->settings.rules;
  EXPECT_EQ(rules.tunnel_size, 3);
  EXPECT_EQ(rules.idle_void_hours, 8);
  EXPECT_EQ(rules.idle_logout_hours, 7);
  EXPECT_EQ(rules.player_killing, Permission::free);
  EXPECT_EQ(rules.player_theft, Permission::never);
  EXPECT_EQ(rules.rent_max_items, 2);
  EXPECT_THAT(remarks(), testing::ElementsAre(testing::StartsWith("4: `welc_messg` is not used")));
}

TEST_F(TbaConfig, SaysWhatItDoesNotUse) {
  load("dflt_port = 4000\nmoon = 1\npk_setting = 3\nidle_void = soon\nmortal_start_room = 9\n");
  EXPECT_THAT(
      remarks(),
      testing::ElementsAre(
          "1: `dflt_port` is not used, because a world never chooses the server's port or address",
          "2: `moon` is not used, because tbaMUD has no such key",
          "3: `pk_setting` must be a number from 0 to 2, so this line is not used",
          "4: `idle_void` must be a number from 0 to 1000000, so this line is not used",
          "5: `mortal_start_room` names room 9, which does not exist"));
  EXPECT_EQ(lib->settings.rules.player_killing, Permission::never);
}

TEST_F(TbaConfig, IsExportedInWorldToml) {
  load(changed_config);
  const TempFolder exported;
  for (const auto& [name, text] : circle::write_world(*lib, circle::Dialect::tba, diagnostics))
    exported.write(name, text);
  exported.write("world.toml",
                 circle::write_world_settings(*lib, circle::Dialect::tba, diagnostics));
  const auto again = circle::load_lib(exported.path(), {}, diagnostics);
  EXPECT_EQ(again->settings.config_file, "");
  EXPECT_EQ(again->settings.chosen_rules, lib->settings.chosen_rules);
  EXPECT_EQ(again->settings.landmarks, lib->settings.landmarks);
}

}  // namespace
}  // namespace mudlark::test
