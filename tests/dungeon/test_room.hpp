#pragma once

#include <gmock/gmock.h>

#include "dungeon/input/keys.hpp"
#include "dungeon/state/run.hpp"
#include "session/screen.hpp"

// Sets a run up for a test of one rule.
namespace mudlark::test {

const dungeon::Data& own_data();
/// Needs the corpus.
const dungeon::Data& real_data();
/// The first byte of each cell, with a line for each row.
std::string glyphs_on(const Screen& screen);

/// A new character, with the points left unspent.
dungeon::Run new_run(const dungeon::Data& data, std::uint64_t seed,
                     dungeon::Class character_class = dungeon::Class::wrestler, int quality = 0);

/// A sturdy hero with a light and nothing else, in the middle of an empty lit room.
class TestRoom {
 public:
  explicit TestRoom(std::uint64_t seed = 1,
                    dungeon::Class character_class = dungeon::Class::scientist);

  /// Each character is a key, and Escape is '\x1b'. Returns the messages.
  std::string keys(std::string_view keys);
  /// Takes the choice of the open menu that has those words.
  std::string choose(std::string_view words);
  std::string answer(std::string_view words);
  /// The open dialogue, or the surroundings.
  std::string shown() const;

  /// It is awake, harmless and still, and has 1000 health.
  dungeon::Monster& monster(dungeon::Point offset,
                            const std::function<void(dungeon::Species&)>& change = {});
  dungeon::Item& give(const boss::Object& record);
  dungeon::Item& wear(const boss::Object& record);
  dungeon::Square& square(dungeon::Point offset) { return run.level[home + offset]; }
  dungeon::FloorItem& leave(dungeon::Point offset, const boss::Object& record);
  /// Puts the hero in town, and walks into a building.
  std::string enter(dungeon::Building building);

  static constexpr dungeon::Point home{60, 30};
  dungeon::Run run;
  dungeon::Hero& hero = run.hero;

 private:
  std::string press(std::string_view key);

  std::deque<dungeon::Species> species_;
};

/// A record with one flag, numbered from 1 as the notes do.
boss::Object with_bit(boss::Tval tval, int bit, int p1 = 0);

}  // namespace mudlark::test
