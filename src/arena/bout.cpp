#include "arena/bout.hpp"

#include <algorithm>

#include "arena/arena.hpp"
#include "arena/commentary.hpp"
#include "arena/outcomes.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr Duration betting_time = 15s;
constexpr Duration mustering_time = 3min;
/// With nobody there to bet, the wait would only be dull.
constexpr Duration walking_out_time = 3s;
constexpr int foes_nerve = 15;

void close_bout(Arena& arena, Bout& bout, std::optional<int> winner) {
  const bool refunded = bout.pool.staked(winner) == 0 || !winner;
  for (const Bet& paid : bout.pool.settle(winner)) {
    const Person* bettor = arena.rolls.numbered(paid.bettor);
    if (!bettor) continue;
    if (refunded) {
      tell(*bettor, fmt::format("Your stake of {} is handed back.", counted(paid.amount, "coin")));
    } else if (paid.amount > 0) {
      tell(*bettor,
           fmt::format("Your bet on {} pays {}.", bout.side_name(paid.side),
                       counted(paid.amount, "coin")),
           style::good);
    } else {
      tell(*bettor, fmt::format("Your bet on {} is lost.", bout.side_name(paid.side)));
    }
  }
  for (const Entrant& entrant : bout.entrants) {
    if (Person* person = entrant.person.get(); person && person->bout == bout.id) person->bout = {};
  }
  bout.alarm.cancel();
  arena.bouts.destroy(bout);
}

void call_off(Arena& arena, Bout& bout) {
  arena.announce(fmt::format("Bout {} is called off.", bout.number));
  close_bout(arena, bout, std::nullopt);
}

/// Returns whether the bout is over.
bool finish_if_won(Arena& arena, Bout& bout) {
  const auto winner = bout.melee->winner();
  if (!winner) return false;
  declare_winner(arena, bout, *winner);
  close_bout(arena, bout, winner);
  return true;
}

bool has_lost_nerve(const Entrant& entrant, const Fighter& fighter) {
  if (entrant.gender == Gender::beast) return false;
  return fighter.percent_left() < (entrant.foe ? foes_nerve : entrant.person.get()->nerve);
}

void land(Arena& arena, Bout& bout, const Blow& blow) {
  describe_blow(arena, bout, blow);
  const Fighter& victim = bout.melee->fighters[blow.victim];
  if (victim.out) {
    put_out(arena, bout, blow.victim, blow.attacker, Exit::felled);
  } else if (!arena.is_classic() && blow.damage > 0 &&
             has_lost_nerve(bout.entrants[blow.victim], victim)) {
    put_out(arena, bout, blow.victim, blow.attacker, Exit::yielded);
  }
}

void yield(Arena& arena, Bout& bout, std::size_t who) {
  const std::vector<Fighter>& fighters = bout.melee->fighters;
  const auto is_foe = [&](const Fighter& other) {
    return !other.out && other.side != fighters[who].side;
  };
  const auto foe =
      static_cast<std::size_t>(std::ranges::find_if(fighters, is_foe) - fighters.begin());
  put_out(arena, bout, who, is_foe(fighters[fighters[who].target]) ? fighters[who].target : foe,
          Exit::yielded);
}

/// Returns whether the fight is held up for someone.
bool wait_for_the_absent(Arena& arena, Bout& bout) {
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    Entrant& entrant = bout.entrants[who];
    if (!entrant.person || entrant.person.get()->player || bout.melee->fighters[who].out) continue;
    if (entrant.grace_left == grace_seconds)
      arena.show(bout,
                 fmt::format("The referee holds up a hand. {} seems to be miles away, and has a "
                             "minute to come back.",
                             entrant.name),
                 style::notice);
    if (entrant.grace_left-- == 0) yield(arena, bout, who);
    return true;
  }
  return false;
}

/// The house's cleverer fighters answer the stance of whoever they face.
void let_foes_think(Arena& arena, Bout& bout) {
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    const Foe* foe = bout.entrants[who].foe;
    const Fighter& fighter = bout.melee->fighters[who];
    if (!foe || foe->cunning == 0 || fighter.out || !arena.dice.one_in(foe->cunning)) continue;
    const Stance faced = bout.melee->fighters[fighter.target].stance;
    const Stance answer = faced == Stance::steady ? static_cast<Stance>(arena.dice.between(1, 3))
                                                  : stances.at(ordinal(faced)).beaten_by;
    if (answer != fighter.stance) change_stance(arena, bout, who, answer);
  }
}

void pulse(Arena& arena, Bout& bout) {
  bout.alarm.set(arena.now() + 1s, [&arena, &bout] { pulse(arena, bout); });
  if (!wait_for_the_absent(arena, bout)) {
    bout.melee->pass_second();
    let_foes_think(arena, bout);
    while (const auto blow = bout.melee->strike()) land(arena, bout, *blow);
    if (!arena.is_classic() && !bout.melee->winner()) fill_the_lull(arena, bout);
  }
  finish_if_won(arena, bout);
}

void start_fighting(Arena& arena, Bout& bout) {
  std::vector<Fighter> fighters;
  for (const Entrant& entrant : bout.entrants) {
    const Person* person = entrant.person.get();
    fighters.push_back(person ? Fighter{person->build, person->kit, person->stance}
                              : entrant.foe->fighter());
    fighters.back().side = entrant.side;
    if (person && !arena.is_classic()) fighters.back().wounds = person->wounds_at(arena.now());
  }
  bout.melee.emplace(std::move(fighters),
                     arena.is_classic() ? std::optional(arena.options.kick_margin) : std::nullopt,
                     arena.dice);
  bout.phase = Bout::Phase::fighting;
  describe_start(arena, bout);
  bout.alarm.set(arena.now() + 1s, [&arena, &bout] { pulse(arena, bout); });
}

}  // namespace

bool Entrant::answers_to(std::string_view word) const {
  const auto is_word = [&](std::string_view part) { return part != "the" && iequals(word, part); };
  return (foe && is_word(foe->keyword)) || std::ranges::any_of(split_words(name), is_word);
}

Bout::Bout(Arena& arena, Format its_format)
    : number(++arena.bouts_held),
      format(its_format),
      pool(arena.hub.ledger, arena.rolls, number),
      alarm(arena.hub.timers) {}

void Bout::add(Person& person, int side) {
  drop_challenges(person);
  person.bout = id;
  entrants.push_back({person.id, nullptr, person.name, person.account, person.gender, side});
}

void Bout::add(const Foe& foe, int side) {
  entrants.push_back({{}, &foe, std::string(foe.name), "", foe.gender, side});
}

std::size_t Bout::position_of(const Person& person) const {
  return static_cast<std::size_t>(std::ranges::find(entrants, person.id, &Entrant::person) -
                                  entrants.begin());
}

std::vector<int> Bout::sides() const {
  std::vector<int> all;
  for (const Entrant& entrant : entrants) {
    if (std::ranges::count(all, entrant.side) == 0) all.push_back(entrant.side);
  }
  return all;
}

std::string Bout::side_name(int side) const {
  std::vector<std::string_view> names;
  for (const Entrant& entrant : entrants) {
    if (entrant.side == side) names.emplace_back(entrant.name);
  }
  return join(names, " and ");
}

std::string Bout::billing() const {
  std::vector<std::string> names;
  std::ranges::transform(sides(), std::back_inserter(names),
                         [this](int side) { return side_name(side); });
  return join(names, " against ");
}

Bout& open_bout(Arena& arena, Bout::Format format) {
  Bout& bout = arena.bouts.create(arena, format);
  bout.alarm.set(arena.now() + mustering_time, [&arena, &bout] { call_off(arena, bout); });
  return bout;
}

void begin(Arena& arena, Bout& bout) {
  if (arena.is_classic()) return start_fighting(arena, bout);
  const bool has_punters = std::ranges::any_of(arena.visitors, [](const auto& entry) {
    const Person* person = entry.second->person.get();
    return person && !person->bout && person->purse > 0;
  });
  bout.phase = Bout::Phase::betting;
  arena.announce(fmt::format("Bout {}: {}!{}", bout.number, bout.billing(),
                             has_punters ? " Bets close in 15 seconds." : ""));
  for (const Entrant& entrant : bout.entrants) {
    if (entrant.foe) arena.show(bout, entrant.foe->entrance);
  }
  bout.alarm.set(arena.now() + (has_punters ? betting_time : walking_out_time),
                 [&arena, &bout] { start_fighting(arena, bout); });
}

void change_stance(Arena& arena, Bout& bout, std::size_t who, Stance stance) {
  bout.melee->change_stance(who, stance);
  describe_stance(arena, bout, who);
}

void withdraw(Arena& arena, Person& person) {
  Bout& bout = *person.bout.get();
  const std::size_t who = bout.position_of(person);
  if (bout.phase == Bout::Phase::fighting) {
    yield(arena, bout, who);
    finish_if_won(arena, bout);
  } else if (bout.phase == Bout::Phase::mustering && who > 0) {
    arena.show(bout, person.name + " has second thoughts, and leaves the muster.");
    bout.entrants.erase(bout.entrants.begin() + static_cast<std::ptrdiff_t>(who));
    person.bout = {};
  } else {
    call_off(arena, bout);
  }
}

void drop_challenges(Person& person) {
  if (Person* other = std::exchange(person.challenged, {}).get()) {
    other->challenger = {};
    tell(*other, person.name + "'s challenge to you is withdrawn.");
  }
  if (Person* other = std::exchange(person.challenger, {}).get()) {
    other->challenged = {};
    tell(*other, "Your challenge to " + person.name + " has lapsed.");
  }
}

}  // namespace mudlark::arena
