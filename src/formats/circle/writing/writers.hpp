#pragma once

#include "formats/circle/lib.hpp"
#include "formats/circle/writing/writer.hpp"

// One writer for each kind of world record.
namespace mudlark::circle {

// Each writes one record, from its `#vnum` line on.
void write_room(Writer& out, const RoomRecord& room, Vnum zone);
void write_mob(Writer& out, const MobRecord& mob);
void write_object(Writer& out, const ObjectRecord& object);
void write_shop(Writer& out, const ShopRecord& shop);
void write_trigger(Writer& out, const TriggerRecord& trigger);
void write_quest(Writer& out, const QuestRecord& quest);
void write_zone(Writer& out, const ZoneRecord& zone, const Lib& lib);

/// The zone's commands in the target's language. Each one that depends on another either still
/// needs that one to succeed, or is left out.
std::vector<ResetCommand> translate_commands(Writer& out, const ZoneRecord& zone, const Lib& lib);

}  // namespace mudlark::circle
