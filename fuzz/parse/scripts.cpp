// The small languages: DG Scripts, MOBprograms, formulas, layouts, shops' tests and Lua's patterns.

#include <cmath>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/lib.hpp"
#include "formats/dg/program.hpp"
#include "formats/mobprog/program.hpp"
#include "parse/readers.hpp"
#include "realm/lua/patterns.hpp"
#include "realm/lua/vm.hpp"
#include "seeds.hpp"
#include "support/worlds.hpp"

namespace mudlark::fuzz {
namespace {

bool parse_trigger(std::string_view input) {
  const dg::Program program = dg::parse_program(as_text(input), 1);
  for (const dg::Statement& statement : program) {
    require(statement.alternative <= program.size() && statement.matching <= program.size(),
            "a jump is within its script");
  }
  return std::ranges::none_of(program,
                              [](const auto& one) { return one.syntax_error.has_value(); });
}

Seeds trigger_bodies() {
  Seeds bodies;
  for (const std::string& record : trigger_records()) {
    std::string_view body = record;
    for (int line = 0; line < 4; ++line) take_line(body);
    bodies.push_back(text_prefix(body.substr(0, body.find("\n~")), 1000, "\n"));
  }
  return bodies;
}

/// The first line is the program's argument.
bool parse_mob_program(std::string_view input) {
  const std::string text = as_text(input);
  std::string_view body = text;
  const std::string_view argument = take_line(body);
  const auto trigger = static_cast<mobprog::Trigger>(text.size() % mobprog::trigger_names.size());
  Diagnostics diagnostics;
  const auto statements =
      mobprog::parse_program(trigger, argument, body, {"1.mob", 1}, diagnostics).statements;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    using enum mobprog::Statement::Kind;
    const mobprog::Statement& one = statements[at];
    require(
        (one.kind != test && one.kind != jump) || (one.next > at && one.next <= statements.size()),
        "a jump is forward, and within its program");
  }
  return has_no_errors(diagnostics);
}

Reader program_file_reader() {
  const Bundle world{"", {{"lib/world/mob/1.mob", test::mob(100) + ">in_file_prog a~\n|\n$\n"}}};
  const auto load = [](const test::TempFolder& folder) {
    Diagnostics diagnostics;
    const auto lib = circle::load_lib(folder / "lib/world/mob/1.mob",
                                      {.dialect = circle::Dialect::circle}, diagnostics);
    const circle::MobRecord* mob = lib->mobs.find(100);
    return mob && !mob->programs.empty();
  };
  return {"program-file", as_file("lib/prg/a", world, load), program_seeds};
}

bool parse_formula(std::string_view input) {
  const auto table = std::make_shared<const std::vector<double>>(std::vector{1.0, -5.0, 1e9});
  const formula::Names names{
      [](std::string_view name) { return static_cast<int>(name.size() % 4); },
      [&](std::string_view) { return formula::Table(table); }};
  try {
    const double result = formula::evaluate_with({input, names}, std::array{0.0, 7.0, -3.0, 1e9});
    require(std::isfinite(result), "a formula's result is finite");
  } catch (const formula::SyntaxError& error) {
    require(error.offset <= input.size(), "a mistake is within the formula");
    return false;
  }
  return true;
}

Seeds formula_seeds() {
  Seeds seeds;
  for (const auto& one : circle::stock_ruleset()->formulas) seeds.push_back(one->text());
  return seeds;
}

bool parse_layout(std::string_view input) {
  try {
    circle::parse_layout_line(input, input.size() % 2 == 0);
  } catch (const Failure&) {
    return false;
  }
  return true;
}

bool parse_shop_test(std::string_view input) {
  const circle::ShopExpression expression(input);
  expression.matches("rusty sword", {});
  return expression.well_formed();
}

/// The first line is the pattern, and the rest is searched.
bool match_lua_pattern(std::string_view input) {
  const std::string_view pattern = take_line(input);
  int budget = 1000;
  try {
    const auto match = realm::lua::find_pattern(input, pattern, 0, [&] {
      if (--budget == 0) throw realm::lua::Mistake("it takes too long");
    });
    require(!match || (match->start <= match->end && match->end <= input.size()),
            "a match is within its text");
    return match.has_value();
  } catch (const realm::lua::Mistake&) {
    return false;
  }
}

}  // namespace

std::vector<Reader> script_readers() {
  return {
      {"trigger", parse_trigger, trigger_bodies},
      {"program", parse_mob_program,
       given({"50\nif level($n) >= 3\nor class($n) == thief\nmpforce $n north\nelse\n"
              "if name($o) / sack\nbreak\nendif\nwait\nmpat 101 mpmload 100\nendif\n",
              "12\nif isaffected($i) & 128\nor rand(5)\nsay $n\nendif\n"})},
      program_file_reader(),
      {"formula", parse_formula, formula_seeds},
      {"layout", parse_layout,
       given({"flags*4 X<level> timer? | L _ rest...", "name~", "[kind = E, S] a b"})},
      {"shop-test", parse_shop_test, given({"sword & (magic | ^rusty)", "[a + b] * {'c}"})},
      {"lua-pattern", match_lua_pattern,
       given({"^(%a+)%s*=%s*()(%b[])x?%1$\nkey = [a[b]]key", "%f[%w][^%d-a]-(.)%1l+\nan oppl"})}};
}

}  // namespace mudlark::fuzz
