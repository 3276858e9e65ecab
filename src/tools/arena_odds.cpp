#include "tools/arena_odds.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "session/table.hpp"

namespace mudlark::tools {
namespace {

using namespace arena;

Build build_from(std::string_view text) {
  if (const auto build = Build::parse(trim(text))) return *build;
  throw Failure(
      fmt::format("{} is not a build: that is STR-DEX-STA-SIZ-WIT, five numbers from 1 to 9 that "
                  "add up to 30, such as 6-6-6-6-6",
                  text));
}

}  // namespace

Report arena_odds(const OddsOptions& options) {
  const Build first = build_from(options.first);
  const Build second = build_from(options.second);
  const double chance = chance_of_winning(first, second, options.kick_margin);
  if (options.format == OutputFormat::json)
    return {fmt::format("{{\"first_wins\":{:.12f}}}\n", chance)};

  Table table{{{"Build"},
               {"Health", true},
               {"Attack", true},
               {"Defence", true},
               {"Damage", true},
               {"Speed", true},
               {"Wins", true}}};
  for (const auto& [build, wins] : {std::pair{first, chance}, {second, 1 - chance}}) {
    table.rows.push_back({build.text()});
    for (const int value :
         {build.health(), build.attack(), build.defence(), build.damage(), build.speed()})
      table.rows.back().push_back(std::to_string(value));
    table.rows.back().push_back(fmt::format("{:.4f}%", 100 * wins));
  }
  return {lay_out(table).str()};
}

}  // namespace mudlark::tools
