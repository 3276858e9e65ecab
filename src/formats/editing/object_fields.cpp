#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"

namespace mudlark::editing::kit {
namespace {

constexpr int max_value = 1'000'000;

std::vector<Choice> spell_choices(const RecordText& object) {
  constexpr int tba_identify = 52;
  const bool is_tba =
      object.rules().file.empty() && split_words(object.at("affects").value_or("")).size() > 1;
  std::vector<Choice> choices{{-1, "none"}};
  for (const Spell& spell : object.rules().spells) {
    if (spell.number)
      choices.push_back(
          {is_tba && spell.number == identify_spell ? tba_identify : *spell.number, spell.id});
  }
  std::ranges::sort(choices, {}, &Choice::number);
  return choices;
}

Described amount(std::string_view name, std::string_view label, int min = 0) {
  return number({name, "", label}, min, max_value);
}

/// One for each of the four values. Those that the type does not use have no name.
std::vector<Described> values_of(const RecordText& object, ItemType type) {
  const Ruleset& rules = object.rules();
  const auto spell = [&](std::string_view name, std::string_view label) {
    return choice({name, "", label}, spell_choices(object));
  };
  const Described poisoned = yes_no({"poisoned", "", "Poisoned"});
  switch (type) {
    case ItemType::light:
      return {{}, {}, amount("hours", "Hours", -1).usually("24").explained("-1 is for ever")};
    case ItemType::scroll:
    case ItemType::potion:
      return {amount("spell_level", "Spell level"), spell("spell", "Spell"),
              spell("spell2", "Second spell"), spell("spell3", "Third spell")};
    case ItemType::wand:
    case ItemType::staff:
      return {amount("spell_level", "Spell level"), amount("max_charges", "Most charges"),
              amount("charges", "Charges left"), spell("spell", "Spell")};
    case ItemType::weapon:
      return {amount("hitroll", "Hitroll", -max_value).explained("stock rules do not use it"),
              amount("dice", "Damage dice").usually("1"),
              amount("sides", "Damage sides").usually("4"),
              choice({"attack", "", "Attack"}, terms(rules.attacks))};
    case ItemType::armour:
      return {amount("armour", "Armour", -max_value)};
    case ItemType::container:
      return {amount("capacity", "Capacity", -1).usually("50"),
              flags({"lid", "", "Lid"},
                    numbered(Names<4>{"closeable", "pickproof", "closed", "locked"})),
              vnum({"key", "", "Key"}, RecordType::object)};
    case ItemType::drink:
    case ItemType::fountain:
      return {amount("capacity", "Capacity", -1), amount("contents", "Contents", -1),
              choice({"liquid", "", "Liquid"}, terms(rules.liquids)).from(1), poisoned};
    case ItemType::food:
      return {amount("hours", "Hours that it fills").usually("4"), {}, {}, poisoned};
    case ItemType::money:
      return {number({"coins", "", "Coins"}, 0, max_amount)};
    default:
      if (type == ItemType::fire_weapon && rules.play.has_furniture)
        return {amount("seats", "Seats")};
      return {};
  }
}

void add_values(const RecordText& object, std::vector<Field>& fields) {
  const auto type = object.rules().item_types.meaning_of(object.number("type").value_or(0));
  std::vector<Described> values = values_of(object, type.value_or(ItemType::undefined));
  const bool has_own = !values.empty();
  values.resize(4);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string place = fmt::format("value{}", i);
    const bool is_used = !values[i].name.empty();
    // A script may have a use for a value that the type has not.
    if (!is_used)
      values[i] = number({place, "", fmt::format("Value {}", i)}, -max_amount, max_amount);
    fields.push_back(std::move(values[i]).in(place).on(
        is_used || (!has_own && type && is_own_term(*type)) ? "values" : "none"));
  }
}

}  // namespace

std::vector<Field> object_fields(const RecordText& object, PartId part) {
  const Ruleset& rules = object.rules();
  if (part.list == "applies")
    return {choice({"stat", "1", "Stat"}, terms(rules.stats)).from(1),
            number({"amount", "2", "Amount"}, -30'000, 30'000)};
  std::vector<Field> fields{
      line({"keywords", "1", "Keywords"}).usually("object new"),
      line({"name", "2", "Name"})
          .usually("a new object")
          .explained("as in the middle of a sentence"),
      line({"room_line", "3", "Line in a room"}).usually("A new object waits to be described."),
      text({"action", "4", "Action text"})
          .explained("a note's words, or what others see when it is used"),
      choice({"type", "5", "Type"}, terms(rules.item_types)).usually("other"),
      flags({"flags", "6", "Flags"}),
      flags({"wear", "7", "Wear"}).usually("none take"),
      number({"weight", "8", "Weight"}, 0, max_value),
      number({"cost", "9", "Cost"}, 0, max_amount),
      number({"rent", "A", "Rent"}, -1, max_amount),
      number({"timer", "B", "Timer"}, 0, max_amount).explained("in game hours"),
      number({"level", "M", "Least level"}, 0, max_level),
      flags({"affects", "P", "Affects"})};
  add_values(object, fields);
  return fields;
}

}  // namespace mudlark::editing::kit
