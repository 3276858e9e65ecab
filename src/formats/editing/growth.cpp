#include "formats/editing/growth.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/editing/settings_text.hpp"

namespace mudlark::editing {
namespace {

using FieldVisitor = std::function<void(const std::string& name, bool is_string)>;

void each_field(const LayoutLines& lines, const FieldVisitor& visit) {
  for (const LayoutLine& line : lines) {
    if (line.forms.empty()) visit(line.text_field, true);
    for (const LayoutLine::Form& form : line.forms) {
      for (const LayoutWord& word : form.words) {
        if (!word.field.empty() && word.field != "values") visit(word.field, false);
      }
    }
  }
}

bool has_field(const LayoutLines& lines, std::string_view name) {
  bool found = false;
  each_field(lines, [&](const std::string& one, bool) { found |= one == name; });
  return found;
}

std::string_view keyword_for(const RecordText& mob, std::string_view name) {
  for (const auto& [keyword, field] : layout_of(mob).keywords) {
    if (field == name) return keyword;
  }
  const auto stock =
      mob.type() == RecordType::mob ? position_of(name, mob_keyword_fields) : std::nullopt;
  return stock ? mob_keywords.at(*stock) : "";
}

void add_keyword(RecordText& mob, std::string_view keyword) {
  const std::string line = fmt::format("{}: 0\n", keyword);
  if (mob.has_list("keywords")) {
    const std::size_t at = mob.outline().list_starts.at("keywords");
    return mob.splice({at, at}, line);
  }
  // A simple mob becomes an enhanced one, in one step.
  const Span kind = mob.place("kind")->span;
  const Span between{kind.end, mob.outline().list_starts.at("triggers")};
  mob.splice({kind.begin, between.end}, fmt::format("E{}{}E\n", between.in(mob.text()), line));
}

/// The word after which an optional one would go, for those that stock objects have.
std::string_view word_before(const RecordText& record, std::string_view name) {
  if (record.type() != RecordType::object || !layout_of(record).head.empty()) return {};
  if (name == "affects") return split_words(*record.at("flags")).size() == 1 ? "wear" : "";
  if (name == "level") return "rent";
  return name == "timer" ? "level" : "";
}

void add_word(RecordText& record, std::string_view before) {
  if (!record.place(before)) add_word(record, word_before(record, before));
  const std::size_t end = record.place(before)->span.end;
  record.splice({end, end}, " 0");
}

/// A declared line may end in words that are left out. Each is tried until the field appears.
void add_optional_words(RecordText& record, std::string_view name) {
  constexpr int max_words = 8;
  for (const Place& place : std::vector(record.outline().places)) {
    if (place.shape != Place::Shape::words || record.text()[place.span.end] != '\n') continue;
    RecordText longer = record;
    try {
      for (int words = 0; words < max_words && !longer.place(name); ++words)
        longer.splice({place.span.end, place.span.end}, " 0");
    } catch (const Failure&) {
      continue;  // It is not this line.
    }
    if (longer.place(name)) {
      record = std::move(longer);
      return;
    }
  }
}

const LayoutLines* section_with(const RecordText& record, std::string_view name) {
  for (const LayoutLines& section : layout_of(record).sections) {
    if (has_field(section, name)) return &section;
  }
  return nullptr;
}

bool is_zone_note(const RecordText& record, std::string_view name) {
  return record.type() == RecordType::zone &&
         position_of(name, Names<4>{"builders", "flags", "min_level", "max_level"});
}

}  // namespace

const DeclaredLayout& layout_of(const RecordText& record) {
  static const DeclaredLayout none;
  const Layouts& layouts = record.rules().layouts;
  switch (record.type()) {
    case RecordType::zone:
      return layouts.zone;
    case RecordType::room:
      return layouts.room;
    case RecordType::mob:
      return layouts.mob;
    case RecordType::object:
      return layouts.object;
    default:
      return none;
  }
}

std::vector<std::pair<std::string, bool>> declared_fields(const DeclaredLayout& layout) {
  std::vector<std::pair<std::string, bool>> all;
  const auto add = [&](const std::string& name, bool is_string) {
    all.emplace_back(name, is_string);
  };
  each_field(layout.head, add);
  for (const LayoutLines& section : layout.sections) each_field(section, add);
  for (const auto& [keyword, field] : layout.keywords) add(field, false);
  return all;
}

std::string blank_lines(const LayoutLines& lines, const DeclaredLayout& layout) {
  const auto blank = [&](const LayoutWord& word) -> std::string {
    if (word.is_whole) return word.literal;
    if (word.field == "health" || word.field == "damage") return word.literal + "1d1+0";
    const auto usual =
        std::ranges::find(layout.defaults, word.field, &std::pair<std::string, std::string>::first);
    if (usual != layout.defaults.end()) return word.literal + usual->second;
    return word.literal + (word.field == "kind" ? "S" : "0");
  };
  std::string text;
  for (const LayoutLine& line : lines) {
    if (!line.condition.empty()) continue;
    std::vector<std::string> words;
    for (const LayoutWord& word :
         line.forms.empty() ? std::span<const LayoutWord>() : line.forms[0].words)
      words.insert(words.end(), word.count, blank(word));
    text += (line.forms.empty() ? "~" : join(words, " ")) + '\n';
  }
  return text;
}

bool may_grow(const RecordText& record, const Field& field) {
  const std::string_view name = field.place_name();
  if (!field.part.list.empty()) return false;
  if (record.type() == RecordType::settings || is_zone_note(record, name)) return true;
  if (!keyword_for(record, name).empty() && record.place("kind")) return true;
  const auto is_optional = [&](const LayoutLine& line) {
    return !line.forms.empty() &&
           std::ranges::any_of(line.forms[0].words,
                               [&](const LayoutWord& word) { return word.field == name; }) &&
           std::ranges::any_of(line.forms[0].words, &LayoutWord::is_optional);
  };
  return section_with(record, name) || !word_before(record, name).empty() ||
         std::ranges::any_of(layout_of(record).head, is_optional);
}

void grow(RecordText& record, const Field& field) {
  const std::string_view name = field.place_name();
  if (record.place(name, field.part)) return;
  if (record.type() == RecordType::settings) {
    add_setting(record, name);
  } else if (is_zone_note(record, name)) {
    const std::size_t at = record.outline().list_starts.at("notes");
    record.splice({at, at},
                  fmt::format("{}{}:{}\n", zone_note, name, name == "builders" ? "" : " 0"));
  } else if (const LayoutLines* section = section_with(record, name)) {
    const std::size_t at = record.outline().list_starts.at(Part::optional_fields);
    record.splice({at, at}, blank_lines(*section, layout_of(record)));
  } else if (const std::string_view keyword = keyword_for(record, name); !keyword.empty()) {
    add_keyword(record, keyword);
  } else if (const std::string_view before = word_before(record, name); !before.empty()) {
    add_word(record, before);
  } else {
    add_optional_words(record, name);
  }
  if (!record.place(name, field.part))
    throw Failure(
        fmt::format("this {}'s file has no place for `{}`", name_of(record.type()), field.name));
}

}  // namespace mudlark::editing
