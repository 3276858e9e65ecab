#include <algorithm>
#include <climits>

#include "base/strings.hpp"
#include "tools/ruleset/draft/drafter.hpp"

// Drafts classes and races.
namespace mudlark::tools::draft {
namespace {

constexpr std::int64_t max_classes_or_races = 200;
constexpr std::int64_t max_figure = 1'000'000'000'000;

/// What a switch does for a class, up to its `break`.
c::Tokens case_for(c::Tokens body, std::string_view define) {
  const auto label =
      std::ranges::search(body, std::array{std::string_view("case"), define}, {}, &c::Token::text);
  return {label.end(), std::find(label.end(), body.end(), "break")};
}

/// The arguments of the first call that is assigned or added to a variable, of a function whose
/// name ends so.
std::vector<c::Tokens> roll_for(c::Tokens code, std::string_view variable,
                                std::string_view function) {
  for (; code.size() > 3; code = code.subspan(1)) {
    c::Tokens rest = code.subspan(3);
    if (code[0] == variable && code[1].text.ends_with('=') && code[2].text.ends_with(function))
      return c::items(c::take_group(rest));
  }
  return {};
}

/// Best first.
std::vector<std::string> priorities_in(c::Tokens code) {
  std::map<int, std::string> by_rank;
  for (; code.size() > 4; code = code.subspan(1)) {
    const std::string id = id_by(
        "str:strength dex:dexterity intel:intelligence wis:wisdom con:constitution cha:charisma",
        code[0].text);
    const auto rank = code[1] == "=" && code[2] == "table" ? parse_int(code[4].text) : std::nullopt;
    if (rank && position_of(id, std::span(circle::stat_names).subspan(1, 6)))
      by_rank[*rank] = fmt::format("\"{}\"", id);
  }
  std::vector<std::string> ids;
  ids.reserve(by_rank.size());
  for (const auto& [rank, id] : by_rank) ids.push_back(id);
  return ids;
}

/// A source lists the kinds of mob under the same prefix, so the names decide.
Family likeliest(std::vector<Family> all, const std::vector<std::string>& names,
                 std::int64_t count) {
  const auto likeness = [&](const Family& family) {
    const auto is_named = [&](const Member& one) {
      return circle::same_id(one.name, entry_at(names, one.number));
    };
    const bool is_for_mobs = std::ranges::count(family, "HUMANOID", &Member::name) > 0;
    return std::tuple(std::ranges::count_if(family, is_named), !is_for_mobs,
                      -std::abs(std::ssize(family) - count));
  };
  const auto best = std::ranges::max_element(all, {}, likeness);
  return best == all.end() ? Family() : std::move(*best);
}

}  // namespace

std::vector<Drafter::ClassOrRace> Drafter::find_classes_or_races(std::string_view prefix,
                                                                 c::Tokens array,
                                                                 std::string_view count_name) {
  const std::vector<std::string> names = names_in(array);
  const std::int64_t count = std::clamp<std::int64_t>(
      source_.value(count_name).value_or(std::ssize(names)), 0, max_classes_or_races);
  Family family = likeliest(families(source_, prefix), names, count);
  for (std::int64_t i = 0; i < std::min(count, std::ssize(names)); ++i) {
    if (std::ranges::count(family, i, &Member::number) == 0) family.push_back({array[0], "", i});
  }
  std::ranges::sort(family, {}, &Member::number);
  std::vector<ClassOrRace> classes_or_races;
  for (const Member& member : family) {
    const std::string name = entry_at(names, member.number);
    const std::string id = id_by("MAGIC_USER:mage", member.name.empty() ? name : member.name);
    const bool has_name =
        !name.empty() || !(member.name.empty() || member.name.starts_with("UNUSED"));
    if (member.number < count && has_name &&
        std::ranges::count(classes_or_races, id, &ClassOrRace::id) == 0)
      classes_or_races.push_back({member, id, name});
  }
  return classes_or_races;
}

void Drafter::find_classes() {
  c::Tokens names = source_.initialiser("pc_class_types");
  if (names.empty()) names = source_.initialiser("class_names");
  classes_ = find_classes_or_races("CLASS_", names, "NUM_CLASSES");
}

void Drafter::draft_classes() {
  if (classes_.empty()) {
    if (const auto start = source_.function("do_start"))
      leave(start->name, "no classes were found, so the stock ones are kept");
    return;
  }
  for (const circle::CharacterClass& stock : stock_.classes) {
    if (std::ranges::count(classes_, stock.id, &ClassOrRace::id) == 0) {
      without_.push_back("classes." + stock.id);
      continue;
    }
    without_.push_back(fmt::format("classes.{}.help", stock.id));
    if (!skill_ids_.empty()) without_.push_back(fmt::format("classes.{}.learns", stock.id));
  }
  for (const ClassOrRace& one : classes_) {
    line("\n[classes.{}]\nnumber = {}", one.id, one.member.number);
    if (!one.name.empty() && !circle::same_id(one.name, one.id)) line("name = \"{}\"", one.name);
    draft_gains(one);
    draft_tables(one);
    if (!one.learns.empty()) line("\n[classes.{}.learns]", one.id);
    std::vector<std::pair<std::string, std::int64_t>> learns(one.learns.begin(), one.learns.end());
    std::ranges::stable_sort(learns, {}, [](const auto& entry) { return entry.second; });
    for (const auto& [id, level] : learns) line("{} = {}", id, level);
  }
  if (const auto start = source_.function("do_start"))
    leave(start->name, "give each class its `pitch`, `help`, `titles`, `kit` and `knows`");
}

const Drafter::Definition& Drafter::definition_of(std::string_view name) {
  const auto [found, is_new] = definitions_.try_emplace(name);
  if (is_new) found->second = {source_.function(name), source_.initialiser(name)};
  return found->second;
}

void Drafter::draft_gains(const ClassOrRace& one) {
  const auto case_in = [&](std::string_view name) {
    const std::optional<c::Function>& function = definition_of(name).function;
    return function ? case_for(function->body, one.member.token.text) : c::Tokens();
  };
  if (const auto order = priorities_in(case_in("roll_real_abils")); !order.empty())
    line("abilities = [{}]", join(order, ", "));
  const c::Tokens gains = case_in("advance_level");
  const auto write_roll = [&](std::string_view key, std::string_view variable) {
    for (const auto& [function, formula] : {std::pair{"number", "roll"}, {"dice", "dice"}}) {
      const std::vector<c::Tokens> arguments = roll_for(gains, variable, function);
      const auto first = number(entry_at(arguments, 0), 0, INT_MAX);
      const auto second = number(entry_at(arguments, 1), 0, INT_MAX);
      if (!first || !second) continue;
      line("{} = \"{}({}, {})\"", key, formula, *first, *second);
      return true;
    }
    return false;
  };
  const std::optional<c::Function>& advance = definition_of("advance_level").function;
  if (!write_roll("health_roll", "add_hp") && advance)
    leave(advance->name, fmt::format("give `{}` its `health_roll` and `mana_gain`", one.id),
          "classes need their gains from advance_level()");
  write_roll("move_roll", "add_move");

  const std::vector<c::Tokens> rows = c::items(definition_of("prac_params").array);
  // In some games every class gains mana, so what it practises is the better sign.
  const std::string_view practises =
      c::first_word(entry_at(c::items(entry_at(rows, 3)), one.member.number));
  if (practises == "SPELL" || !gains.empty())
    line("caster = {}", practises == "SPELL" || !roll_for(gains, "add_mana", "number").empty());
  const auto practice = [&](int row) {
    return number(entry_at(c::items(entry_at(rows, row)), one.member.number), 0, 100);
  };
  const auto [best, most, least] = std::tuple(practice(0), practice(1), practice(2));
  if (best && most && least)
    line("best_skill = {}\nlearning = \"min(max(learning_by_intelligence(intelligence), {}), {})\"",
         *best, *least, *most);
}

std::vector<std::int64_t> Drafter::by_level(std::string_view name, const ClassOrRace& one,
                                            std::optional<std::int64_t> save) {
  const auto& [function, array] = definition_of(name);
  c::Tokens row = entry_at(c::items(array), one.member.number);
  const std::vector<c::Tokens> cells = c::items(save ? entry_at(c::items(row), *save) : row);
  const auto figure_at = [&](std::int64_t level) {
    // A table of titles has the experience last in each entry.
    const c::Tokens cell = entry_at(cells, level);
    if (!function) return source_.value(c::items(cell).size() > 1 ? c::items(cell).back() : cell);
    c::Bindings arguments;
    for (const c::Tokens parameter : function->parameters) {
      const std::string_view word = parameter.empty() ? "" : parameter.back().text;
      if (icontains(word, "class")) arguments[word] = one.member.number;
      if (icontains(word, "level") || icontains(word, "lvl")) arguments[word] = level;
      if (save && (icontains(word, "type") || icontains(word, "save"))) arguments[word] = *save;
    }
    return source_.result(*function, arguments);
  };
  std::vector<std::int64_t> figures;
  for (std::int64_t level = 1; level <= mortal_ + 1; ++level) {
    const auto figure = figure_at(level);
    if (!figure || std::abs(*figure) > max_figure) break;
    figures.push_back(*figure);
  }
  return figures;
}

void Drafter::draft_tables(const ClassOrRace& one) {
  std::vector<std::string_view> unread;
  const auto write = [&](std::string_view key, std::string_view kind,
                         const std::vector<std::int64_t>& figures) {
    if (figures.size() > 1) list(key, figures);
    if (std::ssize(figures) < mortal_ && std::ranges::count(unread, kind) == 0)
      unread.push_back(kind);
  };
  std::vector<std::int64_t> experience = by_level("level_exp", one);
  if (experience.empty()) experience = by_level("titles", one);
  if (!experience.empty()) experience[0] = 1;
  experience.erase(std::ranges::is_sorted_until(experience), experience.end());
  if (!experience.empty() && experience.back() == 1) experience.clear();  // It never rises.
  write("experience", "experience", experience);
  write("class_thac0", "THAC0", by_level("thaco", one));
  for (std::int64_t save = 0;
       const std::string_view key :
       {"paralysis_save", "rod_save", "petrify_save", "breath_save", "spell_save"})
    write(key, "saves", by_level("saving_throws", one, save++));
  if (!unread.empty())
    leave(one.member.token,
          fmt::format("check the {} of `{}`, which could not be read for every level",
                      join(unread, " and "), one.id));
}

void Drafter::draft_races() {
  c::Tokens names = source_.initialiser("pc_race_types");
  for (const std::string_view other : {"race_types", "race_names", "races"}) {
    if (names.empty()) names = source_.initialiser(other);
  }
  const std::vector<ClassOrRace> races = find_classes_or_races("RACE_", names, "NUM_RACES");
  for (const ClassOrRace& one : races) {
    line("\n[races.{}]\nnumber = {}", one.id, one.member.number);
    if (!one.name.empty() && !circle::same_id(one.name, one.id)) line("name = \"{}\"", one.name);
  }
  if (!races.empty()) {
    leave(races[0].member.token, "give each race its abilities, powers and classes");
  } else if (const auto parser = source_.function("parse_race")) {
    leave(parser->name, "add the races, which are not listed in the source");
  }
}

}  // namespace mudlark::tools::draft
