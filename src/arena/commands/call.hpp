#pragma once

#include "arena/commands/interpreter.hpp"
#include "base/strings.hpp"

// One use of a command: who typed it and what followed, with the steps that commands share.
namespace mudlark::arena {

struct Call {
  World& world;
  const Interpreter& interpreter;
  const Visitor& visitor;
  std::string_view name;  ///< Which of the command's names was typed.
  std::string_view rest;

  Role role() const { return visitor.role(world.is_classic()); }
  /// Not for the crowd.
  const Character& self() const { return *visitor.character.get(); }
  std::string_view word();
  template <class... Args>
  void reply(fmt::format_string<Args...> format, Args&&... args) const {
    visitor.session.send_line(fmt::format(format, std::forward<Args>(args)...));
  }

  // Each of these tells the visitor why not.

  /// Someone else, who is at the arena now.
  const Character* other();
  /// One of the noble's stable.
  const StableFighter* own_fighter();
  bool check_fit_to_fight() const;
  /// Takes it from the purse.
  bool charge(Coins price) const;
  /// The same, for a gladiator whom the noble sponsors, and who then owes it.
  bool charge_for(const Character& sponsored, Coins price) const;
  /// Walks to where a thing is done, if need be.
  void go_to(Place place) const;
};

}  // namespace mudlark::arena
