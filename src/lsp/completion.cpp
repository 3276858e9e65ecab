#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/script_vnums.hpp"
#include "formats/editing/values.hpp"
#include "lsp/features.hpp"
#include "realm/building/lookup.hpp"
#include "tools/editor_words.hpp"

// What may be typed at a position.
namespace mudlark::lsp {
namespace {

constexpr std::size_t max_offered = 200;

/// A list of completions, each of which takes the place of one span.
class Completions {
 public:
  Completions(const Query& query, Span replaced)
      : range_(range_of(query.file, replaced)),
        typed_(Span{replaced.begin, query.offset}.in(query.file.text())) {}

  void add(std::string_view label, std::string_view text, std::string_view detail) {
    // Editors match what was typed against this, which may be a number or the middle of a name.
    items_.emplace_back(object{{"label", label},
                               {"detail", detail},
                               {"filterText", typed_},
                               {"sortText", fmt::format("{:04}", items_.size())},
                               {"textEdit", object{{"range", range_}, {"newText", text}}}});
  }

  void add_words(const std::vector<tools::Word>& words) {
    for (const tools::Word& word : words) {
      if (is_wanted(word.text)) add(word.text, word.text, word.detail);
    }
  }

  /// Those in the zone of `near` come first.
  void add_records(const Lib& lib, RecordType type, const ZoneRecord* near) {
    std::vector<Vnum> vnums = vnums_of(lib, type);
    std::ranges::stable_partition(
        vnums, [&](Vnum vnum) { return near && vnum >= near->bottom && vnum <= near->top; });
    for (const Vnum vnum : vnums) {
      if (items_.size() == max_offered) return;
      const std::string label =
          fmt::format("{} ({})", realm::building::plain_name(lib, type, vnum), vnum);
      if (is_wanted(label)) add(label, std::to_string(vnum), name_of(type));
    }
  }

  bool is_wanted(std::string_view label) const { return icontains(label, typed_); }
  value list() const { return object{{"isIncomplete", true}, {"items", items_}}; }

 private:
  object range_;
  std::string typed_;
  array items_;
};

/// The word that ends at the position, of letters, digits and any of `others`.
Span word_before(const Query& query, std::string_view others) {
  const std::string& text = query.file.text();
  std::size_t begin = query.offset;
  while (begin > 0 && (is_letter(text[begin - 1]) || is_digit(text[begin - 1]) ||
                       others.find(text[begin - 1]) != std::string_view::npos))
    --begin;
  return {begin, query.offset};
}

std::string_view line_before(const Query& query, std::size_t end) {
  return Span{query.file.line(query.file.line_at(end)).begin, end}.in(query.file.text());
}

value complete_script(const Query& query, const RecordText& trigger, const ZoneRecord* near) {
  const Span word = word_before(query, "_");
  const std::string_view before = line_before(query, word.begin);
  if (before.ends_with('.') && before.find('%') != std::string_view::npos) {
    Completions offers(query, word);
    offers.add_words(tools::script_field_words());
    return offers.list();
  }
  if (trim(before).empty() || trim(before) == "%") {
    Completions offers(query, word_before(query, "_%"));
    offers.add_words(tools::script_command_words(owner_of_trigger(trigger)));
    return offers.list();
  }
  Completions offers(query, word);
  if (const auto type = ScriptNumber{.types = vnum_types_after(before)}.only_type())
    offers.add_records(query.project.lib(), *type, near);
  return offers.list();
}

value complete_ruleset(const Query& query) {
  const Span word = word_before(query, "_-");
  std::string header;
  for (std::size_t i = query.file.line_at(query.offset); i-- > 0 && header.empty();) {
    const std::string_view line = trim(query.file.line(i).in(query.file.text()));
    if (const std::size_t name = line.find_first_not_of('[');
        name > 0 && name < line.find(']') && line.find(']') != std::string_view::npos)
      header = line.substr(name, line.find(']') - name);
  }
  const std::string_view before = trim(line_before(query, word.begin));
  if (before.starts_with('['))
    header = before.substr(std::min(before.find_first_not_of('['), before.size()));
  if (header.ends_with('.')) header.pop_back();
  Completions offers(query, word);
  if (before.empty() || before.starts_with('['))
    offers.add_words(tools::ruleset_words(query.project.content())[tools::shape_of_table(header)]);
  return offers.list();
}

/// A name in place of a number breaks its record, so the record is read with a number there.
OutlinedFile with_number_in(const Query& query, Span word) {
  return query.file.with_text(
      std::string(query.file.text()).replace(word.begin, word.end - word.begin, "0"));
}

}  // namespace

value completion(Query& query) {
  if (query.file.is_toml()) return is_settings_file(query.path) ? value() : complete_ruleset(query);
  const Lib& lib = query.project.lib();
  const Span word = word_before(query, "-");
  OutlinedFile file = with_number_in(query, word);
  const Spot spot = file.spot_at(word.begin);
  const std::optional<Field> field = file.field_at(spot);
  if (!field) return nullptr;
  const RecordText record = file.text_of(*spot.record);
  const ZoneRecord* near =
      zone_of(lib, record.type(), parse_int(spot.record->key).value_or(no_vnum));
  if (field->type == FieldType::script) return complete_script(query, record, near);

  Completions offers(query, word);
  if (field->type == FieldType::vnum) offers.add_records(lib, field->refers_to, near);
  for (const Choice& one :
       field->type == FieldType::choice ? field->choices : std::vector<Choice>()) {
    if (const std::string label = fmt::format("{} ({})", one.name, one.number);
        offers.is_wanted(label))
      offers.add(label, std::to_string(one.number), field->label);
  }
  if (field->type != FieldType::flags) return offers.list();

  // Each offer is the flags as they are, with one more.
  const Spot whole = query.file.spot_at(query.offset);
  if (!whole.place || !whole.record->is_whole) return nullptr;
  const RecordText now = query.file.text_of(*whole.record);
  Completions with_flags(query, whole.place->span);
  for (const Choice& one : menu_choices(now, *field)) {
    RecordText more = now;
    set_value(more, *field, '+' + one.name);
    if (more.text() != now.text())
      with_flags.add('+' + one.name, more.at(field->place_name(), field->part).value(),
                     field->label);
  }
  return with_flags.list();
}

}  // namespace mudlark::lsp
