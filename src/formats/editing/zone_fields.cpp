#include "formats/dg/constants.hpp"
#include "formats/editing/field_kit.hpp"

namespace mudlark::editing::kit {
namespace {

std::vector<Choice> slot_choices(const FileForm& form) {
  constexpr int stock_slots = 18;
  if (!form.is_darkover() || form.options.slots == Dialect::circle)
    return terms(form.rules().slots, stock_slots);
  std::vector<std::string_view> names(darkover_slots.size());
  std::ranges::transform(darkover_slots, names.begin(),
                         [](Slot slot) { return slot_names.at(ordinal(slot)); });
  return numbered(names);
}

std::vector<Choice> door_states(const FileForm& form) {
  constexpr Names<7> darkover{"open",          "closed",        "locked",    "hidden-open",
                              "hidden-closed", "hidden-locked", "unfindable"};
  return form.is_darkover() ? numbered(darkover) : numbered(door_state_names);
}

/// By its name in `command_shapes`.
std::optional<Described> reset_field(std::string_view name, const FileForm& form) {
  using enum RecordType;
  const auto titled = [&](std::string_view label) { return Title{name, "", label}; };
  if (name == "if") return yes_no(titled("Only if the line before worked"));
  if (name == "mob") return vnum(titled("Mob"), mob);
  if (name == "object") return vnum(titled("Object"), object);
  if (name == "container") return vnum(titled("Container"), object);
  if (name == "trigger") return vnum(titled("Trigger"), trigger);
  if (name == "room") return vnum(titled("Room"), room).claimed();
  if (name == "destination") return vnum(titled("Leads to"), room);
  if (name == "max") return number(titled("Most that may exist"), 0, max_amount);
  if (name == "slot") return choice(titled("Slot"), slot_choices(form)).from(1);
  if (name == "direction") return choice(titled("Direction"), direction_choices(form));
  if (name == "state") return choice(titled("State"), door_states(form));
  if (name == "kind") return choice(titled("Kind of owner"), numbered(dg::owner_names));
  if (name == "mount") return yes_no(titled("As a mount"));
  if (name == "percent") return number(titled("Chance, in percent"), 0, 100);
  if (name == "month") return number(titled("First month"), 0, 16);
  if (name == "last_month") return number(titled("Last month"), 0, 16);
  if (name == "spell")
    return number(titled("Spell"), 0, max_amount).explained("by Darkover's numbers, or 0");
  if (name == "location") return choice(titled("Stat"), numbered(stat_names)).from(1);
  if (name == "modifier") return number(titled("Amount"), -30'000, 30'000);
  if (name == "name") return line(titled("Variable"));
  if (name == "value") return line(titled("Value"));
  return std::nullopt;
}

}  // namespace

std::vector<Field> zone_fields(const RecordText& zone, PartId part) {
  if (!part.list.empty()) {
    std::vector<Field> fields;
    for (const Place& place : zone.part(part).places) {
      if (auto field = reset_field(place.name, zone.form())) fields.push_back(std::move(*field));
    }
    std::ranges::stable_sort(
        fields, {}, [&](const Field& one) { return zone.place(one.name, part)->span.begin; });
    return fields;
  }
  const bool is_darkover = zone.form().is_darkover();
  std::vector<Field> fields{
      line({"builders", "1", "Builders"}).explained("their names, with spaces between"),
      line({"name", "Z", "Name"}).usually("A New Zone"),
      number(
          {"lifespan", "L", is_darkover ? "Game hours between resets" : "Minutes between resets"},
          0, 100'000)
          .usually("30"),
      choice({"mode", "R", "Resets"}, numbered(Names<3>{"never", "when-empty", "always"}))
          .usually("always"),
      flags({"flags", "F", "Flags"}),
      number({"top", "T", "Top vnum"}, 0, max_amount),
      number({"min_level", "1", "Least level"}, -1, max_level)
          .usually("-1")
          .on("levels")
          .explained("-1 is none"),
      number({"max_level", "2", "Most level"}, -1, max_level)
          .usually("-1")
          .on("levels")
          .explained("-1 is none")};
  if (zone.at("bottom")) fields.push_back(number({"bottom", "B", "Bottom vnum"}, 0, max_amount));
  if (zone.at("unconnected")) fields.push_back(yes_no({"unconnected", "U", "Closed"}));
  return fields;
}

}  // namespace mudlark::editing::kit
