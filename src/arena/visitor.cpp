#include "arena/visitor.hpp"

#include <boost/json/value.hpp>

#include "arena/arena.hpp"
#include "arena/commands/verb.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr Duration idle_time = 30min;
/// For mappers, which would otherwise take these for rooms of the realm.
constexpr int first_room_number = 2'000'000'000;

boost::json::object room_info(Place place) {
  boost::json::object exits;
  for (std::size_t other = 1; other < places.size(); ++other) {
    if (place == Place::stands)
      exits[places.at(other).way_in.substr(0, 1)] = first_room_number + other;
    if (ordinal(place) == other) exits[places.at(other).way_back.substr(0, 1)] = first_room_number;
  }
  return {{"num", first_room_number + ordinal(place)},
          {"name", places.at(ordinal(place)).name},
          {"area", "The Arena"},
          {"environment", "city"},
          {"exits", exits},
          {"details", boost::json::array()}};
}

}  // namespace

void tell(const Person& person, std::string_view line, Style style) {
  if (person.player) person.player->session.send_line(line, style);
}

Visitor::Visitor(Arena& its_arena, Session& its_session, Identity identity)
    : arena(its_arena), session(its_session), who(std::move(identity)), idle_(arena.hub.timers) {
  arena.visitors[who.name] = this;
  restart_idle_clock();
}

void Visitor::restart_idle_clock() {
  idle_.set(arena.now() + idle_time, [this] {
    if (state() == State::fighting) return restart_idle_clock();
    session.send_line("You have dozed for half an hour, and an usher shows you out.",
                      style::notice);
    arena.host.leave(session, {});
  });
}

void Visitor::on_line(std::string_view line) {
  restart_idle_clock();
  perform(*this, line);
}

void Visitor::on_hang_up() {
  idle_.cancel();
  arena.visitors.erase(who.name);
  Person* played = person.get();
  if (!played) return;
  played->player = nullptr;
  if (arena.hub.is_stopping()) return;
  if (const Bout* bout = played->bout.get()) {
    if (!arena.is_classic() && bout->phase != Bout::Phase::mustering) return;  // The fight waits.
    withdraw(arena, *played);
  }
  step_out();
}

Visitor::State Visitor::state() const {
  const Person* played = person.get();
  if (!played) return State::crowd;
  if (played->is_noble) return State::noble;
  if (played->bout) return State::fighting;
  if (place == Place::yard && (arena.is_classic() || played->is_citizen())) return State::training;
  if (played->is_citizen()) return State::citizen;
  return played->challenged ? State::challenger : State::gladiator;
}

std::string Visitor::name() const { return person ? person.get()->name : "Someone in the crowd"; }

bool Visitor::is_with(const Visitor& other) const {
  const auto bout_of = [](const Visitor& one) {
    return one.person ? one.person.get()->bout.get() : nullptr;
  };
  return bout_of(*this) == bout_of(other) && (bout_of(*this) || place == other.place);
}

void Visitor::play(Person& chosen) {
  person = chosen.id;
  chosen.player = this;
  chosen.last_played = arena.now();
  arena.rolls.save(chosen);
}

void Visitor::step_out() {
  Person* played = std::exchange(person, {}).get();
  if (!played) return;
  drop_challenges(*played);
  played->player = nullptr;
  if (played->is_citizen()) arena.rolls.erase(*played);
}

void Visitor::move_to(Place to) {
  const auto tell_those_here = [&](std::string_view news) {
    for (const auto& [account, other] : arena.visitors) {
      if (person && other != this && is_with(*other))
        other->session.send_line(fmt::format("{} {}.", name(), news));
    }
  };
  tell_those_here(fmt::format("goes off to the {}", places.at(ordinal(to)).key));
  place = to;
  tell_those_here("comes in");
}

void Visitor::look() const {
  const PlaceLore& lore = places.at(ordinal(place));
  Text text;
  text.line(style::place, lore.name).prose(lore.description);
  text.line(style::exits,
            fmt::format("[ Exits: {} ]",
                        place == Place::stands ? "n e s w d" : lore.way_back.substr(0, 1)));
  for (const auto& [account, other] : arena.visitors) {
    if (other != this && other->person && is_with(*other))
      text.line(style::person, fmt::format("{} the {} is here.", other->name(),
                                           other->person.get()->title(false)));
  }
  session.send(text);
}

const Fighter* Visitor::fighter() const {
  const Bout* bout = person ? person.get()->bout.get() : nullptr;
  return bout && bout->melee ? &bout->melee->fighters[bout->position_of(*person.get())] : nullptr;
}

Prompt Visitor::prompt() const {
  const Person* played = person.get();
  if (!played || arena.is_classic()) return {{style::plain, "> "}, false, true};
  if (played->is_citizen())
    return {
        {style::plain, fmt::format("{} to spend > ",
                                   counted(points_in_a_build - played->build.points(), "point"))},
        false,
        true};
  const Fighter* self = fighter();
  if (!self) {
    const int life = full_life(played->build);
    const std::string health =
        played->is_noble ? ""
                         : fmt::format("{}/{} life, ", life - played->wounds_at(arena.now()), life);
    return {{style::plain, fmt::format("{}{} > ", health, counted(played->purse, "coin"))},
            false,
            true};
  }
  constexpr std::array<std::string_view, 3> breath{"", " tired", " spent"};
  const Bout& bout = *played->bout.get();
  const Fighter& foe = bout.melee->fighters[self->target];
  Text text(self->pain() > 0 ? style::harm : style::good, fmt::format("{}%", self->percent_left()));
  text.add(fmt::format(" {}{} | {} {}% {} > ", stance_names.at(ordinal(self->stance)),
                       breath.at(static_cast<std::size_t>(self->fatigue())),
                       bout.entrants[self->target].name, std::max(foe.percent_left(), 0),
                       stance_names.at(ordinal(foe.stance))));
  return {text, false, true};
}

void Visitor::report(Client& client) const {
  if (!arena.is_classic()) client.state("Room.Info", room_info(place));
  static const Person nobody;
  const Person& played = person ? *person.get() : nobody;
  const Fighter* self = fighter();
  const int life = arena.is_classic() ? played.build.health() : full_life(played.build);
  const int resting = arena.is_classic() ? played.wounds : played.wounds_at(arena.now());
  const int wind = Fighter{played.build}.most_wind();
  // Classic rules show no numbers of an enemy.
  const Bout* bout = self && !arena.is_classic() ? played.bout.get() : nullptr;
  client.state("Char.Vitals",
               boost::json::object{
                   {"hp", life - (self ? self->wounds : resting)},
                   {"maxhp", life},
                   {"mp", 0},
                   {"maxmp", 0},
                   {"mv", bout ? self->wind : wind},
                   {"maxmv", wind},
                   {"nl", 100 * played.rung / static_cast<int>(champions().size())},
                   {"enemypct",
                    bout ? std::max(bout->melee->fighters[self->target].percent_left(), 0) : 0}});
  client.state(
      "Char.Status",
      boost::json::object{{"name", person ? played.name : who.name},
                          {"level", played.rung},
                          {"class", person ? played.title(arena.is_classic()) : "Spectator"},
                          {"experience", played.renown},
                          {"gold", played.purse},
                          {"alignment", 0},
                          {"position", self ? "fighting" : "standing"},
                          {"enemy", bout ? bout->entrants[self->target].name : ""}});
}

}  // namespace mudlark::arena
