#include <algorithm>

#include "arena/commands/call.hpp"
#include "base/ranking.hpp"

// Who is here, and how they have done.
namespace mudlark::arena {
namespace {

using namespace states;

constexpr std::size_t most_listed = 20;

void who(Call& call) {
  Table table{{{"Name"}, {"Rank"}, {"Wins", true}, {"Losses", true}, {"Kills", true}, {"Account"}}};
  for (const auto& [account, visitor] : call.arena.visitors) {
    if (const Person* person = visitor->person.get()) {
      table.rows.push_back({person->name, std::string(person->title(call.arena.is_classic())),
                            std::to_string(person->wins), std::to_string(person->losses),
                            std::to_string(person->kills), account});
    }
  }
  Text text = table.rows.empty() ? Text() : lay_out(table);
  text.line(fmt::format("{} in the crowd.", call.arena.visitors.size() - table.rows.size()));
  call.visitor.session.page(text.add(call.arena.host.who_else(&call.arena)));
}

void add_full_sheet(const Arena& arena, const Person& person, Text& text) {
  const Kit& kit = person.kit;
  const int life = full_life(person.build);
  const int burden = encumbrance(person.build, kit);
  const Fighter* fighting = person.player ? person.player->fighter() : nullptr;
  text.line(fmt::format("Life {}/{}   Wind {}   Style {}   Nerve {}%",
                        life - (fighting ? fighting->wounds : person.wounds_at(arena.now())), life,
                        fighting ? fighting->wind : Fighter{person.build}.most_wind(),
                        stance_names.at(ordinal(fighting ? fighting->stance : person.stance)),
                        person.nerve));
  text.line(fmt::format("Kit: {}, {}, {}{}{}", kit.weapon->name, kit.off_hand->name,
                        kit.armour->name,
                        kit.temper > 0 ? fmt::format("; temper {}", kit.temper) : "",
                        burden > 0 ? fmt::format("; too heavy by {}", burden) : ""));
  text.line(fmt::format("Purse {}   Renown {}   Champions beaten {}/{}", with_commas(person.purse),
                        person.renown, person.rung, champions().size()));
  if (const Person* sponsor = arena.rolls.numbered(person.sponsor))
    text.line("Sponsored by " + sponsor->name);
}

void score(Call& call) {
  const bool classic = call.arena.is_classic();
  const Person* shown =
      classic || call.rest.empty() ? &call.self() : call.arena.rolls.find(call.rest);
  if (!shown) return call.reply("There is nobody of that name on the rolls.");
  const Person& person = *shown;
  Text text;
  text.line(style::heading, fmt::format("{} the {}", person.name, person.title(classic)));
  if (person.is_noble) {
    text.line(fmt::format("Purse {}", with_commas(person.purse)));
    for (const Person* other : call.arena.rolls.all()) {
      if (other->sponsor == person.number)
        text.line(fmt::format("Sponsors {} the {}", other->name, other->title(false)));
    }
    return call.visitor.session.send(text);
  }
  const Build& build = person.build;
  text.line(
      fmt::format("Wins {}   Losses {}   Kills {}", person.wins, person.losses, person.kills));
  text.line(fmt::format("STR {}   DEX {}   STA {}   SIZ {}   WIT {}", build.strength(),
                        build.dexterity(), build.stamina(), build.size(), build.wits()));
  text.line(fmt::format("HEALTH {}   ATTACK {}   DEFENCE {}   DAMAGE {}   SPEED {}", build.health(),
                        build.attack(), build.defence(), build.damage(), build.speed()));
  const Bout* bout = person.bout.get();
  if (classic)
    text.line(fmt::format("Wounds {}", bout
                                           ? bout->melee->fighters[bout->position_of(person)].wounds
                                           : person.wounds));
  if (!classic) add_full_sheet(call.arena, person, text);
  if (person.is_citizen())
    text.line(
        fmt::format("{} left to spend.", counted(points_in_a_build - build.points(), "point")));
  call.visitor.session.send(text);
}

void leaders(Call& call) {
  std::vector<Person*> best = call.arena.rolls.all();
  std::erase_if(best, [](const Person* one) { return one->renown == 0; });
  if (best.empty()) return call.reply("The board is blank. It would not take much.");
  rank_by(best, &Person::renown, most_listed);
  Table table{{{"Renown", true},
               {"Name"},
               {"Rank"},
               {"Champions", true},
               {"Wins", true},
               {"Losses", true}}};
  for (const Person* one : best) {
    table.rows.push_back({std::to_string(one->renown), one->name, std::string(one->title(false)),
                          std::to_string(one->rung), std::to_string(one->wins),
                          std::to_string(one->losses)});
  }
  call.visitor.session.page(table);
}

void fallen(Call& call) {
  Table table{{{"Renown", true}, {"Name"}, {"Wins", true}, {"Killed by"}}};
  for (const Epitaph& one : call.arena.rolls.fallen())
    table.rows.push_back(
        {std::to_string(one.renown), one.name, std::to_string(one.wins), one.killer});
  if (table.rows.empty())
    return call.reply("The hall of the fallen is empty. The mason looks you up and down.");
  call.visitor.session.page(table);
}

// clang-format off
constexpr auto records_table = std::to_array<Verb>({
  {"who", always, always, who, "", "Lists who is here, and in the other games."},
  {"score", embodied, embodied, score, "[NAME]", "Shows your sheet; or, under the full rules, anyone's."},
  {"leaders", never, always, leaders, "", "Lists the most renowned of the living."},
  {"fallen", never, always, fallen, "", "Lists the most renowned of the dead."},
});
// clang-format on

}  // namespace

std::span<const Verb> record_verbs() { return records_table; }

}  // namespace mudlark::arena
