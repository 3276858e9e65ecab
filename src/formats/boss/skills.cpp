#include <fmt/core.h>

#include "base/unicode.hpp"
#include "formats/boss/readers.hpp"

namespace mudlark::boss {
namespace {

constexpr std::size_t block_lines = 2 + 2 * skills_in_a_block;
constexpr std::size_t longest_skill_name = 40;

bool is_heading(const Line& line) { return line.text.starts_with("**"); }

/// Returns the block's number.
int read_block(std::span<const Line> lines, SkillBlocks& blocks) {
  if (!is_heading(lines[0]))
    throw ParseError(code::stray_line, lines[0], "a block starts with a line of **");
  if (lines.size() < block_lines)
    throw ParseError(code::short_record, lines[0],
                     fmt::format("the block has {} of its {} lines", lines.size(), block_lines));
  if (lines.size() > block_lines)
    throw ParseError(code::stray_line, lines[block_lines],
                     fmt::format("a block has only {} skills", skills_in_a_block));
  int number = 0;
  read_numbers(
      lines[1],
      {{.name = "block", .into = number, .min = 0, .max = static_cast<int>(blocks.size()) - 1}});
  lines = lines.subspan(2);
  for (Skill& skill : blocks.at(number)) {
    skill.name = printable(lines[0].text.substr(0, longest_skill_name));
    read_numbers(lines[1],
                 {{.name = "level", .into = skill.level, .min = 0, .max = Skill::unused},
                  {.name = "cost", .into = skill.cost, .min = 0, .max = 1000},
                  {.name = "experience", .into = skill.experience, .min = 0, .max = 1'000'000},
                  {.name = "failure", .into = skill.failure, .min = 0, .max = 1000}});
    lines = lines.subspan(2);
  }
  return number;
}

}  // namespace

SkillBlocks read_skills(const Source& source) {
  SkillBlocks blocks;
  std::set<int> numbers;
  bool faulty = false;
  for (auto start = source.lines.begin(); start != source.lines.end();) {
    const auto end = std::find_if(start + 1, source.lines.end(), is_heading);
    try {
      numbers.insert(read_block({start, end}, blocks));
    } catch (const ParseError& error) {
      source.report(error);
      faulty = true;
    }
    start = end;
  }
  if (!faulty && numbers.size() < blocks.size())
    source.report({code::too_few,
                   {},
                   fmt::format("it has {} of the {} blocks", numbers.size(), blocks.size())});
  return blocks;
}

}  // namespace mudlark::boss
