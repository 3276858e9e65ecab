#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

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

struct Place {
  std::string_view file;
  int line = 0;    ///< From 1; 0 means the file as a whole.
  int column = 0;  ///< In bytes, from 1; 0 means the line as a whole.
};

struct Diagnostic {
  Code code;
  std::string file;
  int line = 0;
  int column = 0;
  std::string message;
};

/// Everything found wrong with some files.
class Diagnostics {
 public:
  /// A file that is not what it claims to be would otherwise bury every other finding.
  static constexpr int most_per_file = 500;

  void report(const Code& code, Place place, std::string_view message);
  /// For what a fork does throughout a world: one finding per message, with a count.
  void tally(const Code& code, Place place, std::string_view message);

  /// In order of file and line.
  std::vector<Diagnostic> sorted() const;
  int count(Severity severity) const;

 private:
  struct Tally {
    Diagnostic first;
    int count = 0;
  };

  bool has_room(const Code& code, Place place);

  std::vector<Diagnostic> found_;
  std::map<std::string, Tally, std::less<>> tallies_;
  std::map<std::pair<std::string, Severity>, int> per_file_;
};

/// "wld/30.wld:12: warning: message [code]".
std::string headline(const Diagnostic& diagnostic);

}  // namespace mudlark
