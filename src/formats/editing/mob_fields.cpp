#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/editing/field_kit.hpp"

namespace mudlark::editing::kit {
namespace {

constexpr std::string_view figures = "figures";

/// The count, the sides and the bonus of "2d6+1".
std::array<std::string_view, 3> dice_parts(std::string_view raw) {
  const std::size_t d = std::min(raw.find_first_of("dD"), raw.size() - 1);
  const std::size_t sign = std::min(raw.find_first_of("+-", d + 2), raw.size());
  std::string_view bonus = raw.substr(sign);
  if (bonus.starts_with('+')) bonus.remove_prefix(1);
  return {raw.substr(0, d), raw.substr(d + 1, sign - d - 1), bonus.empty() ? "0" : bonus};
}

Described dice_part(Title title, std::string_view whole, std::size_t which, int min, int max) {
  const auto write = [which](std::string_view raw, std::string_view value) {
    auto parts = dice_parts(raw);
    parts.at(which) = value;
    return fmt::format("{}d{}+{}", parts[0], parts[1], parts[2]);
  };
  const auto read = [which](std::string_view raw) {
    return std::string(dice_parts(raw).at(which));
  };
  Described field = number(title, min, max).in(whole, {read, write}).on(figures);
  field.is_piece = true;
  return field;
}

Codec hitroll_codec() {
  const auto turned = [](std::string_view raw) {
    return std::to_string(20 - parse_long(raw).value_or(20));
  };
  return {turned, [turned](std::string_view, std::string_view value) { return turned(value); }};
}

Codec armour_codec() {
  return {[](std::string_view raw) { return std::to_string(10 * parse_int(raw).value_or(0)); },
          [](std::string_view, std::string_view value) {
            const int armour = parse_int(value).value_or(0);
            if (armour % 10 != 0) throw Failure("the file holds armour in tens, such as 40 or -20");
            return std::to_string(armour / 10);
          }};
}

/// The old servers print it as it is, so it needs its own line break.
Codec room_line_codec() {
  return {[](std::string_view raw) { return std::string(trim_end(raw)); },
          [](std::string_view, std::string_view value) {
            return value.empty() ? "" : fmt::format("{}\n", value);
          }};
}

void add_figures(std::vector<Field>& fields) {
  constexpr int plenty = 10'000;
  fields.insert(
      fields.end(),
      {number({"level", "1", "Level"}, 0, max_level).usually("1").on(figures),
       of_type(FieldType::dice, {"health", "", "Health"}).usually("1d1+10").on("none"),
       dice_part({"health_dice", "3", "Health dice"}, "health", 0, 0, plenty),
       dice_part({"health_sides", "4", "Health sides"}, "health", 1, 0, plenty),
       dice_part({"health_bonus", "5", "Health bonus"}, "health", 2, 0, max_amount),
       of_type(FieldType::dice, {"damage", "", "Damage"}).usually("1d2+0").on("none"),
       dice_part({"damage_dice", "6", "Damage dice"}, "damage", 0, 0, 127),
       dice_part({"damage_sides", "7", "Damage sides"}, "damage", 1, 0, 127),
       dice_part({"damage_bonus", "8", "Damage bonus"}, "damage", 2, 0, plenty),
       number({"armour", "A", "Armour"}, -1000, 1000)
           .in("", armour_codec())
           .usually("100")
           .on(figures)
           .explained("100 is none, and less is better"),
       number({"experience", "B", "Experience"}, 0, max_amount).on(figures),
       number({"gold", "C", "Gold"}, 0, max_amount).on(figures),
       number({"hitroll", "D", "Hitroll"}, -100, 1000).in("thac0", hitroll_codec()).on(figures),
       number({"alignment", "E", "Alignment"}, -1000, 1000)
           .on(figures)
           .explained("-1000 is evil, and 1000 good")});
  constexpr Names<12> labels{"Strength",
                             "Dexterity",
                             "Intelligence",
                             "Wisdom",
                             "Constitution",
                             "Charisma",
                             "Save against paralysis",
                             "Save against rods",
                             "Save against petrifying",
                             "Save against breath",
                             "Save against spells",
                             "Strength percentile"};
  constexpr Names<12> keys{"F", "I", "G", "H", "J", "K", "L", "M", "N", "O", "P", "R"};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Title title{mob_keyword_fields.at(i), keys.at(i), labels.at(i)};
    fields.push_back(
        (i < Abilities().size() ? number(title, 3, 25).usually("11") : number(title, 0, 100))
            .on(figures));
  }
}

}  // namespace

std::vector<Field> mob_fields(const RecordText& mob) {
  const Ruleset& rules = mob.rules();
  std::vector<Field> fields{
      choice({"sex", "1", "Sex"}, numbered(sex_names)).from(1),
      line({"keywords", "2", "Keywords"}).usually("mob new"),
      line({"name", "3", "Name"}).usually("a new mob").explained("as in the middle of a sentence"),
      line({"room_line", "4", "Line in a room"})
          .in("", room_line_codec())
          .usually("A new mob waits to be described."),
      text({"description", "5", "Description"}),
      choice({"position", "6", "Position"}, terms(rules.positions)).from(1).usually("standing"),
      choice({"default_position", "7", "Default position"}, terms(rules.positions))
          .from(1)
          .usually("standing"),
      choice({"attack", "8", "Attack"}, terms(rules.attacks)),
      flags({"flags", "A", "Flags"}),
      flags({"affects", "B", "Affects"})};
  add_figures(fields);
  return fields;
}

}  // namespace mudlark::editing::kit
