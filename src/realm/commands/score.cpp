#include "realm/actions/figures.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/narrow.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/level_span.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/appraisal.hpp"
#include "session/table.hpp"

// What a player can ask about their own character.
namespace mudlark::realm {
namespace {

std::string state_of(const Character& character) {
  const Player& player = *character.player;
  std::string state(name_of(character.position));
  if (player.fullness == 0) state += ", hungry";
  if (player.thirst == 0) state += ", thirsty";
  if (player.drunkenness > 10) state += ", drunk";
  if (character.has(PlayerFlag::killer)) state += ", wanted for murder";
  if (character.has(PlayerFlag::thief)) state += ", wanted for theft";
  return state;
}

void do_score(Call& call) {
  const Character& actor = call.actor;
  const Player& player = call.player();
  Text text;
  text.line(style::heading, titled(actor));
  text.line(fmt::format("Level {} {}, aged {}", actor.level, actor.race_and_class(),
                        age_in_years(actor)));
  Text figures = appraise(actor);
  figures.add("Experience " + with_commas(actor.experience));
  if (actor.level < top_level(call.world)) {
    figures.add(fmt::format(
        " ({} more for level {})",
        with_commas(actor.character_class().experience_for(actor.level + 1) - actor.experience),
        actor.level + 1));
  }
  figures.line(fmt::format("   Practices {}", player.practices));
  figures.line(fmt::format("Gold {}   Bank {}   Load {}/{} in {}/{} items", with_commas(actor.gold),
                           with_commas(player.bank), actor.carried_weight(),
                           figure(actor, Figure::carry_weight), actor.inventory.size(),
                           figure(actor, Figure::carry_items)));
  text.add(figures_for(actor, figures.str()));
  if (player.quest_points > 0) text.line("Quest points " + with_commas(player.quest_points));
  text.line(fmt::format("You are {}, and have played for {}.", state_of(actor),
                        describe(player.played + (call.world.now() - player.last_seen))));
  list_affects(text, actor);
  actor.send(text);
}

void do_affects(Call& call) {
  if (call.actor.affects.empty()) return call.reply("You are under no spell.");
  Text text;
  list_affects(text.line("You are under:"), call.actor);
  call.actor.send(text);
}

void do_gold(Call& call) { call.reply("You have {}.", counted(call.actor.gold, "coin")); }

void do_whoami(Call& call) { call.reply("You are {}.", call.actor.name()); }

void do_levels(Call& call) {
  auto span = parse_level_span(call.rest());
  if (!span) return call.usage();
  if (const auto distance = parse_int(call.rest());
      distance >= 0 && distance < LevelSpan::unbounded)
    span = {call.actor.level - *distance, call.actor.level + *distance};
  const CharacterClass& own = call.actor.character_class();
  Table table{{{"Level", true}, {"Experience", true}, {"Title"}}};
  for (int level = 1; level <= top_level(call.world); ++level) {
    if (!span->has(level)) continue;
    table.rows.push_back(
        {std::to_string(level), with_commas(own.experience_for(level)),
         std::string(call.world.ruleset().title(own, level, call.world.levels().rank_at(level)))});
  }
  call.actor.page(lay_out(table));
}

}  // namespace

void add_score_commands(Commands& commands) {
  commands.add({
      {.names = "score",
       .who = Who::players,
       .run = do_score,
       .help = "Shows how you are doing, in numbers. For armour, lower is better: see 'help ac'."},
      {.names = "affects",
       .run = do_affects,
       .help = "Lists the spells on you, and how long they will last."},
      {.names = "gold",
       .position = Position::resting,
       .run = do_gold,
       .help = "Counts your coins."},
      {.names = "whoami", .run = do_whoami, .help = "Says which character you are."},
      {.names = "levels",
       .who = Who::players,
       .run = do_levels,
       .usage = " | 5-10 | DISTANCE",
       .help = "Lists the experience that each level needs, or those within a distance of yours."},
  });
}

}  // namespace mudlark::realm
