#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/circle/ruleset/reader.hpp"

// What the names in a formula stand for.
namespace mudlark::circle {
namespace {

[[noreturn]] void fail_unknown(std::string_view kind, std::string_view name,
                               std::span<const std::string_view> known) {
  const auto meant = closest_match(name, known);
  std::string spelt(meant.value_or(""));
  std::ranges::replace_if(spelt, [](char c) { return c == '-' || c == ' '; }, '_');
  throw Failure(fmt::format("there is no {} `{}`{}", kind, name,
                            meant ? fmt::format("; did you mean `{}`?", spelt) : ""));
}

template <class Enum, class Details>
std::size_t index_in(const Vocabulary<Enum, Details>& terms, std::string_view kind,
                     std::string_view id) {
  const auto found = terms.named(id);
  if (!found) fail_unknown(kind, id, terms.names());
  return ordinal(*found);
}

std::optional<std::string> id_like(std::string_view word, std::span<const std::string_view> ids) {
  const auto found = std::ranges::find_if(ids, [&](auto id) { return same_id(id, word); });
  return found == ids.end() ? std::nullopt : std::optional(lowered(*found));
}

}  // namespace

Operand RulesetReader::operand_named(std::string_view name, std::optional<std::size_t> own) {
  using Subject = Operand::Subject;
  const auto take_part = [&] {
    const std::string_view part = name.substr(0, name.find('.'));
    name.remove_prefix(std::min(part.size() + 1, name.size()));
    return part;
  };
  std::string_view part = take_part();
  const auto named = position_of(part, Names<3>{"other", "weapon", "room"});
  const Subject subject = named ? static_cast<Subject>(*named + 1) : Subject::self;
  if (named) part = take_part();
  if (!name.empty()) return tested_operand(subject, lowered(part), name);

  if (subject == Subject::room) throw Failure("a room has only `has.`, `is.` and `field.`");
  if (subject == Subject::weapon) {
    constexpr Names<5> numbers{"value0", "value1", "value2", "value3", "weight"};
    const auto which = position_of(part, numbers);
    if (!which) fail_unknown("number of a weapon called", part, numbers);
    return {subject, *which < 4 ? Operand::Kind::value : Operand::Kind::weight, *which};
  }
  Operand operand = character_operand(part, subject == Subject::self ? own : std::nullopt);
  operand.subject = subject;
  return operand;
}

Operand RulesetReader::character_operand(std::string_view name, std::optional<std::size_t> own) {
  using enum Operand::Kind;
  if (own && iequals(name, "usual")) return {.kind = usual, .index = *own};
  if (const auto which = position_of(name, fact_names)) return {.kind = fact, .index = *which};
  std::vector<std::string_view> known(rules_.formula_names.begin(), rules_.formula_names.end());
  if (const auto which = position_of(name, known)) return {.kind = formula, .index = *which};
  if (const auto which = rules_.stats.named(name)) return {.kind = stat, .index = ordinal(*which)};
  known.insert(known.end(), fact_names.begin(), fact_names.end());
  std::ranges::copy(rules_.stats.names(), std::back_inserter(known));
  fail_unknown("value called", name, known);
}

/// "has.sanctuary", "is.troll", "field.durability".
Operand RulesetReader::tested_operand(Operand::Subject subject, std::string_view test,
                                      std::string_view id) {
  using enum Operand::Kind;
  using enum Operand::Subject;
  if (test == "field") {
    if (!rules_.layouts.declares(lowered(id))) fail_unknown("declared field", id, {});
    return {subject, field, 0, lowered(id)};
  }
  if (subject == room && test == "has")
    return {room, flag, index_in(rules_.room_flags, "room flag", id)};
  if (subject == room && test == "is")
    return {room, is_sector, index_in(rules_.sectors, "sector", id)};
  if (subject == weapon && test == "has")
    return {weapon, flag, index_in(rules_.item_flags, "item flag", id)};
  if (subject == room || subject == weapon) fail_unknown("test of it called", test, {});

  if (test == "variable") return {subject, variable, 0, std::string(id)};
  if (test == "wears") return {subject, wears, index_in(rules_.item_types, "item type", id)};
  if (test == "has") {
    if (const auto own = rules_.mob_flags.named(id); own && !rules_.affect_flags.named(id))
      return {subject, flag, ordinal(*own)};
    return {subject, affect, index_in(rules_.affect_flags, "affect or mob flag", id)};
  }
  if (test == "is") {
    if (auto found = id_like(id, ids_in("classes"))) return {subject, is_class, 0, *found};
    if (auto found = id_like(id, ids_in("races"))) return {subject, is_race, 0, *found};
    fail_unknown("class or race", id, ids_in("classes"));
  }
  if (test != "skill")
    fail_unknown("test", test, Names<6>{"has", "is", "skill", "wears", "field", "variable"});
  for (const std::string_view section : {"skills", "spells"}) {
    if (auto found = id_like(id, ids_in(section))) return {subject, skill, 0, *found};
  }
  fail_unknown("skill", id, ids_in("skills"));
}

}  // namespace mudlark::circle
