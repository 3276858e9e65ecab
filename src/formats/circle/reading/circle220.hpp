#pragma once

#include "formats/circle/reading/parts.hpp"

// What CircleMUD 2.20's flags and numbers mean, in the terms of later versions. A flag that did
// nothing in 2.20 is dropped in silence, and one that did something which we cannot is reported.
namespace mudlark::circle::circle220 {

Flags<RoomFlag> read_room_flags(Scanner& in, FlagWords words);
Flags<MobFlag> read_mob_flags(Scanner& in, FlagWords words);
Flags<AffectFlag> read_affects(Scanner& in, FlagWords words);
Flags<ItemFlag> read_item_flags(Scanner& in, FlagWords words);
Flags<WearFlag> read_wear_flags(Scanner& in, FlagWords words);

/// The numbers of a mob whose type letter is not S.
void read_detailed_mob(Scanner& in, MobRecord& mob);

Attack attack_numbered(int number);
/// Its later number; nothing if it has none.
std::optional<int> spell_numbered(int number);

}  // namespace mudlark::circle::circle220
