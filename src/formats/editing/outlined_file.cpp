#include "formats/editing/outlined_file.hpp"

#include <algorithm>

#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/folders.hpp"
#include "formats/editing/script_vnums.hpp"
#include "formats/editing/values.hpp"
#include "formats/text_file.hpp"

namespace mudlark::editing {
namespace {

/// With the parts' own.
void each_place(const Outline& record, const std::function<void(const Place&, PartId)>& visit) {
  for (const Place& place : record.places) visit(place, {});
  std::map<std::string_view, std::size_t> counts;
  for (const Part& part : record.parts) {
    const PartId id{part.list, counts[part.list]++};
    for (const Place& place : part.places)
      visit(place, part.list == Part::optional_fields ? PartId() : id);
  }
}

}  // namespace

OutlinedFile::OutlinedFile(std::shared_ptr<const WorldForm> world, const std::string& path,
                           std::string text)
    : path_(path), is_toml_(lowered(path).ends_with(".toml")), text_(std::move(text)) {
  if (const auto kind = kind_of_file(path))
    type_ = static_cast<RecordType>(position_of(*kind, file_kinds).value());
  form_.options = world->settings.options_for(path, world->chosen);
  form_.world = std::move(world);
  for (const std::string_view one : lines_of(text_))
    line_starts_.push_back(line_starts_.back() + one.size());
}

OutlinedFile OutlinedFile::read(std::shared_ptr<const WorldForm> world, const std::string& path) {
  Diagnostics said_already;
  const int max_bytes = world->settings.limits.file_bytes;
  const bool is_utf8 = lowered(path).ends_with(".toml") || lowered(path).ends_with(".lua");
  auto text = is_utf8 ? formats::read_text(path, "UTF-8", said_already, max_bytes)
                      : formats::read_spaced_text(
                            path, *world->settings.options_for(path, world->chosen).encoding,
                            said_already, max_bytes);
  return {std::move(world), path, std::move(text).value_or("")};
}

const std::vector<Outline>& OutlinedFile::records() {
  if (!records_) records_ = type_ ? outline_file(*type_, text_, form_) : std::vector<Outline>();
  return *records_;
}

Span OutlinedFile::line(std::size_t index) const {
  if (index >= line_count()) return {text_.size(), text_.size()};
  const std::size_t end = line_starts_[index + 1];
  return {line_starts_[index], text_[end - 1] == '\n' ? end - 1 : end};
}

std::size_t OutlinedFile::line_at(std::size_t offset) const {
  const auto index = static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) -
                                              line_starts_.begin()) -
                     1;
  return index == line_count() && index > 0 && !text_.ends_with('\n') ? index - 1 : index;
}

const Place* OutlinedFile::place_named(const FieldHint& hint, std::size_t from) {
  const Outline* record = record_at(from);
  const Place* found = nullptr;
  if (!record) return found;
  each_place(*record, [&](const Place& place, PartId) {
    if (place.name != hint.field || place.span.begin < from) return;
    if (hint.number && parse_int(place.span.in(text_)) != hint.number) return;
    if (!found || place.span.begin < found->span.begin) found = &place;
  });
  return found;
}

/// A file has few findings, and outlining it all would cost as much as loading it did.
std::optional<Span> OutlinedFile::span_in_lone_record(const FieldHint& hint,
                                                      std::size_t from) const {
  const bool stands_alone =
      type_ == RecordType::room || type_ == RecordType::mob || type_ == RecordType::object;
  if (records_ || !stands_alone) return std::nullopt;
  const std::size_t begin = text_.rfind("\n#", from) + 1;
  if (begin > from) return std::nullopt;
  OutlinedFile record = with_text(text_.substr(begin, text_.find("\n#", from) - begin));
  const Place* place = record.place_named(hint, from - begin);
  if (!place || !record.records().front().is_whole) return std::nullopt;
  return Span{begin + place->span.begin, begin + place->span.end};
}

Span OutlinedFile::span_of(const Diagnostic& finding) {
  const Span whole = line(static_cast<std::size_t>(std::max(finding.line, 1)) - 1);
  if (finding.hint && !finding.hint->field.empty()) {
    if (const auto span = span_in_lone_record(*finding.hint, whole.begin)) return *span;
    if (const Place* place = place_named(*finding.hint, whole.begin)) return place->span;
  }

  const std::string_view written = trim_end(whole.in(text_));
  // The TOML parser counts characters, from the very start of the line.
  std::string_view rest = is_toml_ && finding.column > 0
                              ? written
                              : written.substr(written.size() - trim(written).size());
  for (int column = 1; column < finding.column && !rest.empty(); ++column)
    rest.remove_prefix(is_toml_ ? first_glyph(rest).bytes : 1);
  if (finding.column > 0) {
    rest.remove_prefix(rest.size() - trim(rest).size());
    rest = {rest.begin(), std::ranges::find_if(rest, is_space)};
  }
  const std::size_t begin = whole.begin + static_cast<std::size_t>(rest.data() - written.data());
  return {begin, begin + rest.size()};
}

const Outline* OutlinedFile::record_at(std::size_t offset) {
  const std::vector<Outline>& all = records();
  const auto next =
      std::ranges::upper_bound(all, offset, {}, [](const Outline& one) { return one.lines.begin; });
  if (next == all.begin()) return nullptr;
  const Outline& record = *std::prev(next);
  return record.is_whole && offset >= record.lines.end ? nullptr : &record;
}

Spot OutlinedFile::spot_at(std::size_t offset) {
  const Outline* record = record_at(offset);
  if (!record) return {};
  Spot spot{record};
  each_place(*record, [&](const Place& place, PartId part) {
    if (place.span.begin <= offset && offset <= place.span.end) spot = {record, part, &place};
  });
  return spot;
}

RecordText OutlinedFile::text_of(const Outline& record) const {
  return {type_.value(), form_, std::string(record.lines.in(text_))};
}

std::optional<Field> OutlinedFile::field_at(const Spot& spot) const {
  if (!spot.place || !spot.record->is_whole) return std::nullopt;
  for (Field& field : fields_of(text_of(*spot.record), spot.part)) {
    if (field.place_name() == spot.place->name && !field.is_piece) return std::move(field);
  }
  return std::nullopt;
}

std::vector<Mention> OutlinedFile::mentions_in(const Outline& record) const {
  if (!record.is_whole) return {};
  const RecordText whole = text_of(record);
  std::vector<Mention> found;
  for (const Field& field : all_fields_of(whole)) {
    const Place* place = whole.place(field.place_name(), field.part);
    if (!place) continue;
    const std::size_t at = record.lines.begin + place->span.begin;
    const Vnum vnum = field.type == FieldType::vnum
                          ? parse_int(value_of(whole, field)).value_or(no_vnum)
                          : no_vnum;
    if (names_a_record(field, vnum))
      found.push_back({{at, record.lines.begin + place->span.end}, field.refers_to, vnum});
    if (field.type != FieldType::script) continue;
    for (const ScriptNumber& number : numbers_in_script(place->span.in(whole.text()))) {
      if (const auto type = number.only_type())
        found.push_back({{at + number.span.begin, at + number.span.end}, *type, number.value});
    }
  }
  return found;
}

}  // namespace mudlark::editing
