#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/shared_text.hpp"
#include "formats/circle/constants.hpp"

// A world's socials, combat messages, help and text files.
namespace mudlark::circle {

/// One event as each party reads it, with `$` codes. An empty line shows nothing.
struct ActMessages {
  SharedText actor;
  SharedText target;
  SharedText room;
};

struct Social {
  std::string name;
  bool hidden = false;  ///< Those who cannot see the actor are shown nothing.
  Position actor_position = Position::resting;
  Position target_position = Position::dead;
  int level = 0;
  ActMessages alone;
  ActMessages at_other;  ///< With no line for the actor, the social takes no target.
  SharedText not_found;
  ActMessages at_self;
  ActMessages at_part;    ///< At a part of someone's body, which is $t.
  ActMessages at_object;  ///< At a thing, which is $p.
};

/// In the order of the file.
inline constexpr Names<13> social_line_names{
    "alone",     "alone_room", "other",     "other_room",  "other_target", "not_found",  "self",
    "self_room", "part",       "part_room", "part_target", "object",       "object_room"};
inline constexpr Names<12> combat_line_names{
    "kill", "kill_target", "kill_room", "miss",  "miss_target",  "miss_room",
    "hit",  "hit_target",  "hit_room",  "staff", "staff_target", "staff_room"};

struct CombatMessage {
  int attack = 0;  ///< A spell or skill, or 300 plus a weapon's `Attack`.
  ActMessages kill;
  ActMessages miss;
  ActMessages hit;
  ActMessages immortal;
};

struct HelpEntry {
  std::vector<std::string> keywords;  ///< In lower case.
  std::string title;
  std::string text;
  int level = 0;
};

/// The files of `text` that are shown.
inline constexpr Names<9> text_names{"greetings", "motd",     "imotd",   "news",      "info",
                                     "policies",  "handbook", "credits", "background"};

struct Prose {
  std::vector<Social> socials;
  std::vector<CombatMessage> messages;
  std::vector<HelpEntry> help;
  std::map<std::string, std::string, std::less<>> texts;  ///< By file name: "motd", "news".
};

}  // namespace mudlark::circle
