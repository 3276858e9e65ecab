#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Collects the errors, warnings and notes about some files, each with its file and line.
namespace mudlark {

enum class Severity : std::uint8_t {
  note,
  warning,  ///< Probably a mistake.
  error,    ///< Something could not be read, and was dropped.
};

std::string_view name_of(Severity severity);

/// A kind of finding. Its name is stable: people search for it and scripts match on it.
struct Code {
  std::string_view name;
  Severity severity = Severity::error;
  std::string_view remedy;
};

struct SourceLocation {
  std::string_view file;
  int line = 0;    ///< From 1; 0 means the file as a whole.
  int column = 0;  ///< In bytes, from 1 at its first word; 0 means the line as a whole.
};

/// The field that a finding is about: the first of that name, from its line on, in its record.
/// Records do not keep where their fields stand, so the file is outlined when that is wanted.
struct FieldHint {
  std::string_view field;     ///< As the record's reader calls it.
  std::optional<int> number;  ///< What it holds, where a record may have several.
};

/// A line whose absence is all that is wrong.
struct MissingLine {
  int after = 0;
  std::string_view text;
};

struct Diagnostic {
  Code code;
  std::string file;
  int line = 0;
  int column = 0;
  std::string message;
  std::optional<FieldHint> hint;
  std::optional<MissingLine> cure;
};

/// Everything found wrong with some files.
class Diagnostics {
 public:
  /// A file that is not what it claims to be would otherwise bury every other finding.
  static constexpr int max_per_file = 500;

  /// From now on, such findings are only counted, unless they are errors. `file` is a name without
  /// its folder, or empty for every file. Letter case does not matter.
  void silence(std::string_view code, std::string_view file);
  /// From now on, findings in any other file are dropped.
  void focus_on(std::string file) { focus_ = std::move(file); }

  void report(const Code& code, SourceLocation location, std::string_view message,
              const std::optional<FieldHint>& hint = {});
  void report(const Code& code, SourceLocation location, std::string_view message,
              MissingLine cure);
  /// For a finding that may recur all through a world: it is shown once, with a count.
  void tally(const Code& code, SourceLocation location, std::string_view message);

  /// In order of file and line.
  std::vector<Diagnostic> sorted() const;
  int count(Severity severity) const;
  int silenced() const { return silenced_ + static_cast<int>(silenced_tallies_.size()); }
  /// How many errors were dropped for being out of focus.
  int errors_elsewhere() const { return errors_elsewhere_; }

 private:
  struct Tally {
    Diagnostic first;
    int count = 0;
  };

  bool is_in_focus(const Code& code, SourceLocation location);
  bool is_silenced(const Code& code, SourceLocation location) const;
  bool has_room(const Code& code, SourceLocation location);

  std::vector<Diagnostic> found_;
  std::map<std::string, Tally, std::less<>> tallies_;
  std::map<std::pair<std::string, Severity>, int> per_file_;
  std::set<std::pair<std::string, std::string>> silences_;  ///< Code and file.
  std::set<std::string> silenced_tallies_;
  std::string focus_;
  int silenced_ = 0;
  int errors_elsewhere_ = 0;
};

/// "wld/30.wld:12".
std::string file_and_line(const Diagnostic& diagnostic);
/// "wld/30.wld:12: warning: message [code]".
std::string format_diagnostic(const Diagnostic& diagnostic);

}  // namespace mudlark
