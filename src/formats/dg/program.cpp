#include "formats/dg/program.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/dg/constants.hpp"

namespace mudlark::dg {
namespace {

using enum Statement::Kind;

/// A line need only start with one of these, so `endif` is `end`, and `else if` is `else`.
constexpr auto keywords = std::to_array<std::pair<std::string_view, Statement::Kind>>({
    {"if ", if_},
    {"elseif ", elseif},
    {"else", else_},
    {"end", end},
    {"while ", while_},
    {"switch ", switch_},
    {"case ", case_},
    {"default", default_},
    {"break", break_},
    {"done", done},
});

const auto* keyword_of(std::string_view text) {
  const char initial = to_lower(text[0]);
  return std::ranges::find_if(keywords, [&](const auto& row) {
    return row.first[0] == initial && abbreviates(row.first, text);
  });
}

Statement outline_statement(std::string_view text, int line) {
  Statement statement{.line = line, .source = std::string(text.substr(0, max_text_bytes))};
  if (text.size() > max_text_bytes) {
    statement.kind = nothing;
    statement.syntax_error = {SyntaxError::Kind::too_long,
                              "the line is over 4,096 bytes long, and is skipped"};
  } else if (const auto* keyword = keyword_of(text); keyword != keywords.end()) {
    statement.kind = keyword->second;
    const std::string_view rest = trim(text.substr(keyword->first.size()));
    if (statement.kind == else_ && !rest.empty() && !iequals(rest, "if") && rest[0] != '*') {
      statement.syntax_error = {SyntaxError::Kind::words_after_else,
                                "what follows `else` is ignored"};
    }
  }
  return statement;
}

/// Links the statements that open, divide and close blocks.
class Linker {
 public:
  explicit Linker(Program& program) : program_(program) {}

  void link() {
    for (std::size_t at = 0; at < program_.size(); ++at) {
      const Statement::Kind kind = program_[at].kind;
      program_[at].alternative = program_[at].matching = program_.size();
      if (kind >= if_ && kind <= end) link_if(at);
      if (kind >= while_ && kind <= done) link_loop(at);
    }
    for (const Block& open : ifs_) {
      program_[open[0]].syntax_error = {SyntaxError::Kind::unbalanced_if, "this `if` has no `end`"};
    }
    for (const Block& open : loops_) {
      program_[open[0]].syntax_error = {SyntaxError::Kind::unbalanced_done,
                                        "this block has no `done`"};
    }
  }

 private:
  /// A block's opener, and then the other statements that must know where it closes.
  using Block = std::vector<std::size_t>;

  void link_if(std::size_t at) {
    Statement& statement = program_[at];
    if (statement.kind == if_) return ifs_.push_back({at});
    if (ifs_.empty()) {
      statement.syntax_error = {SyntaxError::Kind::unbalanced_if, statement.kind == end
                                                                      ? "this `end` has no `if`"
                                                                      : "this `else` has no `if`"};
      statement.kind = nothing;
      return;
    }
    program_[ifs_.back().back()].alternative = at;
    statement.kind == end ? close(ifs_, at) : ifs_.back().push_back(at);
  }

  void link_loop(std::size_t at) {
    Statement& statement = program_[at];
    if (statement.kind == while_ || statement.kind == switch_) return loops_.push_back({at});
    if (loops_.empty()) {
      if (statement.kind != done) return;
      statement.syntax_error = {SyntaxError::Kind::unbalanced_done,
                                "this `done` has no `while` or `switch`"};
      statement.kind = nothing;
    } else if (statement.kind == done) {
      statement.matching = loops_.back()[0];
      close(loops_, at);
    } else if (statement.kind == break_) {
      loops_.back().push_back(at);
    } else {
      program_[loops_.back()[0]].labels.push_back(at);
    }
  }

  void close(std::vector<Block>& open, std::size_t at) {
    for (const std::size_t member : open.back()) program_[member].matching = at;
    open.pop_back();
  }

  Program& program_;
  std::vector<Block> ifs_;
  std::vector<Block> loops_;
};

}  // namespace

Program outline_program(std::string_view body, int first_line) {
  Program program;
  for (int line = first_line; !body.empty(); ++line) {
    const std::string_view text = trim(take_line(body));
    if (!text.empty() && text[0] != '*') program.push_back(outline_statement(text, line));
  }
  Linker(program).link();
  return program;
}

Expression operand_of(const Statement& statement) {
  if (statement.syntax_error && statement.syntax_error->kind == SyntaxError::Kind::too_long)
    return {};
  const std::string_view text = statement.source;
  const auto* keyword = keyword_of(text);
  if (keyword == keywords.end()) return {parse_template(text)};
  const std::string_view rest = trim(text.substr(keyword->first.size()));
  return keyword->second == case_ ? Expression{{{std::string(rest)}}} : parse_expression(rest);
}

Program parse_program(std::string_view body, int first_line) {
  Program program = outline_program(body, first_line);
  program.shrink_to_fit();
  for (Statement& statement : program) statement.operand = operand_of(statement);
  return program;
}

}  // namespace mudlark::dg
