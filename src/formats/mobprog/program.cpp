#include "formats/mobprog/program.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/dg/constants.hpp"

namespace mudlark::mobprog {
namespace {

/// Why a condition cannot be used.
struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The letters that may follow the $ in a check's brackets.
std::string_view subjects_of(Check check) {
  if (check == Check::number || check == Check::name) return "introp";
  return check >= Check::objtype ? "op" : "intr";
}

std::span<const std::string_view> value_names_of(Check check) {
  switch (check) {
    case Check::sex:
      return circle::sex_names;
    case Check::position:
      return circle::position_names;

    case Check::objtype:
      return circle::item_type_names;
    default:
      return {};
  }
}

/// As tbaMUD numbers them, which is one above CircleMUD.
std::int64_t affect_bits(std::string_view value) {
  if (const auto circles = parse_int(value)) return std::int64_t{*circles} * 2;
  std::int64_t bits = 0;
  for (const std::string_view word : split_words(value)) {
    const auto bit = find_abbreviation(word, dg::affect_flag_names);
    if (!bit) throw Flaw(fmt::format("there is no affect called `{}`", word));
    bits |= std::int64_t{1} << *bit;
  }
  return bits;
}

void read_comparison(Condition& condition, std::string_view rest) {
  const auto* sign =
      std::ranges::find_if(operator_signs, [&](auto one) { return rest.starts_with(one); });
  if (sign == operator_signs.end()) throw Flaw("it needs a comparison, such as `== 1`");
  condition.compare = static_cast<Operator>(sign - operator_signs.begin());
  condition.text = trim(rest.substr(sign->size()));

  using enum Operator;
  const bool is_of_text = condition.check == Check::name || condition.check == Check::leavedir;
  const bool needs_text = condition.compare == contains || condition.compare == lacks;
  if (needs_text != is_of_text && condition.compare != equal && condition.compare != unequal)
    throw Flaw(fmt::format("`{}` does not suit this check", *sign));
  if (is_of_text) return;

  if (condition.check == Check::isaffected) {
    condition.number = affect_bits(condition.text);
  } else if (const auto number = parse_long(condition.text)) {
    condition.number = *number;
  } else if (condition.check == Check::character_class) {
    condition.number = Condition::class_by_name;
  } else if (const auto named =
                 find_abbreviation(condition.text, value_names_of(condition.check))) {
    condition.number = static_cast<std::int64_t>(*named);
  } else {
    throw Flaw(fmt::format("`{}` is not a value that this check can have", condition.text));
  }
}

Condition read_condition(std::string_view text) {
  const std::size_t open = text.find('(');
  const std::size_t close = text.find(')', open);
  if (close == std::string_view::npos) throw Flaw("it needs brackets, as in `ispc($n)`");
  const std::string_view name = trim(text.substr(0, open));
  const std::string_view inside = trim(text.substr(open + 1, close - open - 1));
  const auto check = position_of(name, check_names);
  if (!check) throw Flaw(fmt::format("there is no check called `{}`", name));

  Condition condition{.check = static_cast<Check>(*check)};
  if (condition.check == Check::rand) {
    if (!parse_int(inside)) throw Flaw("`rand` needs a percentage");
    condition.number = *parse_int(inside);
  } else if (condition.check != Check::time) {
    const std::string_view allowed = subjects_of(condition.check);
    if (inside.size() != 2 || inside[0] != '$' || allowed.find(inside[1]) == std::string_view::npos)
      throw Flaw(fmt::format("`{}` cannot be asked of `{}`", name, inside));
    condition.subject = inside[1];
  }
  if (condition.check > Check::hunting) read_comparison(condition, trim(text.substr(close + 1)));
  return condition;
}

class Parser {
 public:
  Parser(std::vector<Statement>& statements, SourceLocation start, Diagnostics& diagnostics)
      : statements_(statements), at_(start), diagnostics_(diagnostics) {}

  void parse(std::string_view body) {
    for (; !body.empty(); ++at_.line) {
      if (const std::string_view line = trim(take_line(body)); !line.empty()) parse_line(line);
    }
    while (!open_.empty()) {
      at_.line = statements_[open_.back()].line;
      complain("this has no `endif`, and is taken to last to the end of the program");
      close_branch();
    }
  }

 private:
  using enum Statement::Kind;

  void complain(std::string_view message) {
    diagnostics_.report(circle::codes::bad_program, at_, message);
  }

  Statement& add(Statement::Kind kind) {
    return statements_.emplace_back(Statement{.kind = kind, .line = at_.line});
  }

  void close_branch() {
    statements_[open_.back()].next = statements_.size();
    open_.pop_back();
  }

  void add_condition(std::string_view text) {
    try {
      statements_.back().any_of.push_back(read_condition(text));
    } catch (const Flaw& flaw) {
      complain(fmt::format("this condition is never true: {}", flaw.what()));
    }
  }

  void parse_line(std::string_view line) {
    std::string_view rest = line;
    const std::string word = lowered(take_word(rest));
    const bool is_in_if = !open_.empty() && statements_[open_.back()].kind == test;
    if (word == "if") {
      open_.push_back(statements_.size());
      add(test);
      add_condition(rest);
    } else if (word == "or" && is_in_if && open_.back() + 1 == statements_.size()) {
      add_condition(rest);
    } else if (word == "else" && is_in_if) {
      add(jump);
      close_branch();
      open_.push_back(statements_.size() - 1);
    } else if (word == "endif" && !open_.empty()) {
      close_branch();
    } else if (word == "or" || word == "else" || word == "endif") {
      complain(fmt::format("this `{}` belongs to no `if`, and is ignored", word));
    } else if (word == "break" || word == "wait") {
      add(word == "wait" ? wait : stop);
    } else if (word.starts_with("mp") && !position_of(word, verb_names)) {
      complain(fmt::format("there is no command `{}`, so this line is ignored", word));
    } else {
      add(command).text = line;
    }
  }

  std::vector<Statement>& statements_;
  SourceLocation at_;
  Diagnostics& diagnostics_;
  std::vector<std::size_t> open_;  ///< The tests and jumps whose ends have yet to come.
};

}  // namespace

Program parse_program(Trigger trigger, std::string_view argument, std::string_view body,
                      SourceLocation start, Diagnostics& diagnostics) {
  Program program{.trigger = trigger,
                  .argument = std::string(argument),
                  .file = std::string(start.file),
                  .body = std::string(body)};
  const auto number = parse_int(take_word(argument));
  program.number = number.value_or(0);
  if (!number && trigger > Trigger::speech && trigger != Trigger::give) {
    diagnostics.report(
        circle::codes::bad_program, {start.file, start.line - 1},
        fmt::format("`{}` needs a number, and is given 0", trigger_names.at(ordinal(trigger))));
  }
  Parser(program.statements, start, diagnostics).parse(body);
  return program;
}

}  // namespace mudlark::mobprog
