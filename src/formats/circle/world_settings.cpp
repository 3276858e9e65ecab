#include "formats/circle/world_settings.hpp"

#include <algorithm>
#include <climits>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/settings/failure.hpp"
#include "formats/settings/toml_table.hpp"

namespace mudlark::circle {
namespace {

using settings::TomlTable;

ReadOptions parse_read_options(TomlTable& table) {
  ReadOptions read_options;
  if (const auto dialect = table.choice("dialect", dialect_names)) {
    read_options.dialect = static_cast<Dialect>(*dialect);
  }
  if (const auto slots = table.choice("slots", Names<2>{"circle", "darkover"})) {
    read_options.slots = slots == 0 ? Dialect::circle : Dialect::darkover;
  }
  if (const auto affects = table.choice("affects", Names<2>{"circle", "tba"})) {
    read_options.affects = affects == 0 ? Dialect::circle : Dialect::tba;
  }
  read_options.encoding = table.text("encoding");
  if (read_options.encoding && !is_known_encoding(*read_options.encoding)) {
    table.reject(*table.find("encoding"), "a name that `iconv --list` shows");
    read_options.encoding.reset();
  }
  return read_options;
}

std::string name_in_lower_case(std::string_view path) {
  return lowered(path.substr(path.find_last_of('/') + 1));
}

void read_silences(TomlTable& table, const std::string& file, WorldSettings& world) {
  const settings::TomlValue* given = table.find("silence");
  if (!given) return;
  const bool is_list = given->kind == settings::TomlValue::Kind::list;
  for (const settings::TomlValue& code :
       is_list ? std::span(given->children) : std::span(given, 1)) {
    if (code.kind == settings::TomlValue::Kind::text) {
      world.silences.push_back({std::string(trim(code.text)), file, code.line});
    } else {
      table.reject(code, "a list of codes in quotes");
    }
  }
}

void read_files(TomlTable& top, WorldSettings& world, Diagnostics& diagnostics) {
  TomlTable files = top.table("files");
  for (const settings::TomlValue& entry : files.entries()) {
    if (entry.kind != settings::TomlValue::Kind::table) {
      files.reject(entry, "a table of `dialect`, `encoding`, `slots`, `affects` and `silence`");
      continue;
    }
    TomlTable table(entry, world.file, diagnostics);
    const std::string file = name_in_lower_case(entry.key);
    world.files[file] = parse_read_options(table);
    read_silences(table, file, world);
  }
}

void read_diagonals(TomlTable& top, WorldSettings& world) {
  std::vector<Direction> order;
  for (const std::size_t position : top.choices("diagonals", Names<4>{"nw", "ne", "se", "sw"})) {
    order.push_back(directions.at(ordinal(Direction::northwest) + position));
  }
  if (std::ranges::is_permutation(order, world.diagonals)) {
    std::ranges::copy(order, world.diagonals.begin());
  } else if (!order.empty()) {
    top.reject(*top.find("diagonals"), "nw, ne, se and sw, in the order of directions 6 to 9");
  }
}

std::optional<int> read_rule(TomlTable& table, const RuleSetting& rule) {
  using Kind = RuleSetting::Kind;
  if (rule.kind == Kind::number) return table.number(rule.key, rule.min, rule.max);
  const settings::TomlValue* given = table.find(rule.key);
  if (!given) return std::nullopt;
  const bool is_boolean = given->kind == settings::TomlValue::Kind::boolean;
  if (rule.kind == Kind::boolean || (rule.kind == Kind::permission && is_boolean)) {
    const auto is_on = table.boolean(rule.key);
    return is_on ? std::optional(*is_on ? rule.max : rule.min) : std::nullopt;
  }
  const auto choice = table.choice(rule.key, rule.choices);
  return choice ? std::optional(static_cast<int>(*choice)) : std::nullopt;
}

void read_rules(TomlTable& top, WorldSettings& world) {
  TomlTable table = top.table("rules");
  world.chosen_rules = read_rule_choices(table);
  // Theft goes with killing, unless a file says otherwise.
  if (const auto killing = world.chosen_rules.find("player_killing");
      killing != world.chosen_rules.end())
    world.rules.player_theft = static_cast<Permission>(killing->second);
  world.rules.keep_dropped = table.duration("keep_dropped").value_or(world.rules.keep_dropped);
}

WorldLimits read_limits(TomlTable& top) {
  TomlTable table = top.table("limits");
  WorldLimits limits;
  const auto number = [&](std::string_view key, int& limit, int min, int max) {
    limit = table.number(key, min, max).value_or(limit);
  };
  number("file_bytes", limits.file_bytes, 1024, 1 << 30);
  number("string_bytes", limits.string_bytes, 80, 1 << 24);
  // Any deeper, and a stored record could not be read back.
  number("container_nesting", limits.container_nesting, 1, 50);
  number("room_items", limits.room_items, 100, 1'000'000);
  number("script_steps", limits.script_steps, 100, 10'000'000);
  // Each level takes room on the stack.
  number("trigger_nesting", limits.trigger_nesting, 1, 30);
  return limits;
}

WorldSettings read_settings(const std::string& path, Diagnostics& diagnostics) {
  WorldSettings world{.file = path};
  const auto root = settings::read_toml(path, diagnostics);
  if (!root) return world;

  TomlTable top(*root, path, diagnostics);
  world.name = top.text("name").value_or("");
  world.read_options = parse_read_options(top);
  read_files(top, world, diagnostics);
  read_silences(top, "", world);
  read_diagonals(top, world);
  read_rules(top, world);
  world.limits = read_limits(top);
  if (const auto months = top.choice("months", Names<2>{"mudlark", "darkover"})) {
    world.darkover_months = months == 1;
  }

  world.colour_codes = read_colour_leads(top);
  const auto note_line = [&](TomlTable& table, std::string_view key) {
    if (const settings::TomlValue* value = table.find(key)) {
      SettingOrigin& origin = world.origins[key] = {key, path, value->line};
      for (const settings::TomlValue& entry : value->children)
        origin.entries.emplace_back(entry.line, entry.column);
    }
  };
  TomlTable rooms = top.table("rooms");
  for (std::size_t i = 0; i < landmark_names.size(); ++i) {
    world.landmarks.at(i) =
        rooms.number(landmark_names.at(i), i >= ordinal(Landmark::donation) ? no_vnum : 0, INT_MAX);
    note_line(rooms, landmark_names.at(i));
  }

  // A world that names its own donation room has no others, unless it names them too.
  for (const Landmark other : {Landmark::donation_2, Landmark::donation_3}) {
    std::optional<Vnum>& room = world.landmarks.at(ordinal(other));
    if (!room && world.landmarks.at(ordinal(Landmark::donation))) room = no_vnum;
  }
  TomlTable newcomer = top.table("newcomer");
  world.newcomer_kit = newcomer.numbers("kit", 0, INT_MAX);
  note_line(newcomer, "kit");
  world.newcomer_gold = newcomer.number("gold", 0, 1'000'000).value_or(0);

  world.preset = read_preset(top);
  for (const settings::TomlValue* table : top.tables("behaviour"))
    world.behaviours.push_back(*table);
  return world;
}

}  // namespace

ReadOptions WorldSettings::options_for(std::string_view path, const ReadOptions& chosen) const {
  ReadOptions result{.encoding = "UTF-8"};
  const auto overlay = [&](const ReadOptions& over) {
    if (over.dialect) result.dialect = over.dialect;
    if (over.encoding) result.encoding = over.encoding;
    if (over.slots) result.slots = over.slots;
    if (over.affects) result.affects = over.affects;
  };
  overlay(read_options);
  overlay(chosen);
  if (const auto own = files.find(name_in_lower_case(path)); own != files.end()) {
    overlay(own->second);
  }
  return result;
}

WorldSettings read_world_settings(const std::string& path, Diagnostics& diagnostics) {
  Diagnostics own;
  WorldSettings world = read_settings(path, own);
  settings::throw_if_errors(own);
  for (const Silence& silence : world.silences) diagnostics.silence(silence.code, silence.file);
  for (const Diagnostic& one : own.sorted()) {
    diagnostics.report(one.code, {one.file, one.line, one.column}, one.message);
  }
  return world;
}

RuleChoices read_rule_choices(TomlTable& rules) {
  RuleChoices chosen;
  for (const RuleSetting& rule : rule_settings()) {
    if (const auto value = read_rule(rules, rule)) chosen[rule.key] = *value;
  }
  return chosen;
}

std::optional<std::string> read_colour_leads(TomlTable& top) {
  const auto codes = top.choice("colour_codes", Names<4>{"none", "@", "&", "both"});
  if (!codes) return std::nullopt;
  return std::string(Names<4>{"", "@", "&", "@&"}.at(*codes));
}

std::optional<std::string> read_preset(TomlTable& top) {
  constexpr Names<3> presets{"circle", "tba", "none"};
  const auto preset = top.choice("preset", presets);
  if (!preset) return std::nullopt;
  return std::string(presets.at(*preset));
}

std::optional<int> read_level(TomlTable& table, std::string_view key, const Levels& levels) {
  const settings::TomlValue* given = table.find(key);
  if (!given || given->kind != settings::TomlValue::Kind::text)
    return table.number(key, 0, levels.top());
  const auto rank = table.choice(key, rank_names);
  return rank ? std::optional(levels.of(static_cast<Rank>(*rank))) : std::nullopt;
}

}  // namespace mudlark::circle
