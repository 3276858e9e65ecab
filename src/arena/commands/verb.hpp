#pragma once

#include <span>

#include "arena/arena.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {

/// One use of a command.
struct Call {
  Arena& arena;
  Visitor& visitor;
  std::string_view verb;
  std::string_view rest;

  /// Not for the crowd.
  Person& self() const { return *visitor.person.get(); }
  std::string_view word();
  template <class... Args>
  void reply(fmt::format_string<Args...> format, Args&&... args) const {
    visitor.session.send_line(fmt::format(format, std::forward<Args>(args)...));
  }

  // Each of these tells the visitor why not.

  /// Someone else, who is at the arena now.
  Person* other();
  /// Takes it from the purse.
  bool charge(Coins price) const;
  /// Walks to where a thing is done, if need be.
  void go_to(Place place) const;
};

using States = Flags<Visitor::State>;

/// All that there is to know about one command. It does not exist in a state that it is not for.
struct Verb {
  std::string_view names;
  States classic;
  States full;
  void (*run)(Call&);
  std::string_view usage;
  std::string_view help;
};

namespace states {
using enum Visitor::State;
inline constexpr States never{};
inline constexpr States ready{gladiator, challenger};
inline constexpr States solvent{gladiator, challenger, noble};
inline constexpr States at_large{crowd, citizen, training, gladiator, challenger, noble};
inline constexpr States embodied{citizen, training, gladiator, challenger, fighting, noble};
inline constexpr States always{crowd, citizen, training, gladiator, challenger, fighting, noble};
}  // namespace states

// Each file of verbs has its own table.
std::span<const Verb> visiting_verbs();
std::span<const Verb> talking_verbs();
std::span<const Verb> record_verbs();
std::span<const Verb> training_verbs();
std::span<const Verb> fighting_verbs();
std::span<const Verb> patronage_verbs();

/// Every command of the rules in force, by each of its names.
std::vector<std::pair<std::string_view, const Verb*>> lexicon(const Arena& arena);
bool is_open_to(const Verb& verb, const Visitor& visitor);
void perform(Visitor& visitor, std::string_view line);
void report_commands(Visitor& visitor);

}  // namespace mudlark::arena
