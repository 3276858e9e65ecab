#include "studio/forms.hpp"

#include <fmt/core.h>

#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::studio {
namespace {

constexpr Names<10> field_type_names{"line", "text",   "script", "number", "fraction",
                                     "dice", "yes_no", "choice", "flags",  "vnum"};

/// In runs of one colour.
array as_players_see(const Lib& lib, std::string_view text) {
  constexpr Names<8> colours{"normal", "red",     "green", "yellow",
                             "blue",   "magenta", "cyan",  "white"};
  array runs;
  realm::apply_colour(Text(style::plain, realm::with_colour_markup(text, lib.colour_codes())))
      .each_run([&](Style style, std::string_view words) {
        object run{
            {"text", words}, {"colour", colours.at(ordinal(style.colour))}, {"bold", style.bold}};
        if (style.shade != 0) run["shade"] = fmt::format("#{:06x}", style.shade);
        runs.emplace_back(std::move(run));
      });
  return runs;
}

object describe_field(const Lib& lib, const RecordText& record, const Field& field) {
  const std::string now = value_of(record, field);
  object all{{"name", field.name},
             {"label", field.label},
             {"type", field_type_names.at(ordinal(field.type))},
             {"value", now},
             {"help", field.help},
             {"page", field.page == "none" ? "figures" : field.page}};
  if (field.type == FieldType::choice || field.type == FieldType::flags) {
    array& names = all["choices"].emplace_array();
    for (const Choice& one : menu_choices(record, field)) names.emplace_back(one.name);
  } else if (field.type == FieldType::vnum) {
    const Vnum vnum = parse_int(now).value_or(no_vnum);
    all["refers_to"] = name_of(field.refers_to);
    if (names_a_record(field, vnum)) all["target"] = link_to(lib, field.refers_to, vnum);
  } else if (field.type <= FieldType::text) {
    all["preview"] = as_players_see(lib, now);
  }
  return all;
}

array describe_fields(const Lib& lib, const RecordText& record, PartId part) {
  array all;
  for (const Field& field : fields_of(record, part)) {
    if (!field.is_piece) all.emplace_back(describe_field(lib, record, field));
  }
  return all;
}

std::string title_of_part(const RecordText& record, PartId part) {
  if (part.list == "resets") return std::string(purpose_of_reset(record, letter_of(record, part)));
  for (const Choice& way : part.list == "exits" ? exit_directions(record) : std::vector<Choice>()) {
    if (record.number("direction", part) == way.number) return way.name;
  }
  return {};
}

}  // namespace

object form_of(const Lib& lib, const RecordText& record, std::optional<std::size_t> reset) {
  array pages;
  array lists;
  for (const Section& section : sections_of(record)) {
    if (section.singular.empty()) {
      pages.emplace_back(object{{"name", section.name}, {"label", section.label}});
      continue;
    }
    array parts;
    for (std::size_t i = 0; i < record.count(section.name); ++i) {
      const PartId part{section.name, i};
      if (section.name != "resets" || reset == i)
        parts.emplace_back(object{{"index", i},
                                  {"title", title_of_part(record, part)},
                                  {"fields", describe_fields(lib, record, part)}});
    }
    if (record.has_list(section.name))
      lists.emplace_back(object{{"name", section.name},
                                {"label", section.label},
                                {"singular", section.singular},
                                {"parts", std::move(parts)}});
  }
  pages.emplace_back(object{{"name", "more"}, {"label", "This game's own fields"}});
  object form;
  form["fields"] = describe_fields(lib, record, {});
  form["pages"] = std::move(pages);
  form["lists"] = std::move(lists);
  return form;
}

}  // namespace mudlark::studio
