#include "tools/lint/reset_lines.hpp"

namespace mudlark::tools::lint {

using namespace circle;

std::optional<int> ResetLine::max() const {
  return std::visit(
      [](const auto& action) -> std::optional<int> {
        if constexpr (requires { action.max; }) return action.max;
        return std::nullopt;
      },
      command.action);
}

std::vector<ResetLine> reset_lines_of(const ZoneRecord& zone) {
  std::vector<ResetLine> steps;
  steps.reserve(zone.commands.size());
  std::optional<std::size_t> after;
  std::optional<std::size_t> chance;
  Vnum mob = no_vnum;
  bool in_block = false;
  for (const ResetCommand& command : zone.commands) {
    if (std::holds_alternative<reset::Block>(command.action)) {
      in_block = !in_block;
      chance.reset();
      continue;
    }
    const std::size_t position = steps.size();
    steps.push_back({command,
                     {zone.location.file, command.line},
                     command.dependent ? after : std::nullopt,
                     command.dependent ? chance : std::nullopt,
                     mob,
                     in_block});
    const ResetLine& step = steps.back();
    if (!in_block) after = position;
    chance = in_block && step.as<reset::Chance>() ? std::optional(position) : std::nullopt;
    if (const auto made = step.product(); made && made->kind == VnumRef::Kind::mob) {
      mob = made->vnum;
    }
  }
  return steps;
}

}  // namespace mudlark::tools::lint
