#include "faults/edit_audit.hpp"

#include <fmt/core.h>

namespace mudlark::test {

void add_building_site(TestWorld& world) {
  for (const int zone : {2, 3}) {
    world.with(fmt::format("{}.wld", zone), room(zone * 100) + "$\n")
        .with(fmt::format("{}.zon", zone),
              fmt::format("#{0}\nSite~\n{0}00 {0}99 10 2\nS\n$\n", zone));
  }
}

std::string edit_after(std::int64_t edits) {
  if (edits % 3 == 0) return "goto 200\ndig east 300";
  if (edits % 3 == 1) return fmt::format("objset {} cost {}", edited_object, edits + 1);
  return fmt::format("undo {}", edits - 1);
}

std::string faults_after_edits(const circle::Lib& lib, const std::string& folder,
                               std::int64_t edits) {
  std::string faults;
  for (const int vnum : {200, 300}) {
    const circle::RoomRecord* site = lib.rooms.find(vnum);
    if (!site || site->exits.empty() != (edits % 3 == 0))
      faults += fmt::format("\nRoom {} is not as edit {} left it.", vnum, edits);
  }
  const std::int64_t cost = edits < 2 ? 1 : edits - (edits - 2) % 3;
  if (const auto* item = lib.objects.find(edited_object); !item || item->cost != cost)
    faults += fmt::format("\nObject {} is not as edit {} left it.", edited_object, edits);
  for (const auto& [name, bytes] : read_folder(folder)) {
    if (name.ends_with(".new") || name.ends_with(".unsaved"))
      faults += fmt::format("\n{} was left behind.", name);
  }
  return faults;
}

}  // namespace mudlark::test
