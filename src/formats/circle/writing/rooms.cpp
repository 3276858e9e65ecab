#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

void write_exit(Writer& out, const ExitRecord& exit) {
  if (is_diagonal(exit.direction) && !out.is_tba()) return out.report_unsupported("diagonal exits");
  if (exit.hidden && !out.is_tba())
    out.report_unsupported("hidden doors, so they are plain to see");
  if (exit.to == 0 && out.is_tba()) {
    out.report(codes::altered, "in tbaMUD an exit to room 0 leads nowhere");
  }
  int door = exit.pickproof ? 2 : 1;
  if (exit.hidden && out.is_tba()) door += 2;

  out.line("D{}", ordinal(exit.direction));
  out.string(exit.description);
  out.string(exit.keywords);
  const Vnum key = out.reference(exit.key);
  out.line("{} {} {}", exit.door ? door : 0, key, out.reference(exit.to));
}

}  // namespace

void write_room(Writer& out, const RoomRecord& room, Vnum zone) {
  out.line("#{}", room.vnum);
  out.string(room.name);
  out.string(room.description);
  const auto flags = out.supported_flags(room.flags, {RoomFlag::world_map}, room_flag_names);
  out.line("{} {} {}", zone, out.flag_words(flags.bits()), ordinal(room.sector));
  for (const ExitRecord& exit : room.exits) write_exit(out, exit);
  out.extras(room.extras);
  out.line("S");
  out.triggers(room.triggers);
}

}  // namespace mudlark::circle
