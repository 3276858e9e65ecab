#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/boss/readers.hpp"

namespace mudlark::boss {
namespace {

constexpr std::size_t monster_lines = 10;
constexpr std::size_t longest_monster_name = 60;
constexpr std::size_t max_attacks = 6;

std::vector<Attack> read_attacks(const Line& line) {
  std::vector<Attack> attacks;
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::size_t bar = std::min(rest.find('|'), rest.size());
    const std::string_view text = trim(rest.substr(0, bar));
    rest.remove_prefix(std::min(bar + 1, rest.size()));
    if (attacks.size() == max_attacks)
      throw ParseError(code::bad_numbers, line,
                       fmt::format("a monster has at most {} attacks", max_attacks));

    Attack& attack = attacks.emplace_back();
    const std::size_t dice = text.find_last_of(" \t") + 1;
    read_numbers({text.substr(0, dice), line.number},
                 {{.name = "type", .into = attack.type, .min = 1, .max = Attack::types},
                  {.name = "verb", .into = attack.verb, .min = 0, .max = 99}});
    attack.dice = read_dice({text.substr(dice), line.number});
  }
  return attacks;
}

Monster read_monster(std::span<const Line> lines) {
  if (lines.size() < monster_lines)
    throw ParseError(code::short_record, lines[0],
                     fmt::format("'{}' has {} of a record's {} lines", lines[0].text, lines.size(),
                                 monster_lines));
  Monster monster{printable(lines[0].text.substr(0, longest_monster_name))};
  monster.habits = Flags<Habit>::from_bits(read_flags(lines[1]));
  const std::uint32_t spells = read_flags(lines[2]);
  monster.spells = Flags<Spell>::from_bits(spells & ~0xFU);
  monster.casts_one_in = static_cast<int>(spells & 0xFU);
  monster.nature = Flags<Nature>::from_bits(read_flags(lines[3]));
  read_numbers(lines[4],
               {{.name = "sleep", .into = monster.sleep, .min = 0, .max = 100'000},
                {.name = "experience", .into = monster.experience, .min = 0, .max = 1'000'000},
                {.name = "range", .into = monster.notice_range, .min = 0, .max = 1000},
                {.name = "ac", .into = monster.ac, .min = -1000, .max = 1000},
                {.name = "speed", .into = monster.speed, .min = -10, .max = 20}});
  int size = 0;
  int treasure = 0;
  read_numbers(
      lines[5],
      {{.name = "breeding", .into = monster.breeding, .min = 0, .max = 1000},
       {.name = "size", .into = size, .min = 0, .max = 100'000},
       {.name = "treasure", .into = treasure, .min = 0, .max = static_cast<int>(Treasure::books)},
       {.name = "intelligence", .into = monster.intelligence, .min = 0, .max = 1000},
       {.name = "speech", .into = monster.voice, .min = 0, .max = 100'000},
       {.name = "summons", .into = monster.summons, .min = 0, .max = 100'000}},
      1);
  monster.treasure = static_cast<Treasure>(treasure);
  monster.glyph = read_glyph(lines[6]);
  monster.hit_dice = read_dice(lines[7]);
  monster.attacks = read_attacks(lines[8]);
  read_numbers(lines[9], {{.name = "level", .into = monster.level, .min = 0, .max = 1000}});
  return monster;
}

/// Records have no separators, but only a name is followed by three lines of flags.
bool starts_record(std::span<const Line> lines) {
  return lines.size() > 3 && !is_flags(lines[0].text) &&
         std::ranges::all_of(lines.subspan(1, 3), is_flags, &Line::text);
}

}  // namespace

std::vector<Monster> read_monsters(Source source) {
  source.take_count();
  std::vector<Monster> monsters;
  int found = 0;
  for (std::span<const Line> rest = source.lines; !rest.empty(); ++found) {
    std::size_t length = 1;
    while (length < std::min(rest.size(), monster_lines) && !starts_record(rest.subspan(length)))
      ++length;
    const auto record = rest.first(length);
    rest = rest.subspan(length);
    try {
      monsters.push_back(read_monster(record));
    } catch (const ParseError& error) {
      source.report(error);
      while (!rest.empty() && !starts_record(rest)) rest = rest.subspan(1);
    }
  }
  source.check_count(found);
  return monsters;
}

}  // namespace mudlark::boss
