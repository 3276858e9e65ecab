#include <algorithm>

#include "arena/commands/call.hpp"
#include "arena/outcomes.hpp"
#include "session/menu.hpp"

namespace mudlark::arena {
namespace {

using namespace states;

bool passes_referee(Call& call) {
  const Person& self = call.self();
  if (call.arena.is_classic() || 2 * self.wounds_at(call.arena.now()) <= full_life(self.build))
    return true;
  call.reply("The referee will not have you in that state. 'heal', or rest a while.");
  return false;
}

void challenge(Call& call) {
  Person& self = call.self();
  Person* other = call.other();
  if (!other) return;
  if (!ready.has(other->player->state()))
    return call.reply("{} is not a gladiator who is free to fight.", other->name);
  if (self.challenged == other->id)
    return call.reply("You have challenged {} already.", other->name);

  if (!passes_referee(call)) return;
  // Each has one challenge out at most, and one to answer. Being challenged ends one's own.
  const auto withdraw_from = [](Person* target) {
    Person* by = target ? std::exchange(target->challenger, {}).get() : nullptr;
    if (!by) return;
    by->challenged = {};
    tell(*by, fmt::format("Your challenge to {} no longer stands.", target->name));
    tell(*target, fmt::format("{}'s challenge to you no longer stands.", by->name));
  };
  for (Person* target : {self.challenged.get(), other->challenged.get(), other, &self})
    withdraw_from(target);
  self.challenged = other->id;
  other->challenger = self.id;
  call.reply("You challenge {} to a fight.", other->name);
  tell(*other, fmt::format("{} challenges you to a fight! Type 'accept' if you dare.", self.name),
       style::notice);
}

void accept(Call& call) {
  if (call.self().challenger && !passes_referee(call)) return;
  Person* challenger = std::exchange(call.self().challenger, {}).get();
  if (!challenger) return call.reply("Nobody has challenged you.");
  challenger->challenged = {};
  Bout& bout = open_bout(call.arena, Bout::Format::duel);
  bout.add(*challenger, 0);
  bout.add(call.self(), 1);
  begin(call.arena, bout);
}

void decline(Call& call) {
  Person* challenger = std::exchange(call.self().challenger, {}).get();
  if (!challenger) return call.reply("Nobody has challenged you.");
  challenger->challenged = {};
  call.reply("You send {} your regrets.", challenger->name);
  tell(*challenger, call.self().name + " declines your challenge.");
}

/// The champions that a person may fight: those beaten, and the next.
std::span<const Foe> ladder_for(const Person* person) {
  return champions().first(
      std::min(champions().size(), static_cast<std::size_t>(person ? person->rung : 0) + 1));
}

/// The renown that the next champion asks for, if this is that one and the person has not got it.
std::optional<int> renown_lacked(const Person& person, const Foe& foe) {
  const bool is_next = person.rung < std::ssize(champions()) && &foe == &ladder_for(&person).back();
  return is_next && person.renown < foe.renown_demanded() ? std::optional(foe.renown_demanded())
                                                          : std::nullopt;
}

std::string prospects(const Person& person, const Foe& foe) {
  if (const auto renown = renown_lacked(person, foe))
    return fmt::format("wants {} renown", *renown);
  constexpr std::array<std::string_view, 5> verdicts{"make a will", "uphill", "even", "favoured",
                                                     "easy"};
  constexpr int trials = 60;
  Fighter enemy = foe.fighter();
  enemy.side = 1;
  Dice dice(1);  // So that a verdict changes only when the gladiator does.
  int wins = 0;
  for (int trial = 0; trial < trials; ++trial)
    wins +=
        Melee({{person.build, person.kit, person.stance}, enemy}, std::nullopt, dice).fight_out() ==
                0
            ? 1
            : 0;
  return std::string(verdicts.at(static_cast<std::size_t>(wins * 5 / (trials + 1))));
}

void card(Call& call) {
  const Person* self = call.visitor.person.get();
  call.visitor.session.lag_until(call.arena.now() + 300ms);  // It takes a thousand trial fights.
  Table table{{{"Fight"}, {"Who"}, {"Kind"}, {"Purse", true}, {"Prospects"}}};
  for (const auto& [kind, foes] :
       {std::pair{"beast", beasts()}, {"convict", convicts()}, {"champion", ladder_for(self)}}) {
    for (const Foe& foe : foes) {
      table.rows.push_back({std::string(foe.keyword), std::string(foe.name), kind,
                            std::to_string(prize_for(self, foe)),
                            self && self->is_gladiator() ? prospects(*self, foe) : ""});
    }
  }
  constexpr int widest_card = 62;
  if (text_width(call.visitor.session.client()) < widest_card) {
    table.columns.erase(table.columns.begin() + 1);
    for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + 1);
  }
  call.visitor.session.page(lay_out(table).line(
      self && self->renown > 0
          ? fmt::format("You have {} renown. Harder foes bring more of it.", self->renown)
          : "Type 'fight goose', or whichever you like the look of."));
}

void fight(Call& call) {
  Person& self = call.self();
  for (const auto foes : {beasts(), convicts(), ladder_for(&self)}) {
    const auto foe = std::ranges::find_if(foes, [&](const Foe& one) {
      const Entrant named{.foe = &one, .name = std::string(one.name)};
      return iequals(call.rest, one.name) || named.answers_to(call.rest);
    });
    if (foe == foes.end()) continue;
    if (const auto renown = renown_lacked(self, *foe))
      return call.reply("{} has never heard of you. Come back with {} renown.",
                        capitalised(foe->name), *renown);
    if (!passes_referee(call)) return;
    call.go_to(Place::pits);
    Bout& bout = open_bout(call.arena, Bout::Format::duel);
    bout.add(self, 0);
    bout.add(*foe, 1);
    return begin(call.arena, bout);
  }
  call.reply("That is not on the 'card'. To fight a player, 'challenge' them.");
}

void muster(Call& call) {
  const bool teams = iequals(call.rest, "teams");
  if (!teams && !iequals(call.rest, "brawl"))
    return call.reply("Type 'muster teams', or 'muster brawl' for a free-for-all.");
  if (!passes_referee(call)) return;
  call.go_to(Place::pits);
  Bout& bout = open_bout(call.arena, teams ? Bout::Format::teams : Bout::Format::brawl);
  bout.add(call.self(), 0);
  call.arena.announce(fmt::format("{0} is mustering {1}. Type 'join {0}' to be in it.",
                                  call.self().name, teams ? "teams" : "a brawl"));
  call.reply("Type 'begin' when all are in. Convicts will make up the numbers.");
}

void join_muster(Call& call) {
  const Person* other = call.other();
  if (!other) return;
  Bout* bout = other->bout.get();
  if (!bout || bout->phase != Bout::Phase::mustering)
    return call.reply("{} is not in a muster.", other->name);
  int side = std::ranges::max(bout->sides()) + 1;
  if (bout->format == Bout::Format::teams) {
    side = bout->entrants[bout->position_of(*other)].side;
    if (iequals(call.rest, "against")) side = 1 - side;
  }
  if (bout->entrants.size() >= most_entrants ||
      2 * std::ranges::count(bout->entrants, side, &Entrant::side) >= std::ptrdiff_t{most_entrants})
    return call.reply("There is no room for another.");
  if (!passes_referee(call)) return;
  call.go_to(Place::pits);
  bout->add(call.self(), side);
  call.arena.show(*bout,
                  fmt::format("{} joins the muster: {}.", call.self().name, bout->billing()));
}

void make_up_numbers(Arena& arena, Bout& bout) {
  std::size_t next = arena.dice.index(convicts().size());
  const auto add_convict = [&](int side) {
    bout.add(convicts()[next++ % convicts().size()], side);
  };
  const auto strength = [&](int side) {
    return std::ranges::count(bout.entrants, side, &Entrant::side);
  };
  if (bout.format == Bout::Format::brawl) {
    while (bout.entrants.size() < 4) add_convict(std::ranges::max(bout.sides()) + 1);
    return;
  }
  const auto wanted = std::max({strength(0), strength(1), std::ptrdiff_t{2}});
  for (const int side : {0, 1}) {
    while (strength(side) < wanted) add_convict(side);
  }
}

void begin_bout(Call& call) {
  Bout& bout = *call.self().bout.get();
  if (bout.phase != Bout::Phase::mustering) return call.reply("It has begun.");
  if (bout.position_of(call.self()) != 0)
    return call.reply("That is for {} to say.", bout.entrants[0].name);
  make_up_numbers(call.arena, bout);
  begin(call.arena, bout);
}

void choose_stance(Call& call) {
  Person& self = call.self();
  const auto chosen = position_of(call.verb == "style" ? call.rest : call.verb, stance_names);
  if (!chosen) {
    Table table{{{}, {}}};
    for (std::size_t i = 0; i < stances.size(); ++i)
      table.rows.push_back({std::string(stance_names.at(i)), std::string(stances.at(i).remark)});
    return call.visitor.session.page(
        lay_out(table).line("Type one of them, before a fight or during it."));
  }
  const auto stance = static_cast<Stance>(*chosen);
  if (Bout* bout = self.bout.get(); bout && bout->melee) {
    const std::size_t who = bout->position_of(self);
    if (bout->melee->fighters[who].stance == stance)
      return call.reply("You are {} already.", stance_names.at(*chosen));
    return change_stance(call.arena, *bout, who, stance);
  }
  self.stance = stance;
  call.arena.rolls.save(self);
  call.reply("You will come out {}.", stance_names.at(*chosen));
}

void target(Call& call) {
  Bout& bout = *call.self().bout.get();
  if (!bout.melee) return call.reply("Wait for the referee.");
  Fighter& self = bout.melee->fighters[bout.position_of(call.self())];
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    const Entrant& other = bout.entrants[who];
    if (!other.answers_to(call.rest) || other.side == self.side || bout.melee->fighters[who].out)
      continue;
    self.target = who;
    return call.reply("You turn on {}.", other.name);
  }
  call.reply("No enemy of that name is standing.");
}

void nerve(Call& call) {
  Person& self = call.self();
  if (!call.rest.empty()) {
    const auto percent = parse_int(call.rest);
    if (!percent || *percent < 0 || *percent > 50) return call.reply("Give a number from 0 to 50.");
    self.nerve = *percent;
    call.arena.rolls.save(self);
  }
  self.nerve == 0 ? call.reply("You will fight until you drop.")
                  : call.reply("You will yield below {}% of your life.", self.nerve);
}

void yield(Call& call) { withdraw(call.arena, call.self()); }

// clang-format off
constexpr States fit{gladiator, challenger, fighting};
constexpr auto fighting_table = std::to_array<Verb>({
  {"challenge", ready, ready, challenge, "NAME", "Asks another player's gladiator for a fight."},
  {"accept", {gladiator}, {gladiator}, accept, "", "Takes up the last challenge made to you."},
  {"decline", never, {gladiator}, decline, "", "Turns down the last challenge made to you. It costs nothing."},
  {"card", never, always, card, "", "Lists the beasts, convicts and champions, with your prospects."},
  {"fight", never, ready, fight, "FOE", "Takes on one of those on the card."},
  {"muster", never, ready, muster, "teams | brawl", "Gathers up to eight for a team fight or a free-for-all."},
  {"join", never, ready, join_muster, "NAME [against]", "Joins a muster: on that person's team, or against it."},
  {"begin", never, {fighting}, begin_bout, "", "Starts the bout that you mustered."},
  {"style steady savage wary sly", never, fit, choose_stance, "", "Chooses how you fight. 'style' explains the four."},
  {"target", never, {fighting}, target, "NAME", "Chooses whom to strike, when there are several."},
  {"nerve", never, fit, nerve, "[PERCENT]", "Sets how little life you will fight on with. See 'help death'."},
  {"yield", never, {fighting}, yield, "", "Gives up, and asks the crowd for mercy. Before the start it costs nothing."},
});
// clang-format on

}  // namespace

std::span<const Verb> fighting_verbs() { return fighting_table; }

}  // namespace mudlark::arena
