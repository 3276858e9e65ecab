// A fork's C source, and the ruleset that is drafted from it.

#include "parse/readers.hpp"
#include "seeds.hpp"
#include "tools/ruleset/draft/drafter.hpp"

namespace mudlark::fuzz {
namespace {

bool parse_c(std::string_view input) {
  c::Source source;
  source.add("structs.h", as_text(input));
  for (const c::Define& define : source.defines()) source.value(define.body);
  source.calls([](std::string_view) { return true; });
  if (const auto function = source.function("level_exp")) source.result(*function, {});
  return !source.defines().empty();
}

bool draft_ruleset(std::string_view input) {
  c::Source source;
  source.add("structs.h", as_text(input));
  require(!tools::draft::draft_from(source).text.empty(), "there is always a draft");
  return !source.defines().empty();
}

Seeds c_seeds() {
  Seeds seeds = source_seeds();
  seeds.emplace_back(
      "#define A (1 << 3) /* a */\n#if defined(A) && !B\n#define C A * 2 - '\\n'\n#elif 0\n#endif\n"
      "enum { D = C ? 0x1F : -1, E };\n"
      "int level_exp(int a) { switch (C) { case 1: return 2; } if (E > 1) return D / A; }\n");
  return seeds;
}

}  // namespace

std::vector<Reader> source_readers() {
  return {{"c", parse_c, c_seeds}, {"draft", draft_ruleset, c_seeds}};
}

}  // namespace mudlark::fuzz
