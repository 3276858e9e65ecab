#pragma once

#include "arena/person.hpp"
#include "arena/places.hpp"
#include "base/timers.hpp"
#include "session/game.hpp"
#include "session/session.hpp"

namespace mudlark::arena {

class Arena;

/// A session at the arena: one of the crowd, until it has a person to play.
class Visitor : public Mode {
 public:
  /// These are the original's, and the last is ours. Each command is open to some of them.
  enum class State : std::uint8_t {
    crowd,
    citizen,
    training,
    gladiator,
    challenger,
    fighting,
    noble
  };

  Visitor(Arena& its_arena, Session& its_session, Identity identity);

  void on_line(std::string_view line) override;
  bool takes_commands() const override { return true; }
  void on_hang_up() override;
  Prompt prompt() const override;
  void report(Client& client) const override;

  State state() const;
  std::string name() const;
  /// Who hears whom: those in a bout are in a pit of its own.
  bool is_with(const Visitor& other) const;
  void play(Person& chosen);
  /// Goes back to the crowd. The person must not be in a bout.
  void step_out();
  void move_to(Place to);
  void look() const;

  /// Null unless a fight that this visitor is in has started.
  const Fighter* fighter() const;

  Arena& arena;
  Session& session;
  const Identity who;
  Id<Person> person;
  Place place = Place::stands;
  Id<Bout> watching;
  std::string last_teller;

 private:
  void restart_idle_clock();

  Alarm idle_;
};

/// Shows a line to whoever is playing the person, if anyone is.
void tell(const Person& person, std::string_view line, Style style = style::plain);

}  // namespace mudlark::arena
