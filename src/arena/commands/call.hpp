#pragma once

#include "arena/arena.hpp"
#include "arena/commands/verb.hpp"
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

}  // namespace mudlark::arena
