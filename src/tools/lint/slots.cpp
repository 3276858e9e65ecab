#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/wearing.hpp"
#include "tools/lint/lint_context.hpp"

// E commands that put a thing where it does not go, or where something is already.
namespace mudlark::tools::lint {
namespace {

using reset::Equip;

bool suits(const Ruleset& rules, const ObjectRecord& object, Slot slot) {
  if (slot == Slot::light) return object.type == ItemType::light;
  if (slot == Slot::hold && holdable_types.has(object.type)) return true;
  return object.wear.has(rules.slots[slot].wear);
}

std::optional<Slot> slot_for(const Ruleset& rules, const ObjectRecord& object) {
  for (const auto& slot : rules.slots.all()) {
    if (suits(rules, object, slot.value)) return slot.value;
  }
  return std::nullopt;
}

const Code& code_for(const ZoneRecord& zone, Slot slot) {
  if (zone.dialect == Dialect::darkover) return codes::darkover_slot;
  return slot == Slot::hold ? codes::held_not_worn : codes::wrong_slot;
}

/// Once for each object and slot, however many mobs are dressed alike.
void check_fit(const LintContext& context, const ZoneRecord& zone,
               const std::vector<ResetLine>& steps) {
  std::map<std::pair<Vnum, Slot>, std::pair<SourceLocation, int>> misfits;
  for (const ResetLine& step : steps) {
    const auto* equip = step.as<Equip>();
    const ObjectRecord* object = equip ? context.lib.objects.find(equip->object) : nullptr;
    if (!object || suits(*context.lib.ruleset, *object, equip->slot)) continue;
    ++misfits.try_emplace({equip->object, equip->slot}, step.location, 0).first->second.second;
  }
  for (const auto& [misfit, lines] : misfits) {
    const auto& [vnum, slot] = misfit;
    const std::optional<Slot> proper =
        slot_for(*context.lib.ruleset, *context.lib.objects.find(vnum));
    // Builders put a key or a tool in a mob's hand for show, and an off-hand weapon too.
    if (slot == Slot::hold && proper.value_or(Slot::wield) == Slot::wield) continue;
    context.report(
        code_for(zone, slot), lines.first,
        fmt::format(
            "{} is put in the {} slot, but {}{}", context.named(Kind::object, vnum),
            context.lib.ruleset->name_of(slot),
            proper ? fmt::format("it goes in the {} slot", context.lib.ruleset->name_of(*proper))
                   : "it cannot be worn at all",
            and_others(lines.second, "line")),
        FieldHint{"slot"});
  }
}

/// Such an item may go to the mob's inventory, and leave its slot free.
bool may_be_refused(const ObjectRecord* object) {
  using enum ItemFlag;
  return object != nullptr && object->flags.has_any({anti_good, anti_evil, anti_neutral});
}

/// In a block a second E for a slot is a fallback, since it runs though the first one failed.
void check_repeats(const LintContext& context, const std::vector<ResetLine>& steps) {
  std::array<int, term_capacity> filled{};  // By which line, whenever the chain has come this far.
  for (const ResetLine& step : steps) {
    const auto product = step.product();
    const bool new_mob = product && product->kind == Kind::mob;
    if (new_mob || !step.command.dependent) filled = {};
    const auto* equip = step.as<Equip>();
    if (!equip) continue;
    if (const int earlier = filled.at(ordinal(equip->slot)); earlier != 0) {
      context.report(codes::slot_taken, step.location,
                     fmt::format("{} never loads here: line {} has filled the mob's {} slot",
                                 context.named(Kind::object, equip->object), earlier,
                                 context.lib.ruleset->name_of(equip->slot)),
                     FieldHint{"slot"});
    } else if (!step.in_block && step.command.percent == 100 &&
               !may_be_refused(context.lib.objects.find(equip->object))) {
      filled.at(ordinal(equip->slot)) = step.location.line;
    }
  }
}

}  // namespace

void check_slots(const LintContext& context) {
  for (std::size_t i = 0; i < context.steps.size(); ++i) {
    check_fit(context, context.lib.zones[i], context.steps[i]);
    check_repeats(context, context.steps[i]);
  }
}

}  // namespace mudlark::tools::lint
