#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "lsp/features.hpp"
#include "realm/building/lookup.hpp"
#include "realm/model/colour.hpp"
#include "tools/editor_words.hpp"

// Says what a vnum, a flag or a number means.
namespace mudlark::lsp {
namespace {

std::string describe_record(const Lib& lib, const Mention& named) {
  const std::string id = capitalised(RecordId::of(named.type, named.vnum).str());
  if (!location_of(lib, named.type, named.vnum)) return id + " does not exist.";
  std::string text =
      fmt::format("{}: {}", id, realm::building::plain_name(lib, named.type, named.vnum));
  if (const ZoneRecord* zone = zone_of(lib, named.type, named.vnum))
    text += fmt::format("\nIn zone {}, {}", zone->vnum,
                        realm::building::plain_name(lib, RecordType::zone, zone->vnum));
  if (named.type == RecordType::room)
    text += "\n\n" + realm::without_colour(lib.rooms.find(named.vnum)->description);
  if (named.type == RecordType::mob)
    text += fmt::format("\nLevel {}", lib.mobs.find(named.vnum)->level);
  if (named.type == RecordType::object)
    text += "\n" + capitalised(lib.ruleset->name_of(lib.objects.find(named.vnum)->type));
  return text;
}

/// What the word at the position is, in a script.
std::string describe_script_word(const Query& query, const RecordText& trigger) {
  const std::string_view text = query.file.text();
  const auto is_inside = [](char next) { return is_letter(next) || next == '_'; };
  std::size_t begin = query.offset;
  std::size_t end = query.offset;
  while (begin > 0 && is_inside(text[begin - 1])) --begin;
  while (end < text.size() && is_inside(text[end])) ++end;
  const std::string word = lowered(text.substr(begin, end - begin));
  const bool is_field = begin > 0 && text[begin - 1] == '.';
  const TriggerOwner owner = owner_of_trigger(trigger);
  for (const tools::Word& known :
       is_field ? tools::script_field_words() : tools::script_command_words(owner)) {
    if (known.text == word || known.text == '%' + word + '%')
      return fmt::format("{}{} {}", known.text, is_field ? ": a field" : "", known.detail);
  }
  return {};
}

std::string describe_spot(Query& query, const Spot& spot) {
  if (!spot.record || !spot.record->is_whole) return {};
  const RecordText record = query.file.text_of(*spot.record);
  if (spot.place && spot.place->name == "direction" && spot.part.list == "exits") {
    for (const Choice& way : exit_directions(record)) {
      if (record.number("direction", spot.part) == way.number) return "The exit " + way.name;
    }
  }
  const std::optional<Field> field = query.file.field_at(spot);
  if (!field) return {};
  if (field->type == FieldType::script) return describe_script_word(query, record);
  std::string text = field->type <= FieldType::text
                         ? field->label
                         : fmt::format("{}: {}", field->label, value_of(record, *field));
  if (!field->help.empty()) text += "\n" + capitalised(field->help) + ".";
  if (spot.part.list == "resets")
    text += fmt::format("\nThis line is to {}.",
                        purpose_of_reset(record, letter_of(record, spot.part)));
  return text;
}

}  // namespace

value hover(Query& query) {
  const auto named = query.mention();
  const std::string text = named ? describe_record(query.project.lib(), *named)
                                 : describe_spot(query, query.file.spot_at(query.offset));
  if (text.empty()) return nullptr;
  // Plain, so that a world's text cannot become a link or an image.
  return object{{"contents", object{{"kind", "plaintext"}, {"value", text}}}};
}

value inlay_hints(Query& query) {
  const object& range = document::object_at(query.params, "range");
  const Span wanted{offset_of(query.file, document::object_at(range, "start")),
                    offset_of(query.file, document::object_at(range, "end"))};
  const Lib& lib = query.project.lib();
  array hints;
  for (const Outline& record : query.file.records()) {
    if (record.lines.end < wanted.begin || record.lines.begin > wanted.end) continue;
    for (const Mention& one : query.file.mentions_in(record)) {
      if (location_of(lib, one.type, one.vnum) && one.span.end >= wanted.begin &&
          one.span.begin <= wanted.end)
        hints.emplace_back(object{{"position", position_at(query.file, one.span.end)},
                                  {"label", realm::building::plain_name(lib, one.type, one.vnum)},
                                  {"paddingLeft", true}});
    }
  }
  return hints;
}

}  // namespace mudlark::lsp
