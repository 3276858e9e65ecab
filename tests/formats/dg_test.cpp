// DG Scripts as text. The values are those of tbaMUD, quirks and all.

#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "formats/dg/constants.hpp"
#include "formats/dg/program.hpp"

namespace mudlark::dg {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A variable comes out as <name.field(argument)>.
std::string shown(const Template& phrase) {
  std::string text;
  for (const Segment& piece : phrase) {
    std::string part = piece.text;
    for (const Field& field : piece.fields) {
      part += "." + field.name + (field.argument.empty() ? "" : "(" + shown(field.argument) + ")");
    }
    text += piece.is_variable ? "<" + part + ">" : part;
  }
  return text;
}

std::string value(const Expression& expression) {
  if (expression.sides.empty()) return shown(expression.text_template);
  return dg::apply(expression.operation, value(expression.sides[0]), value(expression.sides[1]));
}

std::vector<std::string> flaws(std::string_view body) {
  std::vector<std::string> found;
  for (const Statement& statement : parse_program(body, 1)) {
    if (statement.syntax_error)
      found.push_back(fmt::format("{}: {}", statement.line, statement.syntax_error->message));
  }
  return found;
}

TEST(DgText, Phrases) {
  const std::map<std::string, std::string> cases{
      {"Hail, %Actor.Name%!", "Hail, <actor.name>!"},
      {"%self.room.north(vnum)%", "<self.room.north(vnum)>"},
      {"%a.eq(%slot%).vnum% %b%", "<a.eq(<slot>).vnum> <b>"},
      {"%a.contains(x.y (z))%", "<a.contains(x.y (z))>"},
      {"100%% sure", "100% sure"},
      {"%%a.%b%%%", "%a.<b>%"},
      {"10% off", "10< off>"},
      {"ends in %", "ends in "}};
  for (const auto& [text, expected] : cases)
    EXPECT_EQ(shown(parse_template(text)), expected) << text;
}

TEST(DgText, Expressions) {
  const std::map<std::string, std::string> cases{
      {"10 - 3 - 2", "9"},
      {"10 - 3 + 2", "5"},
      {"12 / 2 * 3", "2"},
      {"(10 - 3) - 2", "5"},
      {"2 + 3 * 4", "14"},
      {"7 / 0", "0"},
      {"-7 / 2", "-3"},
      {"3 apples + pears", "3"},
      {"5 * -1", "-1"},
      {"1 || 0 && 0", "1"},
      {"0x || ", "0"},
      {"no && yes", "1"},
      {"007 == 7", "1"},
      {"Bob == bOB", "1"},
      {"a != b", "1"},
      {"9 < 10", "1"},
      {"9a < 10", "0"},
      {"10 >= 9", "1"},
      {"b >= a", "0"},
      {"a >= b", "1"},
      {"a <= b", "1"},
      {"b > a", "1"},
      {"-2 < -1", "1"},
      {"Teapot /= POT", "1"},
      {"pot /= teapot", "0"},
      {"pot /= ", "0"},
      {"!", "1"},
      {"!0", "1"},
      {"!0x", "0"},
      {"!(1 == 2)", "1"},
      {"\"a || b\"", "\"a || b\""},
      {"((4)) ignored", "4"},
      {"%a.eq(*)%", "<a.eq(*)>"},
      {"(0 - 9223372036854775807 - (0 - 1)) / (0 - 1)", "-9223372036854775808"}};
  for (const auto& [text, expected] : cases)
    EXPECT_EQ(value(parse_expression(text)), expected) << text;
}

TEST(DgText, Flaws) {
  EXPECT_THAT(flaws("if a\n  while b\n  ENDIF\ndone\n* end\nelse_not_reached"),
              ElementsAre("6: this `else` has no `if`"));
  EXPECT_THAT(flaws("if a\nif b\nend"), ElementsAre("1: this `if` has no `end`"));
  EXPECT_THAT(flaws("end\ndone\nswitch a"),
              ElementsAre("1: this `end` has no `if`", "2: this `done` has no `while` or `switch`",
                          "3: this block has no `done`"));
  EXPECT_THAT(flaws("if a\nelse if b\nelse * why\nend"),
              ElementsAre("2: what follows `else` is ignored"));
  EXPECT_THAT(flaws(std::string(max_text_bytes, 'x')), IsEmpty());
  EXPECT_THAT(flaws(std::string(max_text_bytes + 1, 'x')), testing::SizeIs(1));
}

TEST(DgText, AnyTextIsAProgramWhoseJumpsGoForward) {
  const std::vector<std::string> words{"if ",   "elseif ", "else", "end", "while ", "switch ",
                                       "case ", "break",   "done", "\n",  "\n",     "\n",
                                       "%",     ".",       "(",    ")",   "\"",     "\\",
                                       "-",     "==",      "!",    "a",   "1"};
  EXPECT_TRUE(rc::check([&] {
    std::string body;
    for (const std::string& word :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(words)))
      body += word;
    const Program program = parse_program(body, 1);
    for (std::size_t at = 0; at < program.size(); ++at) {
      const Statement& statement = program[at];
      value(statement.operand);
      RC_ASSERT(statement.alternative > at && statement.alternative <= program.size());
      RC_ASSERT((statement.matching < at) == (statement.kind == Statement::Kind::done));
    }
  }));
}

}  // namespace
}  // namespace mudlark::dg
