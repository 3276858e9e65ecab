#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"

namespace mudlark::editing::kit {
namespace {

std::vector<Choice> door_choices(const RecordText& room) {
  constexpr Names<5> stock{"none", "door", "pickproof", "hidden", "hidden-pickproof"};
  const std::vector<DoorKind>& declared = room.rules().layouts.doors;
  const bool is_tba = split_words(room.at("flags").value_or("")).size() > 1 &&
                      !room.form().world->long_form.in_fork;
  if (declared.empty()) return numbered(std::span(stock).first(is_tba ? stock.size() : 3));
  std::vector<std::string_view> names;
  names.reserve(declared.size());
  for (const DoorKind& kind : declared) {
    const std::size_t plain = kind.pickproof ? 2 : static_cast<std::size_t>(kind.door);
    const std::string_view hidden = plain == 0 ? "hidden-opening" : stock.at(plain + 2);
    names.push_back(kind.hidden ? hidden : stock.at(plain));
  }
  return numbered(names);
}

}  // namespace

std::vector<Field> room_fields(const RecordText& room, PartId part) {
  if (part.list == "exits") {
    return {vnum({"to", "1", "Leads to"}, RecordType::room),
            text({"description", "2", "Description"}), line({"keywords", "3", "Door's keywords"}),
            vnum({"key", "4", "Key"}, RecordType::object),
            choice({"door", "5", "Door"}, door_choices(room))};
  }
  return {
      line({"name", "1", "Name"}).usually("A New Room"),
      text({"description", "2", "Description"}).usually("Nobody has described this place yet.\n"),
      flags({"flags", "3", "Flags"}),
      choice({"sector", "4", "Sector"}, terms(room.rules().sectors)).from(1)};
}

}  // namespace mudlark::editing::kit
