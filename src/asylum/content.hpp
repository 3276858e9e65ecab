#pragma once

#include <cstdint>
#include <map>
#include <optional>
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

  /// Supplies are for the week's scheme.
  enum class Prize : std::uint8_t { money, experience, fights, health, advantage, supplies };
  enum class Cost : std::uint8_t { money, health, fights };

  /// Something that the player can try, for a prize.
  struct Activity {
    std::string title;
    std::string success;
    std::string failure;  ///< Empty if it cannot fail.
    std::string news;     ///< What follows the player's name, if it is worth printing.
    Prize prize = Prize::experience;
  };

  /// One answer to an event.
  struct Choice : Activity {
    std::optional<Cost> cost;
    std::optional<Cost> mishap;  ///< What a failure takes. With none, a shadow attacks.

    bool is_gamble() const { return !failure.empty(); }
  };

  struct Event {
    std::string scene;
    std::vector<Choice> choices;
  };

  struct Chapter {
    std::string title;
    std::vector<std::string> text;
    std::string summary;
    Activity proper;
    Activity sly;
  };

  struct SchemeText {
    std::string name;  ///< "the Tunnel".
    std::string plan;
    std::vector<Item> jobs;
    std::string success;
    std::string failure;
  };

  enum class Perk : std::uint8_t { money, experience, first_aid, events, shifts, mischief };

  /// What makes one day unlike the next.
  struct Occasion {
    Perk perk;
    std::string eve;  ///< Said the night before.
    std::string notice;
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
  std::vector<std::string> bulletins, deaths, farewells, retreats, remedies, advantages, descents;
  std::vector<std::string> admission, rules, escape;  ///< Paragraphs.
  std::map<std::string, PlaceText, std::less<>> places;
  std::vector<Event> events;
  std::vector<Chapter> chapters;  ///< By level.
  std::vector<std::vector<std::string>> endings;
  std::vector<SchemeText> schemes;
  std::vector<Occasion> occasions;
};

/// As a player is told of it.
std::string_view name_of(Content::Prize prize);

}  // namespace mudlark::asylum
