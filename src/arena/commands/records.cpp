#include <algorithm>

#include "arena/commands/call.hpp"
#include "base/ranking.hpp"

// Who is here, and how they have done.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::size_t max_listed = 20;

void who(Call& call) {
  Table table{{{"Name"},
               {"Rank"},
               {.heading = "Wins", .right_aligned = true},
               {.heading = "Losses", .right_aligned = true},
               {.heading = "Kills", .right_aligned = true},
               {"Account"}}};
  for (const auto& [account, visitor] : call.world.visitors) {
    if (const Character* character = visitor->character.get()) {
      table.rows.push_back({character->name, std::string(character->title(call.world.is_classic())),
                            std::to_string(character->wins), std::to_string(character->losses),
                            std::to_string(character->kills), account});
    }
  }
  Text text = table.rows.empty() ? Text() : lay_out(table);
  text.line(fmt::format("{} in the crowd.", call.world.visitors.size() - table.rows.size()));
  call.visitor.session.page(text.add(call.interpreter.host.who_else(&call.interpreter.game)));
}

void add_full_sheet(const World& world, const Character& character, Text& text) {
  const Equipment& equipment = character.equipment;
  const int life = full_life(character.build);
  const int burden = encumbrance(character.build, equipment);
  const Fighter* fighting = character.visitor ? character.visitor->fighter() : nullptr;
  text.line(fmt::format("Life {}/{}   Wind {}   Style {}   Nerve {}%",
                        life - (fighting ? fighting->wounds : character.wounds_at(world.now())),
                        life, fighting ? fighting->wind : Fighter{character.build}.max_wind(),
                        stance_names.at(ordinal(fighting ? fighting->stance : character.stance)),
                        character.nerve));
  text.line(fmt::format("Kit: {}{}", describe_kit(equipment),
                        burden > 0 ? fmt::format("; too heavy by {}", burden) : ""));
  text.line(fmt::format("Purse {}   Renown {}   Champions beaten {}/{}",
                        with_commas(character.purse), character.renown, character.champions_beaten,
                        champions().size()));
  if (const Character* sponsor = world.characters.with_number(character.sponsor))
    text.line(fmt::format("Sponsored by {}, who is owed {}", sponsor->name,
                          counted(character.debt, "coin")));
}

void score(Call& call) {
  const bool classic = call.world.is_classic();
  const Character* shown =
      classic || call.rest.empty() ? &call.self() : call.world.characters.find(call.rest);
  if (!shown) return call.reply("There is nobody of that name on the rolls.");
  const Character& character = *shown;
  Text text;
  text.line(style::heading, fmt::format("{} the {}", character.name, character.title(classic)));
  if (character.is_noble) {
    text.line(fmt::format("Purse {}   Fighters {}   Seasons won {}", with_commas(character.purse),
                          character.stable.fighters.size(), character.stable.titles));
    for (const Character* other : call.world.characters.all()) {
      if (other->sponsor == character.number)
        text.line(fmt::format("Sponsors {} the {}", other->name, other->title(false)));
    }
    return call.visitor.session.send(text);
  }
  const Build& build = character.build;
  text.line(fmt::format("Wins {}   Losses {}   Kills {}", character.wins, character.losses,
                        character.kills));
  text.line(fmt::format("STR {}   DEX {}   STA {}   SIZ {}   WIT {}", build.strength(),
                        build.dexterity(), build.stamina(), build.size(), build.wits()));
  text.line(fmt::format("HEALTH {}   ATTACK {}   DEFENCE {}   DAMAGE {}   SPEED {}", build.health(),
                        build.attack(), build.defence(), build.damage(), build.speed()));
  const Bout* bout = character.bout.get();
  if (classic)
    text.line(
        fmt::format("Wounds {}", bout ? bout->melee->fighters[bout->position_of(character)].wounds
                                      : character.wounds));
  if (!classic) add_full_sheet(call.world, character, text);
  if (character.is_citizen())
    text.line(
        fmt::format("{} left to spend.", counted(points_in_a_build - build.points(), "point")));
  call.visitor.session.send(text);
}

void leaders(Call& call) {
  std::vector<const Character*> best = call.world.characters.all();
  std::erase_if(best, [](const Character* one) { return one->renown == 0; });
  if (best.empty()) return call.reply("The board is blank. It would not take much.");
  rank_by(best, &Character::renown, max_listed);
  Table table{{{.heading = "Renown", .right_aligned = true},
               {"Name"},
               {"Rank"},
               {.heading = "Champions", .right_aligned = true},
               {.heading = "Wins", .right_aligned = true},
               {.heading = "Losses", .right_aligned = true}}};
  for (const Character* one : best) {
    table.rows.push_back({std::to_string(one->renown), one->name, std::string(one->title(false)),
                          std::to_string(one->champions_beaten), std::to_string(one->wins),
                          std::to_string(one->losses)});
  }
  call.visitor.session.page(table);
}

void fallen(Call& call) {
  Table table{{{.heading = "Renown", .right_aligned = true},
               {"Name"},
               {.heading = "Wins", .right_aligned = true},
               {"Killed by"}}};
  for (const FallenGladiator& one : call.world.characters.fallen())
    table.rows.push_back(
        {std::to_string(one.renown), one.name, std::to_string(one.wins), one.killer});
  if (table.rows.empty())
    return call.reply("The hall of the fallen is empty. The mason looks you up and down.");
  call.visitor.session.page(table);
}

constexpr auto records_table = std::to_array<Command>({
    {.names = "who",
     .classic = anyone,
     .full = anyone,
     .run = who,
     .help = "Lists who is here, and in the other games."},
    {.names = "score",
     .classic = with_character,
     .full = with_character,
     .run = score,
     .usage = "[NAME]",
     .help = "Shows your sheet; or, under the full rules, anyone's."},
    {.names = "leaders",
     .full = anyone,
     .run = leaders,
     .help = "Lists the most renowned of the living."},
    {.names = "fallen",
     .full = anyone,
     .run = fallen,
     .help = "Lists the most renowned of the dead."},
});

}  // namespace

std::span<const Command> record_commands() { return records_table; }

}  // namespace mudlark::arena
