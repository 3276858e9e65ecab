#include "arena/visitor.hpp"

#include "arena/arena.hpp"
#include "arena/commands/interpreter.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr Duration idle_time = 30min;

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

}  // namespace mudlark::arena
