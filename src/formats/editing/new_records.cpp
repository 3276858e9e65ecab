#include "formats/editing/new_records.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "formats/editing/flag_words.hpp"
#include "formats/editing/growth.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"

namespace mudlark::editing {
namespace {

std::string stock_text(RecordType type, const FileForm& form) {
  const bool is_tba = form.world->dialect == Dialect::tba;
  const std::string_view flags = is_tba ? "0 0 0 0" : "0";
  const Layouts& layouts = form.rules().layouts;
  const auto head = [](const DeclaredLayout& layout, const std::string& stock) {
    return "#0\n" + (layout.head.empty() ? stock : blank_lines(layout.head, layout));
  };
  switch (type) {
    case RecordType::zone:
      if (form.is_darkover()) return "#0\nZone~\n99 1 2 0\nS\n";
      return head(layouts.zone,
                  is_tba ? "~\nZone~\n0 99 1 2 0 0 0 0 -1 -1\n" : "Zone~\n0 99 1 2\n") +
             "S\n";
    case RecordType::trigger:
      return "#0\nTrigger~\n0 0 0\n~\n~\n";
    case RecordType::room:
      return head(layouts.room, fmt::format("Room~\n~\n0 {} 0\n", flags)) + "S\n";
    case RecordType::mob:
      return head(
          layouts.mob,
          fmt::format("mob~\n~\n~\n~\n{0} {0} 0 S\n1 20 10 1d1+0 1d1+0\n0 0\n8 8 0\n", flags));
    case RecordType::object:
      return head(layouts.object,
                  fmt::format("object~\n~\n~\n~\n0 {0} {0}{1}\n0 0 0 0\n0 0 0{2}\n", flags,
                              is_tba ? " 0 0 0 0" : "", is_tba ? " 0 0" : ""));
    case RecordType::shop:
      return "#0~\n-1\n1.0\n1.0\n-1\n~\n~\n~\n~\n~\n~\n~\n0\n0\n-1\n0\n-1\n0\n0\n0\n0\n";
    default:
      return "#0\nQuest~\n~\n~\n~\n~\n0 -1 0 -1 -1 -1 -1\n0 0 0 0 -1 -1 1\n0 0 -1\nS\n";
  }
}

std::string prose_text(const RecordId& id, const std::optional<RecordText>& model) {
  const auto nothing = [](std::size_t lines) {
    return join(std::vector<std::string_view>(lines, "#\n"), "") + '\n';
  };
  if (id.type == RecordType::help)
    return fmt::format("{}\n\nNothing has been written here yet.\n#{}\n", id.key,
                       model && model->number("level") ? "0" : "");
  if (id.type == RecordType::message)
    return fmt::format("M\n{}\n{}", id.key, nothing(combat_line_names.size()));
  if (id.type != RecordType::social) return {};
  if (model && model->place("sort_as"))
    return fmt::format("~{0} {0} 0 5 0 0\n{1}", id.key, nothing(social_line_names.size()));
  return fmt::format("{} 0 0\n{}", id.key, nothing(3));
}

/// With no parts, and no comments.
std::string head_of(const RecordText& model) {
  const Outline& outline = model.outline();
  std::string head;
  for (std::size_t at = 0; const std::string_view line : lines_of(model.text())) {
    const auto is_in_part = [&](const Part& part) {
      return at >= part.lines.begin && at < part.lines.end;
    };
    const auto is_in_place = [&](const Place& place) {
      return at + line.size() > place.span.begin && at <= place.span.end;
    };
    const bool is_comment = (trim(line).empty() || trim(line)[0] == '*') &&
                            std::ranges::none_of(outline.places, is_in_place);
    if (!is_comment && std::ranges::none_of(outline.parts, is_in_part)) head += line;
    at += line.size();
  }
  return head;
}

bool has_same_form(const RecordText& a, const RecordText& b) {
  const auto form = [](const RecordText& record) {
    const auto width = [&](std::string_view name) {
      return std::max<std::size_t>(split_words(record.at(name).value_or("")).size(), 1);
    };
    const WorldForm& world = *record.form().world;
    return std::tuple(record.rules().file, world.dialect, world.long_form.in_fork,
                      world.long_form.affects, world.settings.diagonals,
                      record.form().options.dialect, record.form().options.affects,
                      record.form().options.slots,
                      record.form().has_old_shops && record.type() == RecordType::shop,
                      width("flags"), width("wear"), width("affects"));
  };
  return form(a) == form(b) && (a.form().world == b.form().world || a.type() != RecordType::zone);
}

/// Flags are set one at a time, so that only those which the other form lacks are lost.
std::vector<std::string> steps_to_set(const Field& field, const std::string& value) {
  if (field.type != FieldType::flags) return {value};
  std::vector<std::string> steps{"none"};
  for (const std::string_view flag : split_words(value))
    steps.push_back(flag == "none" ? "none" : fmt::format("+{}", flag));
  return steps;
}

void copy_fields(const RecordText& from, PartId source, RecordText& to, PartId target,
                 std::vector<std::string>& lost) {
  for (const Field& field : fields_of(from, source)) {
    const std::string value = value_of(from, field);
    if (field.is_piece || field.name == "bottom" || field.name == "top") continue;
    for (const std::string& step : steps_to_set(field, value)) {
      try {
        const Field same = field_called(to, field.name, target);
        if (same.name != field.name) throw Failure("that is only the start of another's name");
        set_value(to, same, step);
      } catch (const Failure&) {
        if (value != field.usual && step != "none")
          lost.push_back(
              fmt::format("{} {}", field.name, field.type <= FieldType::script ? "text" : step));
      }
    }
  }
}

PartId add_like(const RecordText& from, PartId source, RecordText& to) {
  if (source.list == "resets") return add_reset(to, letter_of(from, source), to.count("resets"));
  if (source.list != "exits") return add_part(to, source.list);
  for (const Choice& direction : exit_directions(from)) {
    if (direction.number == from.number("direction", source)) return dig_exit(to, direction.name);
  }
  throw Failure("there is no such direction");
}

void copy_by_name(const RecordText& from, RecordText& to, std::vector<std::string>& lost) {
  to = RecordText(to.type(), to.form(), head_of(to));
  copy_fields(from, {}, to, {}, lost);
  for (const Section& section : sections_of(from)) {
    for (std::size_t i = 0; !section.singular.empty() && i < from.count(section.name); ++i) {
      try {
        copy_fields(from, {section.name, i}, to, add_like(from, {section.name, i}, to), lost);
      } catch (const Failure&) {
        lost.push_back(fmt::format("{} {}", section.singular, i + 1));
      }
    }
  }
  for (const Part& part : from.outline().parts) {
    if (part.list == "programs")
      to.splice({to.text().size(), to.text().size()}, part.lines.in(from.text()));
    if (part.list == "unknown") lost.emplace_back("a section that is not understood");
  }
}

}  // namespace

RecordText new_record(const RecordId& id, const FileForm& form,
                      const std::optional<RecordText>& model) {
  if (!has_vnum(id.type)) return {id.type, form, prose_text(id, model)};
  const bool is_like = model && model->form().is_darkover() == form.is_darkover();
  RecordText record(id.type, form, is_like ? head_of(*model) : stock_text(id.type, form));
  record.put("vnum", {}, id.key);
  if (id.type == RecordType::object) set_value(record, "type", "undefined");
  // A choice may change the fields that follow it, so each is looked up afresh.
  for (std::size_t i = 0; i < fields_of(record).size(); ++i) {
    const Field field = fields_of(record)[i];
    if (field.is_piece || !record.place(field.place_name())) continue;
    if (field.type == FieldType::flags) set_bits(record, field, {});
    try {
      set_value(record, field, field.usual);
    } catch (const Failure&) {
      continue;  // The ruleset lacks the usual value, so the model's stays.
    }
  }
  return record;
}

std::string_view blank_file(RecordType type, Dialect dialect) {
  if (type == RecordType::shop) return "CircleMUD v3.0 Shop File~\n$~\n";
  return has_vnum(type) && type != RecordType::zone && dialect == Dialect::tba ? "$~\n" : "$\n";
}

std::vector<std::string> copy_record(const RecordText& from, RecordText& to) {
  std::vector<std::string> lost;
  if (!has_same_form(from, to)) {
    RecordText copy = to;
    copy_by_name(from, copy, lost);
    to = std::move(copy);
    return lost;
  }
  RecordText copy(to.type(), to.form(), from.text());
  for (const std::string_view own : {"vnum", "zone"}) {
    if (copy.place(own) && to.place(own)) copy.put(own, {}, *to.at(own));
  }
  to = std::move(copy);
  return lost;
}

void autoroll(RecordText& mob) {
  const int level = std::max(mob.number("level").value_or(1), 1);
  const int dice = std::max(level / 5, 1);
  std::map<std::string_view, std::string> figures{
      {"health", fmt::format("{0}d{0}+{1}", dice, 10 * level)},
      {"damage",
       fmt::format("{}d{}+{}", std::max(level / 6, 1), std::max(level / 6, 2), level / 6)},
      {"hitroll", std::to_string(level / 3)},
      {"armour", std::to_string(std::max(100 - 6 * level, -1000) / 10 * 10)},
      {"experience", std::to_string(100 * level * level)},
      {"gold", std::to_string(10 * level)}};
  for (const std::string_view ability :
       {"strength", "dexterity", "intelligence", "wisdom", "constitution", "charisma"})
    figures[ability] = std::to_string(std::clamp(2 * level / 3, 11, 18));
  for (const Field& field : fields_of(mob)) {
    // CircleMUD has no keywords for saves.
    if (field.name.starts_with("save_") && mob.form().world->dialect == Dialect::tba)
      set_value(mob, field, std::to_string(std::min(level / 4, 100)));
    if (figures.contains(field.name)) set_value(mob, field, figures[field.name]);
  }
}

}  // namespace mudlark::editing
