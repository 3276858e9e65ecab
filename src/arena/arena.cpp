#include "arena/arena.hpp"

#include <algorithm>

#include "arena/commands/interpreter.hpp"

namespace mudlark::arena {

Arena::Arena(Hub& running_in, Host& lobby, Options chosen, std::uint64_t seed)
    : hub(running_in),
      host(lobby),
      options(std::move(chosen)),
      dice(seed),
      chatter(~seed),
      rolls(hub.ledger) {
  BettingPool::refund_all(hub.ledger, rolls);
  hub.at_end_of_turn([this] {
    bouts.sweep();
    rolls.sweep();
  });
}

Text Arena::greeting() const {
  return std::move(Text()
                       .line()
                       .line(style::place, "THE PITS")
                       .line("Fights daily. No refunds. Mind the step."));
}

bool Arena::hear(Session& listener, const Talk& talk) {
  if (talk.kind == Talk::Kind::tell) visitors.at(listener.account)->last_teller = talk.account;
  return Game::hear(listener, talk);
}

void Arena::enter(Session& session, const Identity& who) {
  session.push<Visitor>(*this, session, who);
  Visitor& visitor = *visitors.at(who.name);
  session.send(greeting().line());
  report_commands(visitor);
  const std::vector<Person*> own = rolls.of_account(who.name);
  const bool is_in_a_bout =
      std::ranges::any_of(own, [](const Person* one) { return one->bout.get() != nullptr; });
  if (is_in_a_bout && !is_classic()) visitor.place = Place::pits;
  if (!is_in_a_bout && !is_classic()) visitor.look();
  if (is_classic() || own.empty()) {
    session.send_line("You are one of the crowd. Type 'create NAME' to be somebody, or 'help'.",
                      style::notice);
    for (const Person* person : own)
      session.send_line(
          fmt::format("{} is waiting for you: 'create {}'.", person->name, person->name));
    return;
  }
  Person& last = *std::ranges::max(own, {}, [](const Person* one) {
    return std::pair(one->bout.get() != nullptr, one->last_played);
  });
  visitor.play(last);
  session.send_line(fmt::format("You are {} the {}.", last.name, last.title(false)), style::notice);
  if (last.bout)
    show(*last.bout.get(), last.name + " is back with us, and the referee waves them on.",
         style::notice);
}

void Arena::announce(std::string_view news) const {
  for (const auto& [account, visitor] : visitors) visitor->session.send_line(news, style::heading);
}

std::vector<Visitor*> Arena::audience(const Bout& bout) const {
  std::vector<Visitor*> found;
  for (const auto& [account, visitor] : visitors) {
    const Person* person = visitor->person.get();
    const Id<Bout> attended = person && person->bout ? person->bout : visitor->watching;
    if (attended == bout.id) found.push_back(visitor);
  }
  return found;
}

void Arena::show(const Bout& bout, std::string_view line, Style style) const {
  for (Visitor* witness : audience(bout)) witness->session.send_line(line, style);
}

}  // namespace mudlark::arena
