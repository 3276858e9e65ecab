#pragma once

#include "base/dice.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// An example of a whole game, to copy when starting another.
namespace mudlark::jar {

/// A whole game, as small as one can be: guess how many buttons are in a jar.
class Jar : public Game {
 public:
  Jar(Hub& running_in, Host& lobby, std::uint64_t seed)
      : hub(running_in), host(lobby), dice(seed) {}

  std::string_view key() const override { return "jar"; }
  std::string name() const override { return "The Button Jar"; }
  std::string_view pitch() const override { return "guess how many, and win a goldfish"; }
  Text greeting() const override { return Text().line(style::place, "THE BUTTON JAR"); }
  void enter(Session& session, const Identity& who) override;

  Hub& hub;
  Host& host;
  Dice dice;
};

}  // namespace mudlark::jar
