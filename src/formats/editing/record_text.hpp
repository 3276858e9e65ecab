#pragma once

#include <optional>

#include "formats/editing/file_form.hpp"

// One record as the text that its file has. Editing it changes that text, and only where it must.
namespace mudlark::editing {

/// One of a record's parts, such as its second exit. With no list, it is the record itself.
struct PartId {
  std::string_view list;
  std::size_t index = 0;
};

/// It is always one whole record: a change that would make it anything else, or give the loader
/// something new to complain of, throws Failure and changes nothing.
class RecordText {
 public:
  /// The text is UTF-8, with plain lines.
  RecordText(RecordType type, FileForm form, std::string text);

  RecordType type() const { return type_; }
  const FileForm& form() const { return form_; }
  const Ruleset& rules() const { return form_.rules(); }
  const std::string& text() const { return text_; }
  const Outline& outline() const { return outline_; }

  const Place* place(std::string_view name, PartId id = {}) const;
  /// What stands in a place; nothing if the record has no such place.
  std::optional<std::string_view> at(std::string_view name, PartId part = {}) const;
  std::optional<int> number(std::string_view name, PartId part = {}) const;
  /// The place must exist, and must then read as `raw`.
  void put(std::string_view name, PartId part, std::string_view raw);

  std::size_t count(std::string_view list) const;
  const Part& part(PartId id) const;
  bool has_list(std::string_view list) const { return outline_.list_starts.contains(list); }
  /// The new part will have that index.
  void insert(PartId id, std::string_view lines);
  void erase(PartId id) { splice(part(id).lines, ""); }

  void splice(Span span, std::string_view text);

 private:
  RecordType type_;
  FileForm form_;
  std::string text_;
  Outline outline_;
  std::vector<std::string> complaints_;
};

}  // namespace mudlark::editing
