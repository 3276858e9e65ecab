#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mudlark::arena {

/// Every place opens off the stands, and leads back to them. Classic rules have only the first two.
enum class Place : std::uint8_t { stands, yard, armoury, surgery, stall, pits };

struct PlaceLore {
  std::string_view key;
  std::string_view name;
  std::string_view way_in;  ///< From the stands.
  std::string_view way_back;
  std::string_view description;
};

// clang-format off
inline constexpr std::array<PlaceLore, 6> places{{
  {"stands", "The Stands", "", "",
   "Forty rows of stone, polished by four centuries of people edging past. From\n"
   "here you can 'watch' any of the 'bouts' below. The training yard is north, the\n"
   "armoury east, the surgery south and the betting stall west. Steps go down to\n"
   "the pits. Over the arch are the 'leaders', and under it the 'fallen'."},
  {"yard", "The Training Yard", "north", "south",
   "A row of wooden posts, each hacked to the shape of an apple core. The trainer\n"
   "has one ear, and keeps it for excuses. She will improve your 'str', 'dex',\n"
   "'sta', 'siz' or 'wit', and has views on every 'style'."},
  {"armoury", "The Armoury", "east", "west",
   "Everything here has had one careful owner, briefly. The smith will 'list' his\n"
   "stock, let you 'buy' it, or 'temper' what you have, and does not do refunds\n"
   "to next of kin."},
  {"surgery", "The Surgery", "south", "north",
   "It is the cleanest room in the building, and the sawdust is changed hourly.\n"
   "Wounds close by themselves in a few minutes, but the doctor will 'heal' them\n"
   "at once for those who would rather not hear him say so."},
  {"stall", "The Betting Stall", "west", "east",
   "A widow with a slate and an abacus pools the stakes and takes no cut, having\n"
   "made her fortune in pies. You may 'bet' on any of the 'bouts', or 'call' for\n"
   "one between the house's own."},
  {"pits", "The Pits", "down", "up",
   "A tunnel, smelling of liniment and lion, with daylight at the far end. The\n"
   "'card' on the wall lists who and what is ready to 'fight'. You can also\n"
   "'challenge' a player, or 'muster' teams or a brawl."},
}};
// clang-format on

}  // namespace mudlark::arena
