#pragma once

#include "formats/boss/constants.hpp"
#include "formats/boss/lines.hpp"
#include "formats/boss/records.hpp"

// One reader for each of BOSS's data files. Each reports a record that it cannot read, and goes on
// to the next.
namespace mudlark::boss {

struct Objects {
  std::vector<Object> records;
  std::vector<int> lines;  ///< Where the tval of each is.
};

Objects read_objects(Source source);
std::vector<Monster> read_monsters(Source source);
SkillBlocks read_skills(const Source& source);
/// One that the file leaves out, or gets wrong, keeps BOSS's value.
Constants read_constants(const Source& source);
Words read_words(const Source& source);
/// Spaces and blank lines are part of a picture, so this takes the text as it is.
Films read_films(const std::string& path, std::string_view text, Diagnostics& diagnostics);

}  // namespace mudlark::boss
