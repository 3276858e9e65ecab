#include "formats/circle/writing/stock_terms.hpp"

#include <fmt/core.h>

#include "formats/circle/writing/writer.hpp"

namespace mudlark::circle {
namespace {

class Reducer {
 public:
  Reducer(const Ruleset& rules, Diagnostics& diagnostics)
      : rules_(rules), diagnostics_(diagnostics) {}

  void reduce(RoomRecord& room) {
    start(room);
    reduce(room.flags, rules_.room_flags, "room flag");
    if (is_lost(room.sector, rules_.sectors, "sector"))
      room.sector = rules_.sectors[room.sector].terrain;
    std::erase_if(room.exits, [&](const ExitRecord& exit) {
      return is_lost(exit.direction, rules_.directions, "direction");
    });
  }

  void reduce(MobRecord& mob) {
    start(mob);
    reduce(mob.flags, rules_.mob_flags, "mob flag");
    reduce(mob.affects, rules_.affect_flags, "affect");
    if (is_lost(mob.attack, rules_.attacks, "attack")) mob.attack = Attack::hit;
    if (!mob.programs.empty()) report("MOBprograms");
  }

  void reduce(ObjectRecord& item) {
    using enum ItemType;
    start(item);
    reduce(item.flags, rules_.item_flags, "object flag");
    reduce(item.wear, rules_.wear_flags, "wear flag");
    reduce(item.affects, rules_.affect_flags, "affect");
    std::erase_if(item.applies,
                  [&](const Apply& apply) { return is_lost(apply.stat, rules_.stats, "apply"); });
    if (is_lost(item.type, rules_.item_types, "object type")) item.type = other;
    const std::span values(item.values);
    if (item.type == weapon && is_lost(static_cast<Attack>(values[3]), rules_.attacks, "attack"))
      values[3] = 0;
    if ((item.type == drink || item.type == fountain) &&
        is_lost(static_cast<Liquid>(values[2]), rules_.liquids, "liquid"))
      values[2] = 0;
    if (item.type == scroll || item.type == potion) renumber(values.last(3));
    if (item.type == wand || item.type == staff) renumber(values.last(1));
  }

  void reduce(ZoneRecord& zone) {
    start(zone);
    reduce(zone.flags, rules_.zone_flags, "zone flag");
    for (ResetCommand& command : zone.commands) {
      const auto* equip = std::get_if<reset::Equip>(&command.action);
      const auto* door = std::get_if<reset::SetDoor>(&command.action);
      if (equip && is_lost(equip->slot, rules_.slots, "slot")) {
        command.action = reset::Give{equip->object, equip->max};
      } else if (door && is_lost(door->direction, rules_.directions, "direction")) {
        command.action = reset::Broken{};
      }
      if (command.percent < 100) report("chances on resets, so those always run");
    }
  }

  void reduce(ShopRecord& shop) {
    location_ = shop.location;
    reduce(shop.refusals, rules_.shop_refusals, "shop's refusal");
    std::erase_if(shop.buy_types, [&](const BuyType& wanted) {
      return is_lost(wanted.type, rules_.item_types, "object type");
    });
  }

 private:
  void report(std::string_view what) {
    diagnostics_.tally(codes::left_out, location_, fmt::format("a stock server has no {}", what));
  }

  void start(const auto& record) {
    location_ = record.location;
    for (const ExtraField& field : record.fields) report(fmt::format("field `{}`", field.name));
  }

  template <class Enum, class Details>
  bool is_lost(Enum value, const Vocabulary<Enum, Details>& terms, std::string_view kind) {
    if (is_own_term(value)) report(fmt::format("{} `{}`", kind, terms[value].id));
    return is_own_term(value);
  }

  template <class Enum>
  void reduce(Flags<Enum>& flags, const Vocabulary<Enum>& terms, std::string_view kind) {
    for (const Enum flag : flags.members()) flags.set(flag, !is_lost(flag, terms, kind));
  }

  void renumber(std::span<int> spells) {
    for (int& number : spells) {
      const Spell* own = rules_.spell_numbered(number);
      if (!own) continue;
      const Spell* stock = stock_ruleset()->spell(own->id);
      if (!stock) report(fmt::format("spell `{}`", own->id));
      number = stock ? stock->number.value_or(-1) : -1;
    }
  }

  const Ruleset& rules_;
  Diagnostics& diagnostics_;
  SourceLocation location_;
};

}  // namespace

void reduce_to_stock(Lib& lib, Diagnostics& diagnostics) {
  Reducer reducer(*lib.ruleset, diagnostics);
  for (ZoneRecord& zone : lib.zones) reducer.reduce(zone);
  for (RoomRecord& room : lib.rooms) reducer.reduce(room);
  for (MobRecord& mob : lib.mobs) reducer.reduce(mob);
  for (ObjectRecord& item : lib.objects) reducer.reduce(item);
  for (ShopRecord& shop : lib.shops) reducer.reduce(shop);
}

}  // namespace mudlark::circle
