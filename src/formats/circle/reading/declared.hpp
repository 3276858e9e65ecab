#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/circle/reading/parts.hpp"

// Reads lines whose layout a ruleset has declared, as values with names.
namespace mudlark::circle {

/// The words or the text that a layout gives one name.
struct DeclaredValue {
  std::string_view name;
  SharedText text;
  Fields fields;  ///< Its line; or, for a text, that.
  std::size_t index = 0;
  std::size_t count = 1;

  /// For a text that is not on a line of the layout, such as what follows a mob's keyword.
  static DeclaredValue of(std::string_view name, SharedText text, SourceLocation location);

  int number() const { return fields.number(index); }
  int within(int min, int max) const { return std::clamp(number(), min, max); }
  FlagWords flags() const { return {.fields = fields, .first = index, .count = count}; }
};
using DeclaredValues = std::vector<DeclaredValue>;

/// Where a later line gives a name again, its value is the one that is kept.
DeclaredValues read_declared(Scanner& in, const LayoutLines& lines);
/// The section that starts with this line, if any does.
const LayoutLines* section_starting(std::string_view line, const DeclaredLayout& layout);
/// With the number of strings that the declared head starts with, if there is one.
RecordLayout as_declared(RecordLayout stock, const DeclaredLayout& layout);

/// How a value is put in a stock record.
template <class Record>
struct StockField {
  std::string_view name;
  void (*set)(Scanner& in, const DeclaredValue& value, const Ruleset& ruleset, Record& record);
};

/// Puts declared values in a record: each in its stock field, or else among its extra ones.
template <class Record>
class DeclaredReader {
 public:
  DeclaredReader(Scanner& in, const Ruleset& ruleset, const DeclaredLayout& layout,
                 std::span<const StockField<Record>> stock, Record& record)
      : in_(in), ruleset_(ruleset), layout_(layout), stock_(stock), record_(record) {
    for (const auto& [name, value] : layout.defaults)
      set(DeclaredValue::of(name, value, in.location()));
  }

  void set(const DeclaredValue& value) {
    const auto field = std::ranges::find(stock_, value.name, &StockField<Record>::name);
    if (field != stock_.end()) return field->set(in_, value, ruleset_, record_);
    // A default gives way to what the record says.
    const auto is_default = [&](const auto& one) { return one.first == value.name; };
    if (std::ranges::any_of(layout_.defaults, is_default))
      std::erase_if(record_.fields, [&](const ExtraField& one) { return one.name == value.name; });
    record_.fields.push_back({value.name, value.text});
  }

  DeclaredValues read(const LayoutLines& lines) {
    DeclaredValues values = read_declared(in_, lines);
    for (const DeclaredValue& value : values) set(value);
    return values;
  }

  bool starts_section(std::string_view line) const { return section_starting(line, layout_); }

  /// Reads the next section, if it is a declared one.
  bool read_section() {
    const LayoutLines* section = section_starting(in_.peek(), layout_);
    if (section) in_.part(Part::optional_fields, [&] { read(*section); });
    return section != nullptr;
  }

 private:
  Scanner& in_;
  const Ruleset& ruleset_;
  const DeclaredLayout& layout_;
  std::span<const StockField<Record>> stock_;
  Record& record_;
};

}  // namespace mudlark::circle
