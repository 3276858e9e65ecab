#pragma once

#include <gmock/gmock.h>

#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {

/// A small tbaMUD world for trying triggers in. Ada, of level 10, starts in room 100 with a newt
/// (mob 100) and a pebble (object 100). Room 101 is north, through a door, and room 102 is east.
/// There are also mob 101, a toad, and objects 101 to 103: a sack, a hat and a bun.
class Laboratory : public testing::Test {
 protected:
  /// Each of these attaches a trigger. `header` is its flags and number, as in "g 100".
  /// They are numbered from 100, and each one's body starts on line 5 of a file of its own.
  void on_mob(std::string_view header, std::string_view body, std::string_view argument = "");
  void on_object(int vnum, std::string_view header, std::string_view body,
                 std::string_view argument = "");
  void on_room(int vnum, std::string_view header, std::string_view body,
               std::string_view argument = "");

  /// Writes the world's files. The first call of `type` or `wait` does so, and starts the game.
  void write();
  realm::Realm& realm();
  const realm::Character& ada();
  /// Each of these returns what Ada was shown.
  std::string type(std::string_view lines);
  std::string wait(Duration length);
  /// Starts the world afresh, with a script that room 100 runs when Ada types "try", and types it.
  std::string run(std::string_view body);
  /// "100:5: message", for each.
  std::vector<std::string> errors();

  void TearDown() override;

  TestWorld world;
  std::string resets = "M 0 100 1 100\nO 0 100 1 100\n";
  std::string settings;
  std::unique_ptr<TestRealm> game;

 private:
  void add(int kind, int vnum, std::string_view header, std::string_view body,
           std::string_view argument);
  std::string attached(int kind, int vnum) { return attached_[{kind, vnum}]; }

  std::map<std::pair<int, int>, std::string> attached_;
  int next_trigger_ = 100;
};

}  // namespace mudlark::test
