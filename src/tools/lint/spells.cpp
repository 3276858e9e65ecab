#include "tools/lint/spells.hpp"

#include <fmt/core.h>

#include "realm/lua/program.hpp"
#include "tools/lint/codes.hpp"

namespace mudlark::tools::lint {
namespace {

bool has_effect(const circle::Spell& spell) {
  const bool has_text =
      !spell.announcement.empty() || !spell.to_target.empty() || !spell.to_room.empty();
  return has_text || spell.on_item || !spell.casts.empty() || spell.procedure || spell.damage ||
         spell.heals || spell.gives_mana || spell.gives_moves || !spell.cures.empty() ||
         spell.affect || spell.summons != circle::no_vnum || spell.creates != circle::no_vnum;
}

}  // namespace

void check_spells(const realm::LoadedWorld& world, Diagnostics& diagnostics) {
  const circle::Ruleset& rules = *world.lib->ruleset;
  // Such a listener may see to any spell.
  if (world.lua && world.lua->listeners.contains("did_cast")) return;
  for (const circle::Spell& spell : rules.spells) {
    if (has_effect(spell) || (world.lua && world.lua->spells.contains(spell.id))) continue;
    diagnostics.report(codes::idle_spell, spell.location,
                       fmt::format("the spell `{}` does nothing", spell.id));
  }
}

}  // namespace mudlark::tools::lint
