#include "tools/lint/lint_context.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/mobprog/program.hpp"

namespace mudlark::tools::lint {
namespace {

void note_program_loads(const MobRecord& mob, Set<PrototypeId>& loaded) {
  for (const auto& program : mob.programs) {
    for (const mobprog::Statement& statement : program->statements) {
      std::string_view words = statement.text;
      const auto verb = position_of(take_word(words), Names<2>{"mpmload", "mpoload"});
      if (const auto vnum = parse_int(take_word(words)); verb && vnum)
        loaded.emplace(verb == 0 ? Kind::mob : Kind::object, *vnum);
    }
  }
}

}  // namespace

LintContext::LintContext(const Lib& loaded, const realm::Behaviours& bound, Coverage read,
                         Diagnostics& diagnostics)
    : lib(loaded), behaviours(bound), coverage(read), diagnostics_(diagnostics) {
  for (const Diagnostic& found : diagnostics.sorted()) {
    if (found.code.severity == Severity::error) unread_lines_.emplace(found.file, found.line);
  }
  for (const ZoneRecord& zone : lib.zones) steps.push_back(reset_lines_of(zone));
  for (const ExitId& side : redirected_exits(lib)) changing_exits.insert(side);
  read_scripts();

  for (const Vnum vnum : lib.settings.newcomer_kit) loaded_elsewhere.emplace(Kind::object, vnum);
  const auto note_kit = [&](const ClassOrRace& class_or_race) {
    for (const Vnum vnum : class_or_race.kit) loaded_elsewhere.emplace(Kind::object, vnum);
  };
  std::ranges::for_each(lib.ruleset->classes, note_kit);
  std::ranges::for_each(lib.ruleset->races, note_kit);
  for (const Spell& spell : lib.ruleset->spells) {
    loaded_elsewhere.emplace(Kind::object, spell.creates);
    loaded_elsewhere.emplace(Kind::mob, spell.summons);
  }
  for (const MobRecord& mob : lib.mobs) note_program_loads(mob, loaded_elsewhere);
  for (const QuestRecord& quest : lib.quests) loaded_elsewhere.emplace(Kind::object, quest.reward);
  for (const auto& [vnum, script] : scripts) {
    for (const Vnum mob : script.mobs) loaded_elsewhere.emplace(Kind::mob, mob);
    for (const Vnum object : script.objects) loaded_elsewhere.emplace(Kind::object, object);
    changing_exits.insert(script.doors.begin(), script.doors.end());
  }
  loadable = loaded_elsewhere;
  for (const std::vector<ResetLine>& zone : steps) {
    for (const ResetLine& step : zone) {
      if (const auto product = step.product(); product && step.max() > 0) {
        loadable.emplace(product->kind, product->vnum);
      }
    }
  }
}

void LintContext::read_scripts() {
  std::vector<Vnum> attached;
  const auto attach = [&](const std::vector<Vnum>& triggers) {
    attached.insert(attached.end(), triggers.begin(), triggers.end());
  };
  for (const RoomRecord& room : lib.rooms) attach(room.triggers);
  for (const MobRecord& mob : lib.mobs) attach(mob.triggers);
  for (const ObjectRecord& object : lib.objects) attach(object.triggers);
  for (const std::vector<ResetLine>& zone : steps) {
    for (const ResetLine& step : zone) {
      if (const auto* command = step.as<reset::AttachTrigger>()) attach({command->trigger});
    }
  }
  while (!attached.empty()) {
    const TriggerRecord* trigger = lib.triggers.find(attached.back());
    attached.pop_back();
    if (!trigger || scripts.contains(trigger->vnum)) continue;
    attach((scripts[trigger->vnum] = read_script_effects(*trigger)).triggers);
  }
}

void LintContext::report(const Code& code, SourceLocation location, std::string_view message,
                         const std::optional<FieldHint>& hint) const {
  if (unread_lines_.contains({std::string(location.file), location.line})) return;
  diagnostics_.report(code, location, message, hint);
}

std::string LintContext::named(Kind kind, Vnum vnum) const {
  const auto name_in = [&](const auto& catalogue) {
    constexpr std::size_t longest = 80;
    const auto* record = catalogue.find(vnum);
    return record ? cut_to(record->name, longest) : "";
  };
  const std::array names{name_in(lib.mobs), name_in(lib.objects), name_in(lib.rooms),
                         name_in(lib.triggers)};
  const std::string_view name = names.at(ordinal(kind));
  const std::string number = fmt::format("{} {}", vnum_kind_names.at(ordinal(kind)), vnum);
  return name.empty() ? number : fmt::format("{} ({})", number, name);
}

void check_all(const LintContext& context, const std::vector<Social>& socials,
               std::string_view text_folder) {
  check_triggers(context, socials);
  for (const auto check :
       {check_silences, check_doors, check_commands, check_limits, check_slots, check_rates}) {
    check(context);
  }
  if (context.coverage == Coverage::file) return;
  for (const auto check : {check_routes, check_keys, check_stock, check_costs, check_specials})
    check(context);
  check_colours(context, text_folder);
}

std::string and_others(int all, std::string_view noun) {
  if (all <= 1) return {};
  return fmt::format("; the same goes for {}", counted(all - 1, fmt::format("more {}", noun)));
}

}  // namespace mudlark::tools::lint
