#include <algorithm>

#include "arena/actions/bouts.hpp"
#include "arena/actions/outcomes.hpp"
#include "arena/commands/call.hpp"
#include "arena/rules/odds.hpp"
#include "session/links.hpp"
#include "session/menu.hpp"

// Commands that arrange a fight, and those used in one.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::size_t fewest_in_a_brawl = 4;
constexpr std::ptrdiff_t fewest_in_a_team = 2;

/// The champions that a character may fight: those beaten, and the next.
std::span<const Npc> ladder_for(const Character* character) {
  return champions().first(
      std::min(champions().size(),
               static_cast<std::size_t>(character ? character->champions_beaten : 0) + 1));
}

/// The renown that the next champion asks for, if this is that one and the character has not got
/// it.
std::optional<int> missing_renown(const Character& character, const Npc& npc) {
  const bool is_next = character.champions_beaten < std::ssize(champions()) &&
                       &npc == &ladder_for(&character).back();
  return is_next && character.renown < npc.renown_required() ? std::optional(npc.renown_required())
                                                             : std::nullopt;
}

std::string outlook(const Character& character, const Npc& npc) {
  if (const auto renown = missing_renown(character, npc))
    return fmt::format("wants {} renown", *renown);
  return std::string(prospects(chance_of_winning(character.fighter_on_instinct(), npc.fighter())));
}

void card(Call& call) {
  const Character* self = call.visitor.character.get();

  Table table{
      {{"Fight"}, {"Who"}, {"Kind"}, {.heading = "Purse", .right_aligned = true}, {"Prospects"}}};
  for (const auto& [kind, npcs] :
       {std::pair{"beast", beasts()}, {"convict", convicts()}, {"champion", ladder_for(self)}}) {
    for (const Npc& npc : npcs) {
      table.rows.push_back({std::string(npc.keyword), std::string(npc.name), kind,
                            std::to_string(prize_for(self, npc)),
                            self && self->is_gladiator() ? outlook(*self, npc) : ""});
      table.offers.push_back({fmt::format("fight {}", npc.keyword)});
    }
  }
  constexpr int widest_card = 62;
  if (text_width(call.visitor.session.client()) < widest_card) {
    table.columns.erase(table.columns.begin() + 1);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + 1);
  }
  const Text advice = Text().line(
      self && self->renown > 0
          ? fmt::format("You have {} renown. Harder foes bring more of it.", self->renown)
          : "Type 'fight goose', or whichever you like the look of.");
  call.visitor.session.page(
      lay_out(table).add(with_quotes_linked(advice, [](std::string_view) { return true; })));
}

void fight(Call& call) {
  const Character& self = call.self();
  for (const auto npcs : {beasts(), convicts(), ladder_for(&self)}) {
    const auto npc = std::ranges::find_if(npcs, [&](const Npc& one) {
      const Entrant named{.npc = &one, .name = std::string(one.name)};
      return iequals(call.rest, one.name) || named.is_called(call.rest);
    });
    if (npc == npcs.end()) continue;
    if (const auto renown = missing_renown(self, *npc))
      return call.reply("{} has never heard of you. Come back with {} renown.",
                        capitalised(npc->name), *renown);
    if (!call.check_fit_to_fight()) return;
    call.go_to(Place::pits);
    const Bout& bout = open_bout(call.world, Bout::Format::duel);
    add_entrant(bout, self, 0);
    add_entrant(bout, *npc, 1);
    return close_entries(call.world, bout);
  }
  call.reply("That is not on the 'card'. To fight a player, 'challenge' them.");
}

void muster(Call& call) {
  const bool teams = iequals(call.rest, "teams");
  if (!teams && !iequals(call.rest, "brawl"))
    return call.reply("Type 'muster teams', or 'muster brawl' for a free-for-all.");
  if (!call.check_fit_to_fight()) return;
  call.go_to(Place::pits);
  const Bout& bout = open_bout(call.world, teams ? Bout::Format::teams : Bout::Format::brawl);
  add_entrant(bout, call.self(), 0);
  call.world.announce(fmt::format("{0} is mustering {1}. Type 'join {0}' to be in it.",
                                  call.self().name, teams ? "teams" : "a brawl"));
  call.reply("Type 'begin' when all are in. Convicts will make up the numbers.");
}

void join_muster(Call& call) {
  const Character* other = call.other();
  if (!other) return;
  const Bout* bout = other->bout.get();
  if (!bout || bout->phase != Bout::Phase::mustering)
    return call.reply("{} is not in a muster.", other->name);
  int side = std::ranges::max(bout->sides()) + 1;
  if (bout->format == Bout::Format::teams) {
    side = bout->entrants[bout->position_of(*other)].side;
    if (iequals(call.rest, "against")) side = 1 - side;
  }
  if (bout->entrants.size() >= max_entrants ||
      2 * std::ranges::count(bout->entrants, side, &Entrant::side) >= std::ptrdiff_t{max_entrants})
    return call.reply("There is no room for another.");
  if (!call.check_fit_to_fight()) return;
  call.go_to(Place::pits);
  add_entrant(*bout, call.self(), side);
  call.world.show(*bout,
                  fmt::format("{} joins the muster: {}.", call.self().name, bout->matchup()));
}

void fill_with_convicts(World& world, const Bout& bout) {
  std::size_t next = world.dice().index(convicts().size());
  const auto add_convict = [&](int side) {
    add_entrant(bout, convicts()[next++ % convicts().size()], side);
  };
  const auto strength = [&](int side) {
    return std::ranges::count(bout.entrants, side, &Entrant::side);
  };
  if (bout.format == Bout::Format::brawl) {
    while (bout.entrants.size() < fewest_in_a_brawl)
      add_convict(std::ranges::max(bout.sides()) + 1);
    return;
  }
  const auto wanted = std::max({strength(0), strength(1), fewest_in_a_team});
  for (const int side : {0, 1}) {
    while (strength(side) < wanted) add_convict(side);
  }
}

void begin_bout(Call& call) {
  const Bout& bout = *call.self().bout.get();
  if (bout.phase != Bout::Phase::mustering) return call.reply("It has begun.");
  if (bout.position_of(call.self()) != 0)
    return call.reply("That is for {} to say.", bout.entrants[0].name);
  fill_with_convicts(call.world, bout);
  close_entries(call.world, bout);
}

void choose_stance(Call& call) {
  const Character& self = call.self();
  const auto chosen = position_of(call.name == "style" ? call.rest : call.name, stance_names);
  if (!chosen) {
    Table table{{{}, {}}};
    for (std::size_t i = 0; i < stances.size(); ++i) {
      table.rows.push_back({std::string(stance_names.at(i)), std::string(stances.at(i).remark)});
      table.offers.push_back({std::string(stance_names.at(i))});
    }

    return call.visitor.session.page(
        lay_out(table).line("Type one of them, before a fight or during it."));
  }
  const auto stance = static_cast<Stance>(*chosen);
  if (const Bout* bout = self.bout.get(); bout && bout->melee) {
    const std::size_t who = bout->position_of(self);
    if (bout->melee->fighters[who].stance == stance)
      return call.reply("You are {} already.", stance_names.at(*chosen));
    return change_stance(call.world, *bout, who, stance);
  }
  edit(self)->stance = stance;
  call.reply("You will come out {}.", stance_names.at(*chosen));
}

void target(Call& call) {
  const Bout& bout = *call.self().bout.get();
  if (!bout.melee) return call.reply("Wait for the referee.");
  const std::size_t self = bout.position_of(call.self());
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    const Entrant& other = bout.entrants[who];
    if (!other.is_called(call.rest) || other.side == bout.entrants[self].side ||
        bout.melee->fighters[who].out)
      continue;
    edit(bout)->melee->change_target(self, who);
    return call.reply("You turn on {}.", other.name);
  }
  call.reply("No enemy of that name is standing.");
}

void nerve(Call& call) {
  const Character& self = call.self();
  if (!call.rest.empty()) {
    const auto percent = parse_int(call.rest);
    if (!percent || *percent < 0 || *percent > max_nerve)
      return call.reply("Give a number from 0 to 50.");
    edit(self)->nerve = *percent;
  }
  self.nerve == 0 ? call.reply("You will fight until you drop.")
                  : call.reply("You will yield below {}% of your life.", self.nerve);
}

void surrender(Call& call) { withdraw(call.world, call.self()); }

constexpr auto fighting_table = std::to_array<Command>({
    {.names = "card",
     .full = anyone,
     .run = card,
     .help = "Lists the beasts, convicts and champions, with your prospects."},
    {.names = "fight",
     .full = ready,
     .run = fight,
     .usage = "FOE",
     .help = "Takes on one of those on the card."},
    {.names = "muster",
     .full = ready,
     .run = muster,
     .usage = "teams | brawl",
     .help = "Gathers up to eight for a team fight or a free-for-all."},
    {.names = "join",
     .full = ready,
     .run = join_muster,
     .usage = "NAME [against]",
     .help = "Joins a muster: on that person's team, or against it."},
    {.names = "begin",
     .full = {fighting},
     .run = begin_bout,
     .help = "Starts the bout that you mustered."},
    {.names = "style steady savage wary sly",
     .full = trained,
     .run = choose_stance,
     .help = "Chooses how you fight. 'style' explains the four."},
    {.names = "target",
     .full = {fighting},
     .run = target,
     .usage = "NAME",
     .help = "Chooses whom to strike, when there are several."},
    {.names = "nerve",
     .full = trained,
     .run = nerve,
     .usage = "[PERCENT]",
     .help = "Sets how little life you will fight on with. See 'help death'."},
    {.names = "yield",
     .full = {fighting},
     .run = surrender,
     .help = "Gives up, and asks the crowd for mercy. Before the start it costs nothing."},
});

}  // namespace

std::span<const Command> fighting_commands() { return fighting_table; }

}  // namespace mudlark::arena
