#include "formats/editing/parts.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/editing/field_kit.hpp"
#include "formats/editing/growth.hpp"
#include "formats/editing/values.hpp"

namespace mudlark::editing {
namespace {

struct ResetWords {
  char letter;
  std::string_view in_circle;
  std::string_view in_darkover;
};

// clang-format off
constexpr auto reset_purposes = std::to_array<ResetWords>({
  {'M', "load a mob", "load a mob"},
  {'N', "", "load a mob, counting those in the room"},
  {'F', "", "load a follower"},
  {'O', "load an object", "load an object, if the room has none"},
  {'U', "", "load an object, counting those in the room"},
  {'G', "give the mob an object", "give the mob an object"},
  {'E', "equip the mob", "equip the mob"},
  {'P', "put an object in another", "put an object in another"},
  {'D', "set a door", "set a door"},
  {'R', "remove an object", "take a chance"},
  {'T', "attach a trigger", "load a follower, counting those in the room"},
  {'V', "set a variable", ""},
  {'A', "", "enchant the mob"},
  {'C', "", "test the month"},
  {'X', "", "purge the room"},
  {'Y', "", "redirect an exit"},
  {'J', "", "open or close a block"}});
// clang-format on

std::string part_numbers(const RecordText& record, std::string_view stock) {
  const DeclaredLayout& layout = layout_of(record);
  return layout.part.empty() ? std::string(stock) : blank_lines(layout.part, layout);
}

int direction_number(const RecordText& room, std::string_view direction) {
  for (const Choice& one : exit_directions(room)) {
    if (one.name == direction) return one.number;
  }
  throw Failure(fmt::format("this world has no exits {}", direction));
}

}  // namespace

PartId add_part(RecordText& record, std::string_view list, std::optional<std::size_t> index) {
  const PartId id{list, index.value_or(record.count(list))};
  if (list == "extras") {
    record.insert(id, "E\n~\n~\n");
  } else if (list == "applies") {
    record.insert(id, "A\n" + part_numbers(record, "0 0\n"));
  } else {
    record.insert(id, list == "triggers" ? "T 0\n" : "1\n");
  }
  return id;
}

std::vector<Choice> exit_directions(const RecordText& room) {
  std::vector<Choice> all = kit::direction_choices(room.form());
  if (room.form().world->settings.rules.diagonal_exits) return all;
  std::erase_if(all, [&](const Choice& one) {
    return is_diagonal(*room.rules().directions.named(one.name));
  });
  return all;
}

std::optional<PartId> find_exit(const RecordText& room, std::string_view direction) {
  const int number = direction_number(room, direction);
  // Of two that go one way, the loader keeps the later.
  for (std::size_t i = room.count("exits"); i-- > 0;) {
    if (room.number("direction", {"exits", i}) == number) return PartId{"exits", i};
  }
  return std::nullopt;
}

PartId dig_exit(RecordText& room, std::string_view direction) {
  if (const auto exit = find_exit(room, direction)) return *exit;
  const int number = direction_number(room, direction);
  PartId id{"exits"};
  while (id.index < room.count("exits") && room.number("direction", id) < number) ++id.index;
  room.insert(id, fmt::format("D{}\n~\n~\n{}", number, part_numbers(room, "0 0 0\n")));
  for (const std::string_view field : {"key", "to"}) set_value(room, field, "-1", id);
  return id;
}

std::string reset_letters(const RecordText& zone) {
  std::string letters;
  for (const std::string_view shape : command_shapes(zone.form().is_darkover()))
    letters += shape[0];
  return letters;
}

std::string_view purpose_of_reset(const RecordText& zone, char letter) {
  const auto* found = std::ranges::find(reset_purposes, letter, &ResetWords::letter);
  if (found == reset_purposes.end()) return {};
  return zone.form().is_darkover() ? found->in_darkover : found->in_circle;
}

PartId add_reset(RecordText& zone, char letter, std::size_t index) {
  const std::size_t which = reset_letters(zone).find(to_upper(letter));
  if (which == std::string::npos)
    throw Failure(fmt::format("a reset here is one of {}", reset_letters(zone)));
  std::vector<std::string_view> words =
      split_words(command_shapes(zone.form().is_darkover())[which]);
  for (std::string_view& word : std::span(words).subspan(1)) word = word == "-1" ? word : "0";
  // tbaMUD wants four numbers where CircleMUD has three.
  if (words.size() == 4 && zone.form().world->dialect == Dialect::tba && !zone.form().is_darkover())
    words.emplace_back("-1");
  const PartId id{"resets", index};
  zone.insert(id, join(words, " ") + '\n');
  return id;
}

bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

char letter_of(const RecordText& zone, PartId reset) {
  return to_upper(trim(zone.part(reset).lines.in(zone.text()))[0]);
}

void add_remark(RecordText& zone, PartId reset, std::string_view words) {
  constexpr std::size_t max_bytes = 60;
  const std::string remark = fmt::format(" \t({})", cut_to(words, max_bytes));
  if (words.empty() || zone.place("value", reset) || !encode(remark, *zone.form().options.encoding))
    return;
  const std::size_t end = zone.part(reset).lines.end - 1;
  zone.splice({end, end}, remark);
}

std::vector<Vnum> rooms_of_resets(const RecordText& zone) {
  std::vector<Vnum> rooms;
  for (const Part& part : zone.outline().parts) {
    if (part.list != "resets") continue;
    const auto own = std::ranges::find(part.places, "room", &Place::name);
    const Vnum before = rooms.empty() ? no_vnum : rooms.back();
    rooms.push_back(
        own == part.places.end() ? before : parse_int(own->span.in(zone.text())).value_or(before));
  }
  return rooms;
}

std::size_t erase_reset(RecordText& zone, std::size_t index) {
  const PartId id{"resets", index};
  const bool is_darkover = zone.form().is_darkover();
  const char letter = letter_of(zone, id);
  std::string_view followers;
  if (zone.place("mob", id)) followers = is_darkover ? "GEPAJ" : "GEPTV";
  if (is_darkover && is_among(letter, "MN")) followers = "GEPAJFT";
  if (is_among(letter, "OUGE")) followers = "P";

  std::size_t end = index + 1;
  const auto follows = [&](PartId next) {
    const bool is_dependent = zone.number("if", next) != 0;
    const char its = letter_of(zone, next);
    // A chance in the middle of a mob's kit is the kit's.
    if (is_darkover && its == 'R') return is_dependent && followers.size() > 1;
    // These act on the last object loaded, which would then be another.
    if (!is_darkover && is_among(letter, "OGEP") && is_among(its, "TV"))
      return zone.number("kind", next) == static_cast<int>(TriggerOwner::object);
    return is_among(its, followers) && (is_dependent || is_among(its, "GEAJ"));
  };
  while (end < zone.count("resets") && follows({"resets", end})) ++end;
  // One splice, since half of a block would be a mistake.
  std::string kept;
  for (std::size_t i = index; i + 1 < end; ++i)
    kept += Span{zone.part({"resets", i}).lines.end, zone.part({"resets", i + 1}).lines.begin}.in(
        zone.text());
  zone.splice({zone.part(id).lines.begin, zone.part({"resets", end - 1}).lines.end}, kept);
  return end - index;
}

}  // namespace mudlark::editing
