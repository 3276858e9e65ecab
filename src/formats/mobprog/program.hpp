#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"
#include "formats/circle/constants.hpp"

// A MOBprogram, parsed.
namespace mudlark::mobprog {

using circle::Names;

// clang-format off
enum class Trigger : std::uint8_t {
  act, speech, rand, fight, hitprcnt, death, entry, greet, all_greet, give, bribe, leave, reset,
  time };
inline constexpr Names<14> trigger_names{
  "act_prog", "speech_prog", "rand_prog", "fight_prog", "hitprcnt_prog", "death_prog",
  "entry_prog", "greet_prog", "all_greet_prog", "give_prog", "bribe_prog", "leave_prog",
  "reset_prog", "time_prog"};

/// Those up to `hunting` are true or false by themselves. The rest are compared with a value.
enum class Check : std::uint8_t {
  rand, ispc, isnpc, isgood, isneutral, isevil, isfight, isimmort, ischarmed, isfollow, hunting,
  isaffected, hitprcnt, inroom, sex, position, level, character_class, goldamt, leavedir,
  number, name, objtype, objval0, objval1, objval2, objval3, time };
inline constexpr Names<28> check_names{
  "rand", "ispc", "isnpc", "isgood", "isneutral", "isevil", "isfight", "isimmort", "ischarmed",
  "isfollow", "hunting", "isaffected", "hitprcnt", "inroom", "sex", "position", "level", "class",
  "goldamt", "leavedir", "number", "name", "objtype", "objval0", "objval1", "objval2", "objval3",
  "time"};

enum class Operator : std::uint8_t {
  equal, unequal, at_least, at_most, lacks, above, below, shares_bits, any_bits, contains };
/// Longer ones come before those that begin them.
inline constexpr Names<10> operator_signs{"==", "!=", ">=", "<=", "!/", ">", "<", "&", "|", "/"};

/// The commands that only a program can give.
enum class Verb : std::uint8_t {
  echo, echoat, echoaround, asound, kill, cast, junk, mload, oload, purge, go, at, transfer, force,
  block };
inline constexpr Names<15> verb_names{
  "mpecho", "mpechoat", "mpechoaround", "mpasound", "mpkill", "mpcast", "mpjunk", "mpmload",
  "mpoload", "mppurge", "mpgoto", "mpat", "mptransfer", "mpforce", "mpblock"};
// clang-format on

/// `level($n) >= 25`.
struct Condition {
  /// As a class's number, this means that the ruleset is to be asked for that of `text`.
  static constexpr int class_by_name = -2;

  Check check = Check::rand;
  char subject = '\0';  ///< The letter after the $.
  Operator compare = Operator::equal;
  std::int64_t number = 0;  ///< The value, or the number that its name stands for.
  std::string text;
};

/// An `if` becomes a test and jumps, so that a run is only a position, and can wait anywhere.
struct Statement {
  enum class Kind : std::uint8_t { command, test, jump, stop, wait };

  Kind kind = Kind::command;
  int line = 0;
  std::string text;
  std::vector<Condition> any_of;
  std::size_t next = 0;  ///< Where a jump, or a test that fails, goes on. It is always forward.
};

struct Program {
  Trigger trigger = Trigger::rand;
  std::string argument;
  int number = 0;  ///< That with which the argument starts.
  std::string file;
  std::string body;
  std::vector<Statement> statements;
};

/// `start` is the body's first line. Flaws are reported, and a condition that has one is false.
Program parse_program(Trigger trigger, std::string_view argument, std::string_view body,
                      SourceLocation start, Diagnostics& diagnostics);

}  // namespace mudlark::mobprog
