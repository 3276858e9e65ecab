#include "tools/ruleset/draft/drafter.hpp"

#include <algorithm>
#include <climits>

#include "base/strings.hpp"

namespace mudlark::tools::draft {
namespace {

constexpr std::size_t line_width = 96;

bool is_tba(const c::Source& source) {
  return source.define("AFF_DONTUSE") || !source.initialiser("tbamud_version").empty();
}

std::string wrapped_list(std::string_view key, const std::vector<std::string>& items) {
  std::string text = fmt::format("{} = [{}]", key, join(items, ", "));
  if (text.size() <= line_width) return text;
  text = fmt::format("{} = [", key);
  std::size_t width = line_width;
  for (const std::string& item : items) {
    if (width + item.size() + 2 > line_width) {
      text += "\n ";
      width = 1;
    }
    text += fmt::format(" {},", item);
    width += item.size() + 2;
  }
  return text + "\n]";
}

}  // namespace

Draft draft_from(c::Source& source) { return Drafter(source).draft(); }

std::string describe(const Leftover& leftover) {
  std::string text = fmt::format("{}:{}: {}", leftover.file, leftover.line, leftover.what);
  std::ranges::replace_if(text, std::not_fn(is_plain), '?');
  return text;
}

std::string id_by(std::string_view aliases, std::string_view name) {
  for (const std::string_view alias : split_words(aliases)) {
    const std::size_t colon = alias.find(':');
    if (alias.substr(0, colon) == name) return std::string(alias.substr(colon + 1));
  }
  return id_from(name);
}

Drafter::Drafter(c::Source& source)
    : source_(source),
      stock_(*circle::stock_ruleset(is_tba(source) ? circle::Dialect::tba
                                                   : circle::Dialect::circle)) {}

Draft Drafter::draft() {
  draft_levels();
  draft_rooms();
  draft_terms();
  draft_layouts();
  find_classes();
  draft_skills();
  note_learners();
  draft_classes();
  draft_races();
  draft_commands();
  draft_specials();

  line("\n# Left for a person:");
  for (const Leftover& leftover : leftovers_) line("# {}", describe(leftover));
  for (std::string& path : without_) path = fmt::format("\"{}\"", path);
  return {
      fmt::format("# Drafted from C source. What is left to do is listed at the end.\n\n"
                  "extends = \"{}\"\npreset = \"none\"\n{}\n{}\n{}",
                  circle::dialect_names.at(ordinal(stock_.dialect)),
                  wrapped_list("without", without_), wrapped_list("complete", complete_), text_),
      std::move(leftovers_)};
}

void Drafter::list(std::string_view key, const std::vector<std::int64_t>& numbers) {
  std::vector<std::string> items;
  items.reserve(numbers.size());
  for (const std::int64_t one : numbers) items.push_back(std::to_string(one));
  line("{}", wrapped_list(key, items));
}

void Drafter::leave(const c::Token& at, std::string what, std::string_view kind) {
  const SourceLocation location = source_.location_of(at);
  leftovers_.push_back({std::string(location.file), location.line, std::move(what), kind});
}

std::optional<std::int64_t> Drafter::number(c::Tokens expression, std::int64_t min,
                                            std::int64_t max) {
  const auto value = source_.value(expression);
  return value >= min && value <= max ? value : std::nullopt;
}

void Drafter::draft_levels() {
  constexpr int ranks = 4;
  const c::Define* first = nullptr;
  for (const std::string_view name :
       {"LVL_IMMORT", "LVL_IMMORTAL", "LEVEL_IMMORT", "LEVEL_IMMORTAL", "LVL_IMM"}) {
    if (!first) first = source_.define(name);
  }
  if (!first) return;
  const auto immortal = number(first->body, 2, circle::max_level - ranks);
  if (!immortal)
    return leave(first->name, "set [levels]: the first level of staff could not be read");
  mortal_ = *immortal - 1;
  top_ = *immortal;
  const std::string_view prefix = first->name.text.substr(0, first->name.text.find('_') + 1);
  for (const c::Define& define : source_.defines()) {
    if (define.name.file == first->name.file && define.name.text.starts_with(prefix))
      top_ = number(define.body, top_, circle::max_level).value_or(top_);
  }
  if (top_ < mortal_ + ranks)
    leave(first->name,
          "check [levels]: there are four ranks of staff, so the top level was raised");
  top_ = std::max(top_, mortal_ + ranks);

  const auto rank = [&](std::string_view name, std::int64_t min, std::int64_t max) {
    return std::clamp(
        source_.value(fmt::format("{}{}", prefix, name)).value_or(name == "GOD" ? min : max), min,
        max);
  };
  const std::int64_t god = rank("GOD", mortal_ + 2, top_ - 2);
  line("\n[levels]\nmortal = {}\ngod = {}\ngreater_god = {}\ntop = {}", mortal_, god,
       rank("GRGOD", god + 1, top_ - 1), top_);
}

void Drafter::draft_rooms() {
  line("\n[rooms]");
  for (const auto& [key, variable] : {std::pair{"start", "mortal_start_room"},
                                      {"staff", "immort_start_room"},
                                      {"frozen", "frozen_start_room"},
                                      {"donation", "donation_room_1"},
                                      {"donation_2", "donation_room_2"},
                                      {"donation_3", "donation_room_3"}}) {
    const c::Tokens given = source_.initialiser(variable);
    if (given.empty()) continue;
    if (const auto room =
            given[0] == "NOWHERE" ? circle::no_vnum : number(given, circle::no_vnum, INT_MAX)) {
      line("{} = {}", key, *room);
    } else {
      leave(given[0], fmt::format("set `{}` in [rooms]: {} is not one number", key, variable));
    }
  }
}

void Drafter::draft_layouts() {
  for (const auto& [record, reader] : {std::pair{"zone", "load_zones"},
                                       {"room", "parse_room"},
                                       {"mob", "parse_mobile"},
                                       {"object", "parse_object"}}) {
    if (const auto function = source_.function(reader))
      leave(function->name,
            fmt::format("declare [layout.{}], if {}() reads more than stock files have", record,
                        reader));
  }
  const auto keywords = source_.function("interpret_espec");
  if (!keywords) return;
  constexpr std::string_view stock =
      "barehandattack str stradd int wis dex con cha savingpara savingrod savingpetri savingbreath "
      "savingspell";
  std::set<std::string> own;
  for (c::Tokens rest = keywords->body; !rest.empty(); rest = rest.subspan(1)) {
    if (rest.size() < 3 || rest[0] != "CASE" || plain_name(rest.subspan(2, 1)).empty()) continue;
    const std::string keyword = lowered(rest[2].text.substr(1, rest[2].text.size() - 2));
    std::string field = id_from(keyword);
    std::ranges::replace(field, '-', '_');
    if (field == keyword && !position_of(keyword, split_words(stock))) own.insert(keyword);
  }
  if (!own.empty()) line("\n[layout.mob.keywords]");
  for (const std::string& keyword : own)
    line("{} = \"{}\"", keyword, keyword == "specproc" ? "special" : keyword);
}

}  // namespace mudlark::tools::draft
