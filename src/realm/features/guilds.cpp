#include "realm/features/guilds.hpp"

#include <algorithm>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/skills.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

struct Guild : Behaviour {
  explicit Guild(BehaviourParameters& parameters) : classes(parameters.classes()) {}

  std::set<std::string, std::less<>> classes;  ///< Empty if it teaches all.
};

void list_skills(Call& call) {
  const Character& learner = call.actor;
  Table table{{{"Skill or spell"}, {"Known", true}, {"Mana", true}}};
  const Skill* next = nullptr;
  int next_level = call.world.levels().of(Rank::immortal);
  for (const Skill* skill : call.world.ruleset().all_skills()) {
    if (!may_use_skill(learner, skill->id)) {
      if (const auto level = level_to_learn(learner, skill->id); level && *level < next_level) {
        next = skill;
        next_level = *level;
      }
      continue;
    }
    const Spell* spell = as_spell(call.world.ruleset(), skill);
    table.rows.push_back({std::string(skill->name),
                          fmt::format("{}%", std::min(skill_percent(learner, skill->id), 100)),
                          spell ? std::to_string(mana_cost(learner, *spell)) : ""});
  }
  std::ranges::sort(table.rows);
  for (const auto& row : table.rows)
    table.offers.push_back({"practice " + row[0], "help " + row[0]});

  Text text = lay_out(table);
  text.line(fmt::format("You have {} to spend at your guild.",
                        counted(call.player().practices, "practice")));
  if (next) text.line(fmt::format("Next comes {}, at level {}.", next->name, next_level));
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
  const int best = std::clamp(figure(learner, Figure::best_skill), 0, 100);
  if (!guild.service->classes.empty() &&
      !guild.service->classes.contains(learner.character_class().id))
    return refuse("I teach only my own trade.");
  const auto level = skill ? level_to_learn(learner, skill->id) : std::nullopt;
  if (!level) return refuse("That is no part of your trade.");
  if (learner.level < *level) return refuse(fmt::format("Come back for that at level {}.", *level));
  if (skill_percent(learner, skill->id) >= best)
    return refuse("You know all that I do about that.");
  if (call.player().practices <= 0)
    return refuse("You have no practices left. Come back when you have gained a level.");

  const auto player = edit_player(learner);
  --player->practices;
  int& percent = player->skills[skill->id];
  percent = std::min(percent + std::clamp(figure(learner, Figure::learning), 0, 100), best);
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
