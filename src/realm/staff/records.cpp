#include "realm/staff/records.hpp"

#include "realm/actions/levels.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/targets.hpp"

namespace mudlark::realm {
namespace {

template <class Record>
std::string cited(const VnumTable<Record>& records, Vnum vnum) {
  return vnum == no_vnum ? "none" : fmt::format("{} [{}]", name_in(records, vnum), vnum);
}

void describe_shop(Text& text, const Lib& lib, const ShopRecord& shop) {
  constexpr Names<3> habits{"will fight", "uses the bank", "has unlimited cash"};
  text.line(style::heading, fmt::format("Shop {}", shop.vnum))
      .line("Kept by " + cited(lib.mobs, shop.keeper))
      .line(fmt::format("Sells at {:.2f}   Buys at {:.2f}   Open {}-{} and {}-{}",
                        shop.selling_rate, shop.buying_rate, shop.hours[0], shop.hours[1],
                        shop.hours[2], shop.hours[3]))
      .line(fmt::format("Refuses: {}   Flags: {}",
                        list_of_flags(shop.refusals, lib.ruleset->shop_refusals),
                        list_of_flags(shop.flags, habits)));
  for (const Vnum room : shop.rooms) text.line("In " + cited(lib.rooms, room));
  for (const Vnum product : shop.products) text.line("Sells " + cited(lib.objects, product));
  for (const BuyType& wanted : shop.buy_types)
    text.line(trim_end(
        fmt::format("Buys {} {}", lib.ruleset->name_of(wanted.type), wanted.expression.source())));
}

std::string quest_task(const Lib& lib, const QuestRecord& quest) {
  using enum QuestType;
  const std::string mob = cited(lib.mobs, quest.target);
  const std::string object = cited(lib.objects, quest.target);
  const std::string room = cited(lib.rooms, quest.target);
  if (quest.asks(obtain)) return "obtain " + object;
  if (quest.asks(reach)) return "reach " + room;
  if (quest.asks(find)) return "find " + mob;
  if (quest.asks(kill)) return "kill " + mob;
  if (quest.asks(rescue)) return "rescue " + mob;
  if (quest.asks(deliver))
    return fmt::format("take {} to {}", object, cited(lib.mobs, quest.deliver_to));
  return quest.asks(clear) ? "clear " + room : "unknown";
}

}  // namespace

Text describe_shops(const Lib& lib, const std::function<bool(const ShopRecord&)>& test) {
  Text text;
  for (const ShopRecord& shop : lib.shops) {
    if (test(shop)) describe_shop(text, lib, shop);
  }
  return text;
}

Text describe_quest(const Lib& lib, const QuestRecord& quest) {
  Text text;
  text.line(style::heading, fmt::format("Quest {}: {}", quest.vnum, quest.name))
      .line(quest.summary)
      .line(fmt::format("Given by {}   Levels {}{}", cited(lib.mobs, quest.master),
                        level_range(lib.ruleset->levels, quest.min_level, quest.max_level),
                        quest.repeatable ? "   Repeatable" : ""))
      .line(fmt::format("Task: {}, {}{}", quest_task(lib, quest), counted(quest.quantity, "time"),
                        quest.hours < 0 ? "" : ", within " + counted(quest.hours, "hour")))
      .line(fmt::format("Points {}   Penalty {}   Gold {}   Experience {}   Prize: {}",
                        quest.points, quest.penalty, quest.gold, quest.experience,
                        cited(lib.objects, quest.reward)))
      .line(fmt::format("Needs: {}   Follows: {}   Leads to: {}",
                        cited(lib.objects, quest.required_object),
                        cited(lib.quests, quest.previous), cited(lib.quests, quest.next)));
  return text;
}

}  // namespace mudlark::realm
