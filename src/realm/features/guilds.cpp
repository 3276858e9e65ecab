#include "realm/features/guilds.hpp"

#include <algorithm>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/levels.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/spells.hpp"
#include "realm/ruleset/classes.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

struct Guild : Behaviour {
  explicit Guild(settings::TomlTable& parameters) {
    for (const std::size_t character_class : parameters.choices("classes", class_names))
      classes.set(static_cast<Class>(character_class));
  }

  Flags<Class> classes;  ///< Empty if it teaches all.
};

void list_skills(Call& call) {
  const Character& learner = call.actor;
  Table table{{{"Skill or spell"}, {"Known", true}, {"Mana", true}}};
  const Skill* next = nullptr;
  for (const Skill* skill : all_skills()) {
    const int level = skill->level_for(learner);
    if (!skill->is_open_to(learner)) {
      if (level < (next ? next->level_for(learner) : Skill::never)) next = skill;
      continue;
    }
    const Spell* spell = spell_numbered(skill->number);
    table.rows.push_back({std::string(skill->name),
                          fmt::format("{}%", std::min(skill->percent(learner), 100)),
                          spell ? std::to_string(spell->mana_for(learner)) : ""});
  }
  std::ranges::sort(table.rows);
  Text text = lay_out(table);
  text.line(fmt::format("You have {} to spend at your guild.",
                        counted(call.player().practices, "practice")));
  if (next)
    text.line(fmt::format("Next comes {}, at level {}.", next->name, next->level_for(learner)));
  learner.page(text);
}

void do_practice(Call& call, const Behaviours& behaviours) {
  const Character& learner = call.actor;
  std::string_view words = call.rest();
  if (words.empty()) return list_skills(call);
  const auto guild = find_service<Guild>(behaviours, learner);
  if (!guild) return call.reply("There is nobody here to teach you. Find your guild.");
  const auto refuse = [&](std::string_view why) { tell_privately(*guild.mob, learner, why); };
  const Skill* skill = take_skill(words, learner);
  const int best = rules_of(learner.character_class()).best_skill;
  if (!guild.service->classes.empty() && !guild.service->classes.has(learner.character_class()))
    return refuse("I teach only my own trade.");
  const int level = skill ? skill->level_for(learner) : Skill::never;
  if (level == Skill::never) return refuse("That is no part of your trade.");
  if (learner.level < level) return refuse(fmt::format("Come back for that at level {}.", level));
  if (skill->percent(learner) >= best) return refuse("You know all that I do about that.");
  if (call.player().practices <= 0)
    return refuse("You have no practices left. Come back when you have gained a level.");

  const auto player = edit_player(learner);
  --player->practices;
  int& percent = player->skills[skill->number];
  percent = std::min(percent + gain_per_practice(learner), best);
  call.reply("You practise {}, and now know it to {}%.", skill->name, percent);
}

}  // namespace

BehaviourKind guild_kind() {
  return {.name = "guild", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Guild>};
}

void add_guilds(Interpreter& interpreter, const Behaviours& behaviours) {
  list_as_amenity<Guild>(interpreter.world.events, behaviours, "guild");
  interpreter.commands.add({
      {.names = "practice practise skills spells",
       .who = Who::players,
       .position = Position::resting,
       .run = with(do_practice, behaviours),
       .usage = " | SKILL",
       .help = "Lists what you know; or, at your guild, spends a practice on a skill or spell."},
  });
}

}  // namespace mudlark::realm
