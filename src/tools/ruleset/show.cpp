#include "tools/ruleset/show.hpp"

#include <filesystem>

#include <boost/json/serialize.hpp>

#include "formats/circle/folders.hpp"
#include "formats/circle/lib.hpp"
#include "formats/circle/reading/index.hpp"
#include "realm/lua/reference.hpp"
#include "session/table.hpp"
#include "tools/export/fields.hpp"

namespace mudlark::tools {
namespace {

using boost::json::object;
using boost::json::value;
using namespace circle;
using fields::each;

std::shared_ptr<const Ruleset> ruleset_of(const WorldSource& world) {
  if (world.read_options.ruleset) return read_ruleset(*world.read_options.ruleset);
  if (std::filesystem::is_regular_file(world.path)) return read_ruleset(world.path);
  if (const std::string own = find_entry(world.path, "ruleset.toml"); !own.empty())
    return read_ruleset(own);
  Diagnostics for_check_to_report;
  return load_lib(world.path, world.read_options, for_check_to_report)->ruleset;
}

value number_of(const std::optional<int>& number) { return number ? value(*number) : value(); }

object numbers_by_id(const BySkill& all) {
  object numbers;
  for (const auto& [id, number] : all) numbers[id] = number;
  return numbers;
}

object formulas_json(const Ruleset& rules, const Formulas& formulas) {
  object all;
  for (std::size_t i = 0; i < formulas.size(); ++i) {
    if (formulas[i]) all[rules.formula_names[i]] = formulas[i]->text();
  }
  return all;
}

object class_or_race_json(const Ruleset& rules, const ClassOrRace& class_or_race) {
  return {{"id", class_or_race.id},
          {"name", class_or_race.name},
          {"number", number_of(class_or_race.number)},
          {"learns", numbers_by_id(class_or_race.learns)},
          {"formulas", formulas_json(rules, class_or_race.formulas)}};
}

/// The level at which each class learns it.
BySkill learners_of(const Ruleset& rules, const Skill& skill) {
  BySkill levels;
  for (const CharacterClass& one : rules.classes) {
    if (const auto found = one.learns.find(skill.id); found != one.learns.end())
      levels[one.id] = found->second;
  }
  return levels;
}

object skill_json(const Ruleset& rules, const Skill& skill) {
  return {{"id", skill.id},
          {"name", skill.name},
          {"number", number_of(skill.number)},
          {"levels", numbers_by_id(learners_of(rules, skill))}};
}

/// Calls `visit` with the name of each table of terms, and the table.
void each_vocabulary(const Ruleset& rules, const auto& visit) {
  visit("directions", rules.directions);
  visit("sectors", rules.sectors);
  visit("slots", rules.slots);
  visit("liquids", rules.liquids);
  visit("stats", rules.stats);
  visit("item_types", rules.item_types);
  visit("attacks", rules.attacks);
  visit("positions", rules.positions);
  visit("zone_flags", rules.zone_flags);
  visit("room_flags", rules.room_flags);
  visit("mob_flags", rules.mob_flags);
  visit("affect_flags", rules.affect_flags);
  visit("item_flags", rules.item_flags);
  visit("wear_flags", rules.wear_flags);
  visit("shop_refusals", rules.shop_refusals);
}

std::string rules_as_json(const Ruleset& rules) {
  const Levels& levels = rules.levels;
  object all{{"name", rules.name},
             {"levels", object{{"mortal", levels.last_mortal()},
                               {"god", levels.of(Rank::god)},
                               {"greater_god", levels.of(Rank::greater_god)},
                               {"top", levels.top()}}}};
  all["classes"] = each(rules.classes, [&](const CharacterClass& one) {
    object fields = class_or_race_json(rules, one);
    fields["experience"] = each(std::span(one.experience).subspan(1), std::identity());
    return fields;
  });
  all["races"] =
      each(rules.races, [&](const Race& race) { return class_or_race_json(rules, race); });
  all["spells"] = each(rules.spells, [&](const Spell& spell) {
    object fields = skill_json(rules, spell);
    fields["mana"] = object{
        {"most", spell.cost.highest}, {"least", spell.cost.lowest}, {"step", spell.cost.step}};
    return fields;
  });
  all["skills"] = each(rules.skills, [&](const Skill& skill) { return skill_json(rules, skill); });
  all["formulas"] = formulas_json(rules, rules.formulas);
  each_vocabulary(rules, [&](std::string_view key, const auto& terms) {
    all[key] = each(terms.all(), [](const auto& term) {
      return object{
          {"id", term.id}, {"name", term.name}, {"numbers", each(term.numbers, std::identity())}};
    });
  });
  return serialize(all) + "\n";
}

template <class Kind>
void list_classes_or_races(Text& text, std::string_view heading, const std::vector<Kind>& all) {
  Table table{{{std::string(heading)}, {"Number", true}, {"Skills", true}, {"Pitch"}}};
  for (const ClassOrRace& one : all)
    table.rows.push_back({one.id, one.number ? std::to_string(*one.number) : "",
                          std::to_string(one.learns.size()), one.pitch});
  if (!all.empty()) text.line().add(lay_out(table));
}

void list_skills(Text& text, const Ruleset& rules) {
  Table table{{{"Spell or skill"}, {"Number", true}, {"Mana", true}, {"Learnt by"}}};
  for (const Skill* skill : rules.all_skills()) {
    std::vector<std::string> learners;
    for (const auto& [id, level] : learners_of(rules, *skill))
      learners.push_back(fmt::format("{} {}", id, level));
    const Spell* spell = rules.spell(skill->id);
    table.rows.push_back(
        {skill->id, skill->number ? std::to_string(*skill->number) : "",
         spell ? fmt::format("{}-{}", spell->cost.highest, spell->cost.lowest) : "",
         join(learners, ", ")});
  }
  text.line().add(lay_out(table));
}

Text rules_as_text(const Ruleset& rules) {
  const Levels& levels = rules.levels;
  Text text;
  text.line(style::heading,
            rules.file.empty() ? fmt::format("The stock rules of {}", rules.name) : rules.file)
      .line(fmt::format(
          "Mortals reach level {}. Gods start at {}, greater gods at {}, and the top is {}.",
          levels.last_mortal(), levels.of(Rank::god), levels.of(Rank::greater_god), levels.top()));
  list_classes_or_races(text, "Class", rules.classes);
  list_classes_or_races(text, "Race", rules.races);
  list_skills(text, rules);
  each_vocabulary(rules, [&](std::string_view key, const auto& terms) {
    std::vector<std::string> numbered;
    for (const auto& term : terms.all()) {
      for (const int number : term.numbers)
        numbered.push_back(fmt::format("{} {}", number, term.id));
    }
    if (!numbered.empty()) text.line().line(style::heading, key).line(join(numbered, ", "));
  });
  text.line().line(style::heading, "formulas");
  for (const auto& formula : formulas_json(rules, rules.formulas))
    text.line(fmt::format("{} = {}", std::string_view(formula.key()),
                          join(split_words(formula.value().get_string()), " ")));
  return text;
}

}  // namespace

Report show_ruleset(const WorldSource& world, OutputFormat format) {
  const std::shared_ptr<const Ruleset> rules = ruleset_of(world);
  return {format == OutputFormat::json ? rules_as_json(*rules) : rules_as_text(*rules).str()};
}

Report describe_lua(bool as_reference) {
  return {as_reference ? realm::lua::reference() : realm::lua::type_definitions()};
}

}  // namespace mudlark::tools
