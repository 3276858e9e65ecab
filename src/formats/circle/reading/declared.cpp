#include "formats/circle/reading/declared.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::circle {
namespace {

using Form = LayoutLine::Form;

enum class Fit : std::uint8_t { none, loose, other_case, exact };

/// A line fits loosely if it has words left over.
Fit fit_of(const Form& form, const Fields& fields) {
  Fit fit = Fit::exact;
  std::size_t index = 0;
  for (const LayoutWord& word : form.words) {
    if (index + word.count > fields.size()) return word.is_optional ? fit : Fit::none;
    const std::string_view found = fields.word(index);
    const std::string_view start = word.is_whole ? found : found.substr(0, word.literal.size());
    if (!iequals(start, word.literal)) return Fit::none;
    if (start != word.literal) fit = Fit::other_case;
    if (word.takes_rest) return fit;
    index += word.count;
  }
  return index < fields.size() ? Fit::loose : fit;
}

void keep(DeclaredValues& values, DeclaredValue value) {
  std::erase_if(values, [&](const DeclaredValue& old) { return old.name == value.name; });
  values.push_back(std::move(value));
}

void note_declared(Scanner& in, const LayoutWord& word, std::string_view text, const Fields& fields,
                   std::size_t index) {
  if (word.field != "values") return in.note(word.field, text);
  for (std::size_t i = 0; in.outliner && i < word.count; ++i)
    in.note(fmt::format("value{}", i), fields.word(index + i));
}

void read_words(Scanner& in, const LayoutLine& line, DeclaredValues& values) {
  Fields fields = in.fields(line.forms[0].shape);
  const Form& form = *std::ranges::max_element(
      line.forms, {}, [&](const Form& one) { return fit_of(one, fields); });
  if (fit_of(form, fields) == Fit::none) fields.reject(0);
  std::size_t index = 0;
  for (const LayoutWord& word : form.words) {
    if (index + word.count > fields.size()) break;
    if (!word.field.empty()) {
      fields.shorten(index, word.literal.size());
      const std::string_view text =
          word.takes_rest ? fields.rest(index) : fields.words(index, word.count);
      note_declared(in, word, text, fields, index);
      keep(values, {word.field, text, fields, index, word.count});
    }
    index = word.takes_rest ? fields.size() : index + word.count;
  }
  in.ignore_extra(fields, index, fmt::format("a line of `{}`", form.shape));
}

SharedText read_text_of(Scanner& in, const LayoutLine& line) {
  const std::string_view field = line.text_field;
  if (line.is_one_line) {
    const std::string_view title = read_title(in, field);
    in.note(field, title, Place::Shape::string);
    return title;
  }
  SharedText text = field == "name" || field == "keywords" ? in.name(field) : in.text(field);
  in.note(field);
  return text;
}

void read_string(Scanner& in, const LayoutLine& line, DeclaredValues& values) {
  const SharedText text = read_text_of(in, line);
  if (line.text_field != "_") keep(values, DeclaredValue::of(line.text_field, text, in.location()));
}

bool is_present(const LayoutLine& line, const DeclaredValues& values) {
  if (line.condition.empty()) return true;
  const auto tested = std::ranges::find(values, line.condition, &DeclaredValue::name);
  return tested != values.end() && std::ranges::any_of(line.values, [&](const std::string& one) {
           return iequals(one, tested->text);
         });
}

}  // namespace

DeclaredValue DeclaredValue::of(std::string_view name, SharedText text, SourceLocation location) {
  const Fields fields(text.view(), location, name);
  return {name, std::move(text), fields, 0, std::max<std::size_t>(fields.size(), 1)};
}

DeclaredValues read_declared(Scanner& in, const LayoutLines& lines) {
  DeclaredValues values;
  for (const LayoutLine& line : lines) {
    if (!is_present(line, values)) continue;
    line.forms.empty() ? read_string(in, line, values) : read_words(in, line, values);
  }
  return values;
}

const LayoutLines* section_starting(std::string_view line, const DeclaredLayout& layout) {
  if (layout.sections.empty()) return nullptr;
  const Fields fields(line, {}, {});
  const LayoutLines* found = nullptr;
  Fit best = Fit::none;
  for (const LayoutLines& section : layout.sections) {
    for (const Form& form : section[0].forms) {
      const Fit fit = fit_of(form, fields);
      // A `T` that stands alone must not take a trigger's line.
      if (fit <= best || (fit == Fit::loose && form.words.size() == 1)) continue;
      best = fit;
      found = &section;
    }
  }
  return found;
}

RecordLayout as_declared(RecordLayout stock, const DeclaredLayout& layout) {
  if (layout.head.empty()) return stock;
  const auto numbers =
      std::ranges::find_if(layout.head, [](const LayoutLine& line) { return !line.forms.empty(); });
  stock.strings = static_cast<int>(numbers - layout.head.begin());
  return stock;
}

}  // namespace mudlark::circle
