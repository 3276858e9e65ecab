#include "formats/dg/constants.hpp"
#include "formats/editing/field_kit.hpp"

// The fields of triggers and quests.
namespace mudlark::editing::kit {

std::vector<Field> trigger_fields(const RecordText& trigger) {
  constexpr int max_body_bytes = 48'000;
  const auto owner = static_cast<std::size_t>(std::clamp(trigger.number("kind").value_or(0), 0, 2));
  Described body = text({"body", "6", "Commands"}, max_body_bytes).usually("* Nothing yet.\n");
  body.type = FieldType::script;
  return {line({"name", "1", "Name"}).usually("A new trigger"),
          choice({"kind", "2", "Kind of owner"}, numbered(dg::owner_names)),
          flags({"types", "3", "Set off by"}, numbered(dg::trigger_type_names.at(owner)))
              .usually("none greet"),
          number({"number", "4", "Number"}, 0, max_amount)
              .usually("100")
              .explained("for most types, the chance in percent"),
          line({"argument", "5", "Argument"}),
          body};
}

std::vector<Field> quest_fields(const RecordText& quest) {
  constexpr RecordType object = RecordType::object;
  constexpr RecordType room = RecordType::room;
  constexpr RecordType mob = RecordType::mob;
  constexpr Names<7> tasks{"obtain", "reach", "find", "kill", "rescue", "deliver", "clear"};
  constexpr std::array targets{object, room, mob, mob, mob, object, room};
  const auto task = static_cast<std::size_t>(std::clamp(quest.number("type").value_or(0), 0, 6));
  return {line({"name", "1", "Name"}).usually("A new quest"),
          line({"summary", "2", "Summary"}).usually("A task to be named"),
          text({"briefing", "3", "Briefing"}),
          text({"completion", "4", "On completion"}),
          text({"abandoning", "5", "On abandoning"}),
          flags({"flags", "6", "Flags"}, {{0, "repeatable"}}),
          choice({"type", "7", "Type"}, numbered(tasks)).from(1),
          vnum({"master", "8", "Given by"}, mob).claimed(),
          vnum({"target", "9", "Target"}, targets.at(task)),
          number({"quantity", "A", "Quantity"}, 1, 1000),
          number({"points", "B", "Points won"}, 0, max_amount),
          number({"penalty", "C", "Points lost"}, 0, max_amount),
          number({"min_level", "D", "Least level"}, 0, max_level),
          number({"max_level", "E", "Most level"}, 0, max_level)
              .usually(std::to_string(quest.rules().levels.top())),
          vnum({"required", "F", "Object needed"}, object),
          number({"gold", "G", "Gold"}, 0, max_amount),
          number({"hours", "L", "Time limit"}, -1, 100'000)
              .usually("-1")
              .explained("in game hours, or -1 for none"),
          vnum({"next", "N", "Next quest"}, RecordType::quest),
          vnum({"reward", "O", "Reward"}, object),
          vnum({"previous", "P", "Previous quest"}, RecordType::quest),
          vnum({"deliver_to", "R", "Deliver to"}, mob),
          number({"experience", "T", "Experience"}, 0, max_amount)};
}

}  // namespace mudlark::editing::kit
