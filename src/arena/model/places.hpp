#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The rooms of the arena.
namespace mudlark::arena {

/// Every place opens off the stands, and leads back to them. Classic rules have only the first two.
enum class Place : std::uint8_t { stands, yard, armoury, surgery, stall, pits };

struct PlaceInfo {
  std::string_view key;
  std::string_view name;
  std::string_view direction;  ///< From the stands.
  std::string_view return_direction;
  std::string_view description;
};

inline constexpr std::array<PlaceInfo, 6> places{{
    {.key = "stands",
     .name = "The Stands",
     .description =
         "Forty rows of stone, polished by four centuries of people edging past. From\n"
         "here you can 'watch' any of the 'bouts' below. The training yard is north, the\n"
         "armoury east, the surgery south and the betting stall west. Steps go down to\n"
         "the pits. Over the arch are the 'leaders', and under it the 'fallen'."},
    {.key = "yard",
     .name = "The Training Yard",
     .direction = "north",
     .return_direction = "south",
     .description =
         "A row of wooden posts, each hacked to the shape of an apple core. The trainer\n"
         "has one ear, and keeps it for excuses. She will improve your 'str', 'dex',\n"
         "'sta', 'siz' or 'wit', and has views on every 'style'. Those who would\n"
         "like an owner wait by the gate, which nobles call the 'market'."},
    {.key = "armoury",
     .name = "The Armoury",
     .direction = "east",
     .return_direction = "west",
     .description =
         "Everything here has had one careful owner, briefly. The smith will 'list' his\n"
         "stock, let you 'buy' it, or 'temper' what you have, and does not do refunds\n"
         "to next of kin."},
    {.key = "surgery",
     .name = "The Surgery",
     .direction = "south",
     .return_direction = "north",
     .description = "It is the cleanest room in the building, and the sawdust is changed hourly.\n"
                    "Wounds close by themselves in a few minutes, but the doctor will 'heal' them\n"
                    "at once for those who would rather not hear him say so."},
    {.key = "stall",
     .name = "The Betting Stall",
     .direction = "west",
     .return_direction = "east",
     .description = "A widow with a slate and an abacus pools the stakes and takes no cut, having\n"
                    "made her fortune in pies. You may 'bet' on any of the 'bouts', or 'call' for\n"
                    "one between the house's own."},
    {.key = "pits",
     .name = "The Pits",
     .direction = "down",
     .return_direction = "up",
     .description = "A tunnel, smelling of liniment and lion, with daylight at the far end. The\n"
                    "'card' on the wall lists who and what is ready to 'fight'. You can also\n"
                    "'challenge' a player, or 'muster' teams or a brawl."},
}};

}  // namespace mudlark::arena
