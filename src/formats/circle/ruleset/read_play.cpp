#include <climits>

#include "formats/circle/ruleset/reader.hpp"
#include "formats/circle/world_settings.hpp"

// Reads [play], [commands], and the defaults for what world.toml sets.
namespace mudlark::circle {
namespace {

std::optional<Rank> rank_in(TomlTable& table, std::string_view key) {
  const auto position = table.choice(key, rank_names);
  return position ? std::optional(static_cast<Rank>(*position)) : std::nullopt;
}

}  // namespace

void RulesetReader::read_play() {
  TomlTable table = top_.table("play");
  PlayOptions& play = rules_.play;
  for (const auto& [key, option] : play_switches) play.*option = table.boolean(key).value_or(false);
  play.builds_anywhere = rank_in(table, "builds_anywhere").value_or(play.builds_anywhere);
  play.enters_god_rooms = rank_in(table, "enters_god_rooms").value_or(play.enters_god_rooms);
  play.may_idle = rank_in(table, "may_idle").value_or(play.may_idle);
  play.slays = rank_in(table, "slays");
  if (const TomlValue* stat = table.find("armour_stat"))
    play.armour_stat = term(rules_.stats, *stat, stat->text, "stat").value_or(Stat::armour);
  play.first_attack_message = table.number("first_attack_message", 0, 1'000'000).value_or(0);
  play.mortal_ability_limit = table.number("ability_limit", 3, max_ability).value_or(max_ability);
  play.regeneration = table.duration("regeneration");
  if (play.regeneration && (play.regeneration < 1s || play.regeneration > 75s))
    table.reject(*table.find("regeneration"), R"(from "1s" to "75s")");
}

void RulesetReader::read_commands() {
  TomlTable table = top_.table("commands");
  rules_.command_order = lowered(join(split_words(table.text("order").value_or("")), " "));
  if (const auto first = table.text("first"))
    rules_.command_order.insert(0, lowered(join(split_words(*first), " ")) + " ");
  TomlTable levels = table.table("levels");
  for (const TomlValue& entry : levels.entries()) {
    if (const auto level = read_level(levels, entry.key, rules_.levels))
      rules_.commands.push_back({lowered(entry.key), levels.location_of(entry), level});
  }
  for (const TomlValue& name : table.items("off"))
    rules_.commands.push_back({lowered(trim(name.text)), table.location_of(name)});
}

void RulesetReader::read_world_defaults() {
  TomlTable rules = top_.table("rules");
  rules_.rules = read_rule_choices(rules);
  TomlTable rooms = top_.table("rooms");
  for (std::size_t i = 0; i < landmark_names.size(); ++i)
    rules_.landmarks.at(i) = rooms.number(landmark_names.at(i), no_vnum, INT_MAX).value_or(no_vnum);
  rules_.preset = read_preset(top_).value_or("none");
  for (const TomlValue* table : top_.tables("behaviour")) rules_.behaviours.push_back(*table);
}

}  // namespace mudlark::circle
