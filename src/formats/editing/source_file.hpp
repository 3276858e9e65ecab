#pragma once

#include <optional>

#include "formats/editing/record_text.hpp"

// One file's bytes, with the lines of each of its records.
namespace mudlark::editing {

/// As the loader would see them.
std::string plain_text(std::string_view bytes, const std::string& encoding);

/// Text is what the loader sees, and bytes are what the disk has. They have the same lines.
class SourceFile {
 public:
  /// `form` gives the style of a file that shows none. Throws Failure.
  SourceFile(RecordType type, FileForm form, std::string bytes);

  const FileForm& form() const { return form_; }
  const std::string& bytes() const { return bytes_; }
  const std::vector<Outline>& records() const { return records_; }
  std::vector<const Outline*> with_key(std::string_view key) const;

  RecordText record(const Outline& outline) const;
  std::string_view bytes_of(const Outline& outline) const;
  /// The bytes for a record's new text. Lines that it shares with `original` keep theirs. Throws
  /// Failure.
  std::string bytes_for(std::string_view text, std::string_view original) const;

  /// In bytes: where a record stands, and where a new one of that key should.
  std::size_t offset_of(const Outline& outline) const { return byte_at(outline.lines.begin); }
  std::size_t place_for(std::string_view key) const;

 private:
  /// For the start of a line of the text.
  std::size_t byte_at(std::size_t in_text) const;
  std::string line_bytes(std::string_view line, std::string_view replaced) const;

  RecordType type_;
  FileForm form_;
  std::string bytes_;
  std::string text_;
  std::vector<std::size_t> text_lines_;  ///< Where each starts.
  std::vector<std::size_t> byte_lines_;
  std::vector<Outline> records_;
};

}  // namespace mudlark::editing
