#pragma once

#include <map>
#include <string>

#include "formats/circle/reading/scanner.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/world_settings.hpp"

// Reads the MOBprograms that follow a mob, and the files that they name.
namespace mudlark::circle {

constexpr std::size_t max_programs_on_a_mob = 200;

/// Whether a line starts a program, or is the `|` that ends a mob's programs.
bool is_program_line(std::string_view line);

/// It reads each file once, however many mobs name it.
class ProgramReader {
 public:
  explicit ProgramReader(const WorldLimits& limits) : limits_(limits) {}

  /// Takes the next line, which must pass `is_program_line`, and the program that it starts.
  void read(Scanner& in, MobPrograms& programs, const std::string& encoding);

 private:
  /// `encoding` is null within a file of programs, which may not name another.
  void read_one(Scanner& in, MobPrograms& programs, const std::string* encoding);
  const MobPrograms& read_file(std::string_view name, Scanner& from, const std::string& encoding);

  const WorldLimits& limits_;
  std::map<std::string, MobPrograms> by_path_;
};

}  // namespace mudlark::circle
