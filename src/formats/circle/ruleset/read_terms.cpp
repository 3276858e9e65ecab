#include <fmt/core.h>

#include "formats/circle/ruleset/reader.hpp"
#include "formats/circle/world_settings.hpp"

// Reads the tables of flags, sectors, slots and other terms.
namespace mudlark::circle {
namespace {

struct ColourName {
  std::string_view name;
  char letter;
};

// clang-format off
constexpr auto colour_names = std::to_array<ColourName>({
  {"normal", 'n'}, {"bold", '+'}, {"nothing", '\0'},
  {"red", 'r'}, {"green", 'g'}, {"yellow", 'y'}, {"blue", 'b'}, {"magenta", 'm'}, {"cyan", 'c'},
  {"white", 'w'}, {"grey", 'd'}, {"orange", 'o'}, {"pink", 'p'},
  {"bright-red", 'R'}, {"bright-green", 'G'}, {"bright-yellow", 'Y'}, {"bright-blue", 'B'},
  {"bright-magenta", 'M'}, {"bright-cyan", 'C'}, {"bright-white", 'W'}, {"bright-grey", 'D'}});
// clang-format on

constexpr auto numbered_sections = std::to_array<std::string_view>(
    {"zone_flags", "room_flags", "mob_flags", "affect_flags", "item_flags", "wear_flags",
     "shop_refusals", "item_types", "stats", "attacks", "positions", "sectors", "slots", "liquids",
     "directions"});

constexpr auto no_details = [](TomlTable&, auto&) {};

}  // namespace

template <class Enum, class Details, class ReadDetails>
void RulesetReader::read_vocabulary(std::string_view key, Vocabulary<Enum, Details>& terms,
                                    ReadDetails read_details) {
  if (complete_.contains(key)) terms.mark_complete();
  std::set<int> taken;
  each_entry(key, [&](const TomlValue& entry, TomlTable& table) {
    std::vector<int> numbers = table.numbers("number", 0, max_term_number);
    const auto* stock = find_by_id(terms.all(), entry.key);
    const bool is_closed = std::is_same_v<Enum, Position>;
    if (!stock && (numbers.empty() || is_closed)) {
      table.entries();
      if (is_closed) return report_unknown(entry, entry.key, "position", terms.names());
      return report(entry, fmt::format("`{}` is not a stock one, so it needs a number", entry.key));
    }
    auto& one = stock
                    ? terms.add(stock->value, stock->id)
                    : terms.add(static_cast<Enum>(first_own_term + numbers[0]), lowered(entry.key));
    for (const int number : numbers) {
      if (!taken.insert(number).second)
        report(entry, fmt::format("the number {} is given twice in [{}]", number, key));
      terms.give_number(one, number);
    }
    const bool is_prose = !InFlagSets<Enum> || Among<Enum, Slot, ItemType>;
    one.name = table.text("name").value_or(stock || !is_prose ? one.name : name_from_id(one.id));
    read_details(table, one);
  });
}

void RulesetReader::read_terms() {
  for (const std::size_t section : top_.choices("complete", numbered_sections))
    complete_.insert(numbered_sections.at(section));
  read_vocabulary("zone_flags", rules_.zone_flags, no_details);
  read_vocabulary("room_flags", rules_.room_flags, no_details);
  read_vocabulary("mob_flags", rules_.mob_flags, no_details);
  read_vocabulary("affect_flags", rules_.affect_flags, no_details);
  read_vocabulary("item_flags", rules_.item_flags, no_details);
  read_vocabulary("wear_flags", rules_.wear_flags, no_details);
  read_vocabulary("shop_refusals", rules_.shop_refusals, no_details);
  read_vocabulary("item_types", rules_.item_types, no_details);
  read_vocabulary("stats", rules_.stats, no_details);
  read_vocabulary("attacks", rules_.attacks, no_details);
  read_vocabulary("positions", rules_.positions, no_details);
  read_vocabulary("sectors", rules_.sectors, [&](TomlTable& table, auto& sector) {
    sector.moves = table.number("moves", 0, 1000).value_or(sector.moves);
    if (!is_own_term(sector.value)) {
      sector.terrain = sector.value;
    } else if (const TomlValue* like = table.find("like")) {
      const Vocabulary<Sector> stock(sector_names);
      sector.terrain = term(stock, *like, like->text, "stock sector").value_or(sector.terrain);
    }
  });
  read_vocabulary("liquids", rules_.liquids, [](TomlTable& table, auto& liquid) {
    liquid.drunkenness = table.number("drunkenness", -100, 100).value_or(0);
    liquid.fullness = table.number("fullness", -100, 100).value_or(0);
    liquid.thirst = table.number("thirst", -100, 100).value_or(0);
  });
  read_directions();
  read_slots();
  read_colours();
}

void RulesetReader::read_directions() {
  std::vector<std::pair<Direction, TomlValue>> opposites;
  read_vocabulary("directions", rules_.directions, [&](TomlTable& table, auto& direction) {
    direction.name = lowered(direction.name);
    std::erase(direction.name, ' ');
    direction.initial = lowered(table.text("initial").value_or(direction.name));
    if (direction.name.empty() || split_words(direction.initial).size() != 1)
      report(*table.find(direction.name.empty() ? "name" : "initial"), "this must be one word");
    direction.opposite = opposite(direction.value);
    if (is_own_term(direction.value) && table.require("opposite"))
      opposites.emplace_back(direction.value, *table.find("opposite"));
  });
  for (const auto& [direction, given] : opposites) {
    if (const auto back = term(rules_.directions, given, given.text, "direction"))
      rules_.directions.add(direction, "").opposite = *back;
  }
}

void RulesetReader::read_slots() {
  read_vocabulary("slots", rules_.slots, [&](TomlTable& table, auto& slot) {
    const TomlValue* given = table.find("wear");
    const auto wear = given ? term(rules_.wear_flags, *given, given->text, "wear flag")
                            : rules_.wear_flags.named(slot.id);
    if (!wear && !given) table.require("wear");
    slot.wear = wear.value_or(slot.wear);
    slot.label = table.text("label").value_or("on the " + slot.name);
    slot.to_actor = table.text("to_wearer").value_or(slot.to_actor);
    slot.to_room = table.text("to_room").value_or(slot.to_room);
    slot.armour = table.number("armour", 0, 100).value_or(slot.armour);
  });
}

void RulesetReader::read_colours() {
  if (const auto leads = read_colour_leads(top_)) rules_.colours.leads = *leads;
  TomlTable table = top_.table("colours");
  for (const auto& [name, letter] : colour_names) {
    for (const TomlValue& code : table.items(name)) {
      if (code.text.size() < 2 || is_letter(code.text[0]) || is_space(code.text[0])) {
        table.reject(code, "a sign and what follows it, such as \"&r\"");
      } else {
        rules_.colours.own.emplace_back(code.text, letter);
      }
    }
  }
  // The longest that fits is the one that was meant.
  std::ranges::stable_sort(rules_.colours.own, std::greater(),
                           [](const auto& code) { return code.first.size(); });
}

}  // namespace mudlark::circle
