#include <algorithm>

#include "base/unicode.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"

// Holds a zone to the usual standards of balance and layout.
namespace mudlark::realm {
namespace {

/// Collects what is unusual about one record at a time.
class ZoneReview {
 public:
  explicit ZoneReview(const Ruleset& its_rules) : rules(its_rules) {}

  const Ruleset& rules;

  template <class Record>
  void turn_to(std::string_view kind, const Record& record) {
    heading_ = fmt::format("{} {}: {}", kind, record.vnum, record.name);
  }
  void note_if(bool is_so, std::string_view finding) {
    if (!is_so) return;
    if (!heading_.empty()) text_.line(style::heading, std::exchange(heading_, {}));
    text_.add("  ").line(finding);
  }
  void at_most(std::string_view what, std::int64_t value, std::int64_t max) {
    note_if(value > max, fmt::format("{} is {}, which is over {}", what, value, max));
  }
  void within(std::string_view what, std::int64_t value, int min, int max) {
    note_if(value < min, fmt::format("{} is {}, which is under {}", what, value, min));
    at_most(what, value, max);
  }
  const Text& text() const { return text_; }

 private:
  Text text_;
  std::string heading_;
};

// The bounds are those that tbaMUD sets for its own builders.

void review(ZoneReview& found, const MobRecord& mob) {
  const std::int64_t level = mob.level;
  found.turn_to("Mob", mob);
  found.at_most("level", level, found.rules.levels.top());
  found.at_most("damroll", mob.damage.bonus, std::max<std::int64_t>(level / 5, 1));
  found.at_most("hitroll", 20 - mob.thac0, std::max<std::int64_t>(level / 3, 1));
  found.at_most("average damage",
                std::int64_t{mob.damage.count} * mob.damage.sides / 2 + mob.damage.bonus, 500);
  found.at_most("gold", mob.gold, 3000 * level);
  found.at_most("experience", mob.experience, 120 * level * level);
  using enum MobFlag;
  found.note_if(
      mob.flags.has(aggressive) && mob.flags.has_any({attacks_good, attacks_evil, attacks_neutral}),
      "it attacks everyone, so its flags for alignments do nothing");
  found.note_if(!mob.flags.has_any({sentinel, stay_zone}), "it can wander out of the zone");
  found.note_if(mob.flags.has(special), "it is flagged special");
  found.note_if(mob.affects.has_any({AffectFlag::charm, AffectFlag::poison}),
                "it is born charmed or poisoned");
}

struct ApplyBounds {
  int min;
  int max;
};

ApplyBounds bounds_of(Stat stat) {
  using enum Stat;
  if (stat >= strength && stat <= charisma) return {-5, 3};
  if (stat >= weight && stat <= moves) return {-50, 50};
  if (stat == age || stat == armour) return {-10, 10};
  if (stat == hit_roll || stat == damage_roll) return {-5, 5};
  return stat >= save_paralysis ? ApplyBounds{-2, 2} : ApplyBounds{0, 0};
}

void review(ZoneReview& found, const ObjectRecord& item) {
  found.turn_to("Object", item);
  if (item.type == ItemType::money) found.at_most("its worth", item.values[0], 1'000'000);
  if (item.type == ItemType::armour) found.at_most("armour", item.values[0], 10);
  if (item.type == ItemType::weapon)
    found.at_most("average damage", item.values[1] * (item.values[2] + std::int64_t{1}) / 2, 50);
  if (item.wear.has(WearFlag::take)) {
    found.within("cost", item.cost, item.type == ItemType::trash ? 0 : 1, 2'000'000);
    found.within("weight", item.weight, 1, 1'000'000);
  } else {
    found.note_if(
        item.cost != 0 || item.rent != 0 || (item.weight != 0 && item.type != ItemType::fountain),
        "nobody can take it, but it has a cost, a rent or a weight");
  }
  found.at_most("level", item.level, found.rules.levels.last_mortal());
  const Flags with_action{ItemType::staff, ItemType::wand, ItemType::scroll, ItemType::note};
  found.note_if(!item.action.empty() && !with_action.has(item.type),
                "its action description is never shown");
  found.at_most("the number of applies", std::ssize(item.applies), 3);
  std::map<Stat, std::int64_t> totals;
  for (const Apply& apply : item.applies) totals[apply.stat] += apply.amount;
  std::erase_if(totals, [](const auto& total) {
    return total.first == Stat::none || is_own_term(total.first);
  });
  for (const auto& [stat, amount] : totals)
    found.within(fmt::format("its apply to {}", found.rules.name_of(stat)), amount,
                 bounds_of(stat).min, bounds_of(stat).max);
}

void review(ZoneReview& found, const RoomRecord& room) {
  constexpr int columns = 80;
  found.turn_to("Room", room);
  using enum RoomFlag;
  found.note_if(room.flags.has_any({atrium, house, house_crash, olc, mark}),
                "it has a flag that only a server should set");
  found.note_if(room.exits.empty(), "it has no exits");
  std::string_view description = room.description;
  found.note_if(display_width(description) < columns, "its description is under a line long");
  found.note_if(!description.starts_with("   "), "its description does not begin with an indent");
  int widest = 0;
  while (!description.empty()) widest = std::max(widest, display_width(take_line(description)));
  found.at_most("its widest line", widest, columns);
}

void do_zcheck(Call& call) {
  const Zone* zone = take_zone(call);
  if (!zone) return;
  ZoneReview found(call.world.ruleset());
  const auto review_all = [&](const auto& records) {
    for (const auto& record : records) {
      if (is_in_range(*zone->record, record.vnum)) review(found, record);
    }
  };
  review_all(call.world.lib().mobs);
  review_all(call.world.lib().objects);
  review_all(call.world.lib().rooms);
  found.text().empty()
      ? call.reply("All in zone {} is within the usual bounds.", zone->record->vnum)
      : call.actor.page(found.text());
}

}  // namespace

void add_zcheck_command(Commands& commands) {
  commands.add({.names = "zcheck",
                .who = Who::immortals,
                .run = do_zcheck,
                .usage = " | ZONE",
                .help = "Lists the mobs, objects and rooms of a zone whose numbers or flags are "
                        "out of the ordinary. 'mudlark check' finds real errors."});
}

}  // namespace mudlark::realm
