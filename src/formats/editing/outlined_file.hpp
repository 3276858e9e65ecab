#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/editing/fields.hpp"

// Any of a world's files, for saying what stands where in it: for carets, marks on forms, and
// editors.
namespace mudlark::editing {

/// What stands at some point of a file. Each pointer may be null.
struct Spot {
  const Outline* record = nullptr;
  PartId part;
  const Place* place = nullptr;
};

/// A vnum in a field or a script.
struct Mention {
  Span span;
  RecordType type = RecordType::room;
  Vnum vnum = no_vnum;
};

/// Offsets are in its text, and lines count from 0.
class OutlinedFile {
 public:
  /// The text is as the loader would see it.
  OutlinedFile(std::shared_ptr<const WorldForm> world, const std::string& path, std::string text);

  /// One that cannot be read is empty.
  static OutlinedFile read(std::shared_ptr<const WorldForm> world, const std::string& path);

  /// The same file, with other text.
  OutlinedFile with_text(std::string text) const { return {form_.world, path_, std::move(text)}; }

  const std::string& text() const { return text_; }
  /// Nothing unless its records have vnums.
  std::optional<RecordType> type() const { return type_; }
  bool is_toml() const { return is_toml_; }
  /// They are found when first asked for.
  const std::vector<Outline>& records();

  std::size_t line_count() const { return line_starts_.size() - 1; }
  /// Without its end. One that the file lacks is empty, at the end of the text.
  Span line(std::size_t index) const;
  std::size_t line_at(std::size_t offset) const;

  /// The field or the word that a finding is about; or else its line.
  Span span_of(const Diagnostic& finding);
  Spot spot_at(std::size_t offset);
  /// The record must be whole.
  RecordText text_of(const Outline& record) const;
  std::optional<Field> field_at(const Spot& spot) const;
  std::vector<Mention> mentions_in(const Outline& record) const;

 private:
  const Outline* record_at(std::size_t offset);
  const Place* place_named(const FieldHint& hint, std::size_t from);
  std::optional<Span> span_in_lone_record(const FieldHint& hint, std::size_t from) const;

  std::string path_;
  std::optional<RecordType> type_;
  bool is_toml_;
  FileForm form_;
  std::string text_;
  std::vector<std::size_t> line_starts_{0};
  std::optional<std::vector<Outline>> records_;
};

}  // namespace mudlark::editing
