#include "dungeon/view/descriptions.hpp"

#include "base/article.hpp"
#include "base/strings.hpp"
#include "dungeon/actions/traps.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/town/building_table.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::array<std::string_view, 32> trait_names{
    "strength",          "dexterity",     "constitution",    "intelligence", "wisdom",
    "charisma",          "searching",     "slow digestion",  "stealth",      "aggravation",
    "teleportation",     "regeneration",  "speed",           "x4 on aliens", "x2 on creatures",
    "x2 on scum",        "x3 on mutants", "frost",           "resists gas",  "resists fire",
    "resists acid",      "resists cold",  "sustains a stat", "free action",  "see invisible",
    "resists lightning", "feather fall",  "blindness",       "fear",         "digging",
    "infravision",       "cursed"};

std::vector<std::string_view> powers_of(const Item& item) {
  std::vector<std::string_view> names;
  const std::span<const Effect> effects = item_effects(item.tval);
  for (std::size_t bit = 0; bit < trait_names.size(); ++bit) {
    if (!item.has(bit)) continue;
    if (bit < effects.size() && !effects[bit].summary.empty())
      names.push_back(effects[bit].summary);
    if (!item.slot() && !item.is_missile()) continue;
    const bool strikes = item.is_weapon() || item.is_missile();
    if (strikes && (bit == ordinal(Trait::flame) || bit == ordinal(Trait::slay_robot))) {
      names.emplace_back(bit == ordinal(Trait::flame) ? "flame" : "x2 on robots");
    } else {
      names.push_back(trait_names.at(bit));
    }
  }
  return names;
}

std::string ammunition_for(const Run& run, const Item& gun) {
  for (const auto* records : {&run.data->stock, &run.data->objects}) {
    const auto round =
        std::ranges::find(*records, static_cast<Tval>(gun.subval), &boss::Object::tval);
    if (round != records->end()) return short_name(run, {*round});
  }
  return "nothing that is made now";
}

}  // namespace

std::string offset_of(const Run& run, Point at) {
  const Point offset = at - run.at;
  std::vector<std::string> parts;
  if (offset.y != 0)
    parts.push_back(fmt::format("{} {}", std::abs(offset.y), offset.y < 0 ? "north" : "south"));
  if (offset.x != 0)
    parts.push_back(fmt::format("{} {}", std::abs(offset.x), offset.x < 0 ? "west" : "east"));
  return parts.empty() ? "here" : join(parts, ", ");
}

std::string describe(const Run& run, const Item& item) {
  return item.tval == Tval::cash ? "some cash" : name_of(run, item);
}

std::string describe(const Run& run, const Monster& monster) {
  std::vector<std::string_view> notes;
  if (monster.is_hostile()) notes.push_back(threat_names[forecast(run, monster).threat]);
  if (monster.is_ally) notes.emplace_back("ally");
  if (monster.is(Nature::innocent)) notes.emplace_back("innocent");
  if (monster.sleep > 0) notes.emplace_back("has not noticed you");
  if (monster.confusion > 0) notes.emplace_back("confused");
  if (monster.health < monster.max_health)
    notes.emplace_back(monster.is_nearly_dead() ? "nearly dead" : "hurt");
  return notes.empty() ? monster.species->a()
                       : fmt::format("{} ({})", monster.species->a(), join(notes, ", "));
}

std::string describe(const Square& square) {
  switch (square.ground) {
    case Ground::rubble:
      return "rubble";
    case Ground::shut_door:
      return "a shut door";
    case Ground::open_door:
    case Ground::broken_door:
      return "a doorway";
    case Ground::up_stairs:
      return "stairs up";
    case Ground::down_stairs:
      return "stairs down";
    case Ground::rune:
      return "a warding rune";
    case Ground::trap:
      return square.has(Mark::revealed) ? with_article(trap_name(square)) : "";
    case Ground::entrance:
      return fmt::format("the {}", building_table[static_cast<Building>(square.detail)].name);
    default:
      return square.has(Mark::cash) && square.has(Mark::revealed) ? "cash in the rock" : "";
  }
}

std::string describe_sight(const Run& run, Point at) {
  if (const Monster* monster = run.level.monster_at(at); monster && monster->is_seen)
    return describe(run, *monster);
  const Square& square = run.level[at];
  if (!square.has(Mark::known)) return "the unknown";
  if (std::string feature = describe(square); !feature.empty()) return feature;
  return square.is_wall() ? "a wall" : "the floor";
}

Style style_of(Threat threat) {
  constexpr EnumArray<Threat, Style, 5> styles{
      {style::plain, style::plain, style::person, Style{Colour::red}, style::harm}};
  return styles[threat];
}

Text item_details(const Run& run, const Item& item) {
  const Hero& hero = run.hero;
  Text text;
  const std::string dice = fmt::format("{}d{}", item.dice.count, item.dice.sides);
  if (boss::is_gun(item.tval)) {
    text.line(fmt::format("{} a round, to {} squares, {} at a time.", dice, item.p1,
                          item.tval == Tval::automatic ? std::max(item.to_damage, 1) : 1));
    text.line(fmt::format("It fires: {}.", ammunition_for(run, item)));
  } else if (item.is_weapon()) {
    text.line(fmt::format(
        "{}, and {} a turn in your hands.", dice,
        counted(bonus::blows(hero.stat(Stat::strength), hero.stat(Stat::dexterity), item.weight),
                "blow")));
  } else if (item.tval == Tval::thrown || item.tval == Tval::grenade) {
    text.line(dice + ", thrown.");
  } else if (item.is_armour()) {
    text.line(fmt::format("Armour {}.", item.ac));
  } else if (item.tval == Tval::computer) {
    text.line(fmt::format("It destroys {}% of the disks that it runs.", item.disk_loss()));
  }
  if (item.is_second_hand) text.line("It is second-hand, so no store will pay for it.");
  const bool is_known =
      item_effects(item.tval).empty() ? knows_fully(run, item) : knows_kind(run, item);
  if (!is_known)
    return std::move(text.line("There may be more to it. Identify it, or sell it, to find out."));
  if (const auto powers = powers_of(item); !powers.empty())
    text.line(capitalised(join(powers, ", ")) + ".");
  return text;
}

std::vector<Point> floor_items_by_distance(const Run& run) {
  std::vector<Point> places;
  for (const auto& [at, floor_item] : run.level.floor_items) {
    if (floor_item.is_seen && floor_item.item.tval != Tval::corpse &&
        floor_item.item.tval != Tval::junk)
      places.push_back(at);
  }
  std::ranges::stable_sort(places, {}, [&](Point at) { return distance(run.at, at); });
  return places;
}

std::vector<Status> statuses(const Run& run) {
  const Hero& hero = run.hero;
  std::vector<Status> all;
  if (hero.food <= run.constants().food_hungry)
    all.push_back({hero.food <= run.constants().food_weak ? "Starving" : "Hungry"});
  for (const Condition condition : all_conditions) {
    if (hero.is(condition)) all.push_back({info_of(condition).label, is_beneficial(condition)});
  }
  if (!hero.injuries.empty()) all.push_back({"Injured"});
  if (hero.diseases > 0) all.push_back({"Ill"});
  if (!hero.has_light()) all.push_back({"No light"});
  if (hero.is_searching) all.push_back({.label = "Searching", .is_beneficial = true});
  if (can_study(run)) all.push_back({"Study (G)", true});
  return all;
}

Style style_of(Tone tone) {
  constexpr EnumArray<Tone, Style, 4> styles{
      {style::heading, style::harm, style::good, style::person}};
  return styles[tone];
}

std::string text_of(const Message& message) {
  return message.times > 1 ? fmt::format("{} (x{})", message.text, message.times) : message.text;
}

}  // namespace mudlark::dungeon
