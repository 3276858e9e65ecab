#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "asylum/files/paths.hpp"

// The game's text, foes and items, loaded from content/asylum.
namespace mudlark::asylum {

/// All of the text is CP437 with colour codes.
struct Content {
  struct Foe {
    std::string name;
    std::string entrance;
    std::string attack;  ///< "staples you".
    std::string defeat;
  };

  struct LevelText {
    std::string status;  ///< What the files call a player of this level.
    std::vector<Foe> shadows;
    Foe examiner;
  };

  struct Item {
    std::string name;
    std::string blurb;
  };

  enum class Prize : std::uint8_t { money, experience, fights, health, advantage };

  /// Something that the player can try, for a prize.
  struct Activity {
    std::string title;
    std::string success;
    std::string failure;  ///< Empty if it cannot fail.
    std::string news;     ///< What follows the player's name, if it is worth printing.
    Prize prize = Prize::experience;
  };

  struct PlaceText {
    std::string art;
    std::vector<std::string> descriptions;
  };

  /// Throws Failure.
  static Content load(const Path& folder);

  std::vector<LevelText> levels;
  std::vector<Item> weapons;  ///< By grade, from none.
  std::vector<Item> defences;
  std::vector<Item> guards;
  std::vector<Activity> finds, stunts, nuisances, pranks, flirts, cupboards;
  std::vector<std::string> bulletins, deaths, farewells, retreats, remedies, advantages;
  std::vector<std::string> admission, rules, escape;  ///< Paragraphs.
  std::map<std::string, PlaceText, std::less<>> places;
};

}  // namespace mudlark::asylum
