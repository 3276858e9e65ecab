#include <climits>

#include <fmt/core.h>

#include "formats/circle/ruleset/reader.hpp"

// Reads [levels], [classes], [races] and [remort].
namespace mudlark::circle {
namespace {

constexpr double max_experience = 1e15;
constexpr int max_apply = 30'000;

}  // namespace

void RulesetReader::read_levels() {
  TomlTable table = top_.table("levels");
  constexpr int ranks = rank_names.size() - 1;
  table.require("mortal");
  const int mortal = table.number("mortal", 1, max_level - ranks).value_or(1);
  const int top = table.number("top", mortal + ranks, max_level).value_or(mortal + ranks);
  const int god = table.number("god", mortal + 2, top - 2).value_or(mortal + 2);
  const int greater_god = table.number("greater_god", god + 1, top - 1).value_or(top - 1);
  rules_.levels.firsts = {0, mortal + 1, god, greater_god, top};

  const std::vector<std::string> titles = table.texts("staff_titles");
  if (titles.size() == ranks) {
    std::ranges::copy(titles, rules_.levels.titles.begin() + 1);
  } else if (table.require("staff_titles")) {
    table.reject(*table.find("staff_titles"), "a list of four, from immortal to implementor");
  }
  if (table.require("experience")) default_experience_ = table.find("experience");
}

std::vector<std::int64_t> RulesetReader::read_experience(const TomlValue& value) {
  std::vector<std::int64_t> needed{1, 1};
  const std::optional<Formula> sum = read_sum(&value, {"level", "previous"});
  std::int64_t last_rise = 0;
  for (int level = 2; sum && level <= rules_.levels.of(Rank::immortal); ++level) {
    const std::int64_t previous = needed.back();
    double next = formula::evaluate_with(
        *sum, std::array<double, 2>{1.0 * level, static_cast<double>(previous)});
    const bool is_list = value.kind == TomlValue::Kind::list;
    const bool is_listed = is_list && level <= std::ssize(value.children);
    // A list that is too short goes on in steps like its last.
    if (is_list && !is_listed) next = static_cast<double>(previous + last_rise);
    needed.push_back(static_cast<std::int64_t>(std::clamp(next, 0.0, max_experience)));
    if (needed.back() > previous) last_rise = needed.back() - previous;
    // Some games' tables stand still for several levels. A formula that does so is a mistake.
    if (needed.back() > previous || (is_listed && needed.back() == previous)) continue;
    report(value, fmt::format("level {} must need more experience than level {}, but needs {}",
                              level, level - 1, with_commas(needed.back())));
    break;
  }
  return needed;
}

BySkill RulesetReader::read_by_skill(TomlTable table, int max) {
  std::vector<std::string_view> ids;
  for (const Skill* skill : rules_.all_skills()) ids.emplace_back(skill->id);
  BySkill all;
  for (const TomlValue& entry : table.entries()) {
    const auto id = id_among(entry, entry.key, "spell or skill", ids);
    if (const auto number = table.as_number(entry, 1, max); id && number) all[*id] = *number;
  }
  return all;
}

std::optional<Stat> RulesetReader::read_ability(const TomlValue& at, std::string_view word) {
  const auto abilities = std::span(stat_names).subspan(1, ability_stats.size());
  const auto position = position_of(trim(word), abilities);
  if (!position) report_unknown(at, word, "ability", abilities);
  return position ? std::optional(ability_stats.at(*position)) : std::nullopt;
}

void RulesetReader::read_class_or_race(const TomlValue& entry, TomlTable& table,
                                       ClassOrRace& class_or_race, std::set<int>& numbers) {
  class_or_race.id = lowered(entry.key);
  class_or_race.name = table.text("name").value_or(name_from_id(entry.key));
  class_or_race.number = read_number(table, numbers);
  class_or_race.pitch = table.text("pitch").value_or("");
  class_or_race.help = table.text("help").value_or("");
  class_or_race.learns = read_by_skill(table.table("learns"), max_level);
  class_or_race.knows = read_by_skill(table.table("knows"), 100);
  class_or_race.kit = table.numbers("kit", 0, INT_MAX);
  TomlTable bonuses = table.table("bonus");
  for (const TomlValue& bonus : bonuses.entries()) {
    const auto ability = read_ability(bonus, bonus.key);
    if (auto amount = read_formula(&bonus); ability && amount)
      class_or_race.bonuses.emplace_back(*ability, *amount);
  }
  class_or_race.formulas = read_overrides(table);
  class_or_race.barred_by = rules_.item_flags.named("anti-" + class_or_race.id);
  class_or_race.refused_by = rules_.shop_refusals.named(class_or_race.id);
}

void RulesetReader::read_classes() {
  std::set<int> numbers;
  const std::vector<std::string_view> ids = ids_in("classes");
  each_entry("classes", [&](const TomlValue& entry, TomlTable& table) {
    CharacterClass& one = rules_.classes.emplace_back();
    read_class_or_race(entry, table, one, numbers);
    one.script_name = table.text("script_name").value_or(capitalised(one.name));
    // Those that are named come first.
    auto* unplaced = one.priorities.begin();
    for (const TomlValue& item : table.items("abilities")) {
      auto* found = std::find(unplaced, one.priorities.end(), read_ability(item, item.text));
      if (found != one.priorities.end()) std::rotate(unplaced++, found, found + 1);
    }
    const TomlValue* experience = table.find("experience");
    if (experience || default_experience_)
      one.experience = read_experience(experience ? *experience : *default_experience_);
    one.titles = table.texts("titles");
    if (one.titles.empty()) one.titles = {"the " + capitalised(one.name)};
    one.after = ids_listed(table, "after", "class", ids);
  });
  if ((ids.empty() || !rules_.classes.empty()) &&  // Otherwise they were refused, with a reason.
      std::ranges::none_of(rules_.classes, [](const auto& one) { return one.after.empty(); }))
    report(tree_, "there must be a class that a new character can take");
  if (const TomlValue* chosen = top_.find("default_class")) {
    const auto id = id_among(*chosen, chosen->text, "class", ids);
    if (const CharacterClass* found = find_by_id(rules_.classes, id.value_or("")))
      rules_.default_class = static_cast<std::size_t>(found - rules_.classes.data());
  }

  TomlTable remort = top_.table("remort");
  const int last = rules_.levels.last_mortal();
  const bool is_needed =
      std::ranges::any_of(rules_.classes, [](auto& one) { return !one.after.empty(); });
  rules_.remorting = {
      .level = remort.number("level", 1, last).value_or(last),
      .times = remort.number("times", 0, 1000).value_or(top_.find("remort") || is_needed ? 1 : 0),
      .keeps_skills = remort.boolean("keeps_skills").value_or(true)};
}

void RulesetReader::read_races() {
  std::set<int> numbers;
  each_entry("races", [&](const TomlValue& entry, TomlTable& table) {
    Race& race = rules_.races.emplace_back();
    read_class_or_race(entry, table, race, numbers);
    TomlTable ranges = table.table("abilities");
    for (const TomlValue& given : ranges.entries()) {
      const auto ability = read_ability(given, given.key);
      const std::vector<int> range = ranges.numbers(given.key, 0, max_ability);
      if (range.size() != 2 || range[0] > range[1]) {
        ranges.reject(given, "the least and the most, as in [6, 16]");
      } else if (ability) {
        race.abilities.push_back({*ability, range[0], range[1]});
      }
    }
    TomlTable applies = table.table("applies");
    for (const TomlValue& given : applies.entries()) {
      const auto stat = term(rules_.stats, given, given.key, "stat");
      if (const auto amount = applies.as_number(given, -max_apply, max_apply); stat && amount)
        race.applies.push_back({*stat, *amount});
    }
    race.affects = read_affect_flags(table, "gives");
    race.classes = ids_listed(table, "classes", "class", ids_in("classes"));
    if (std::ranges::none_of(rules_.classes, [&](const CharacterClass& one) {
          return one.after.empty() && race.allows(one);
        }))
      report(entry, fmt::format("no class is open to a new {}", race.name));
  });
}

}  // namespace mudlark::circle
