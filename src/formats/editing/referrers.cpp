#include "formats/editing/referrers.hpp"

#include "base/strings.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "formats/mobprog/program.hpp"

namespace mudlark::editing {
namespace {

class ReferrerSearch {
 public:
  ReferrerSearch(RecordType type, Vnum vnum)
      : type_(type), vnum_(vnum), digits_(std::to_string(vnum)) {}

  void search(const RoomRecord& room) {
    from_ = RecordId::of(RecordType::room, room.vnum);
    for (const ExitRecord& exit : room.exits) {
      note(RecordType::room, exit.to, "has an exit to it");
      if (exit.door) note(RecordType::object, exit.key, "has it as a key");
    }
    note_all(RecordType::trigger, room.triggers, "has it attached");
  }
  void search(const MobRecord& mob) {
    from_ = RecordId::of(RecordType::mob, mob.vnum);
    note_all(RecordType::trigger, mob.triggers, "has it attached");
    for (const auto& program : mob.programs) note_script(program->body);
  }
  void search(const ObjectRecord& object) {
    from_ = RecordId::of(RecordType::object, object.vnum);
    note_all(RecordType::trigger, object.triggers, "has it attached");
    if (object.type == ItemType::container)
      note(RecordType::object, object.values[2], "has it as a key");
  }
  void search(const ZoneRecord& zone) {
    constexpr std::array types{RecordType::mob, RecordType::object, RecordType::room,
                               RecordType::trigger};
    from_ = RecordId::of(RecordType::zone, zone.vnum);
    for (const ResetCommand& command : zone.commands) {
      for (const VnumRef& ref : vnum_refs(command.action))
        note(types.at(ordinal(ref.kind)), ref.vnum, "has resets that name it");
    }
  }
  void search(const ShopRecord& shop) {
    from_ = RecordId::of(RecordType::shop, shop.vnum);
    note(RecordType::mob, shop.keeper, "is kept by it");
    note_all(RecordType::object, shop.products, "sells it");
    note_all(RecordType::room, shop.rooms, "trades in it");
  }
  void search(const QuestRecord& quest) {
    from_ = RecordId::of(RecordType::quest, quest.vnum);
    RecordType target = RecordType::mob;
    if (quest.asks(QuestType::obtain) || quest.asks(QuestType::deliver))
      target = RecordType::object;
    if (quest.asks(QuestType::reach) || quest.asks(QuestType::clear)) target = RecordType::room;
    note(target, quest.target, "is about it");
    note_all(RecordType::mob, {quest.master, quest.deliver_to},
             "is given by it, or delivered to it");
    note_all(RecordType::object, {quest.required_object, quest.reward},
             "needs it, or is rewarded with it");
    note_all(RecordType::quest, {quest.previous, quest.next}, "is chained to it");
  }
  void search(const TriggerRecord& trigger) {
    from_ = RecordId::of(RecordType::trigger, trigger.vnum);
    note_script(trigger.body);
  }

  std::vector<Referrer> found;

 private:
  void add(std::string_view how, bool is_script) {
    const bool is_repeat = !found.empty() && found.back().id == from_ && found.back().how == how;
    if (!is_repeat && from_ != RecordId::of(type_, vnum_)) found.push_back({from_, how, is_script});
  }
  void note(RecordType type, Vnum vnum, std::string_view how) {
    if (type == type_ && vnum == vnum_) add(how, false);
  }
  void note_all(RecordType type, const std::vector<Vnum>& vnums, std::string_view how) {
    for (const Vnum vnum : vnums) note(type, vnum, how);
  }
  void note_script(std::string_view body) {
    if (body.find(digits_) != std::string_view::npos && has_phrase(body, digits_))
      add("has that number in its script", true);
  }

  RecordType type_;
  Vnum vnum_;
  std::string digits_;
  RecordId from_;
};

void erase_reference(RecordText& record, const Field& field) {
  const PartId part = field.part;
  // An exit that can be looked at stays, and leads nowhere.
  const auto is_bare_exit = [&] {
    return field.name == "to" && trim(*record.at("description", part)).empty() &&
           trim(*record.at("keywords", part)).empty();
  };
  if (part.list == "resets") {
    erase_reset(record, part.index);
  } else if (part.list == "exits" ? is_bare_exit() : !part.list.empty()) {
    record.erase(part);
  } else {
    set_value(record, field, "-1");
  }
}

}  // namespace

std::vector<Referrer> referrers_of(const Lib& lib, RecordType type, Vnum vnum) {
  if (type == RecordType::shop || type == RecordType::zone) return {};
  ReferrerSearch search(type, vnum);
  for (const RecordType from : enumerators<RecordType, ordinal(RecordType::quest) + 1>()) {
    with_records(lib, from, [&](const auto& records) {
      for (const auto& record : records) search.search(record);
    });
  }
  return std::move(search.found);
}

void erase_references(RecordText& record, RecordType type, Vnum vnum) {
  for (;;) {
    const std::vector<Field> fields = all_fields_of(record);
    const auto naming = std::ranges::find_if(fields, [&](const Field& field) {
      return field.type == FieldType::vnum && field.refers_to == type &&
             value_of(record, field) == std::to_string(vnum);
    });
    if (naming == fields.end()) return;
    erase_reference(record, *naming);
  }
}

}  // namespace mudlark::editing
