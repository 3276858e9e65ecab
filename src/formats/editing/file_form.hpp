#pragma once

#include <memory>

#include "formats/circle/lib.hpp"
#include "formats/circle/reading/outline.hpp"
#include "formats/editing/record_id.hpp"

// How a world, and each of its files, is read and written.
namespace mudlark::editing {

/// All that must be known of a loaded world to read one of its files again.
struct WorldForm {
  /// `content` is the folder of Mudlark's own data, or empty.
  WorldForm(const Lib& lib, std::string its_path, ReadOptions its_options, std::string its_content);

  std::string path;
  ReadOptions chosen;
  std::string content;
  std::shared_ptr<const Ruleset> ruleset;
  WorldSettings settings;
  Dialect dialect;
  LongForm long_form;
  bool has_darkover_zone;
};

struct FileForm {
  const Ruleset& rules() const { return *world->ruleset; }
  bool is_darkover() const { return options.dialect == Dialect::darkover; }

  std::shared_ptr<const WorldForm> world;
  ReadOptions options;
  // What the file's records show.
  bool has_tba_strings = false;
  bool has_old_shops = false;
  bool has_letter_flags = true;
  std::string line_start;  ///< Some files have LF CR, so a CR starts each line.
  std::string line_end = "\n";
};

/// How the loader reads a file that has records of that kind.
ReadOptions options_of(RecordType type, std::string_view path, const WorldSettings& settings,
                       const ReadOptions& chosen);

/// Outlines a whole file, and learns from it what the form does not say yet.
std::vector<Outline> outline_file(RecordType type, std::string_view text, FileForm& form);
/// Outlines text that should be one record, with the choices for its flags.
std::vector<Outline> outline_record(RecordType type, std::string_view text, const FileForm& form,
                                    Diagnostics& diagnostics);

}  // namespace mudlark::editing
