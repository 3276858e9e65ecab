#pragma once

#include "dungeon/state/run.hpp"

// Steps, and what the hero does to the square alongside. These spend their own turns.
namespace mudlark::dungeon {

/// Walks, or does the obvious thing to whatever is in the way.
void step(Run& run, Point way);
void take_stairs(Run& run);
/// Until something is found, or for ten turns.
void search(Run& run);
/// Until there is nothing left to recover from or wait for.
void rest(Run& run);

/// Something that can be done to a square.
struct SquareAction {
  std::string_view question;
  std::string_view refusal;
  bool (*applies)(const Run&, Point at);
  /// It is repeated for as long as it applies, unless something disturbs the hero.
  void (*attempt)(Run&, Point at);
};

extern const SquareAction opening;
extern const SquareAction closing;
extern const SquareAction spiking;
extern const SquareAction bashing;
extern const SquareAction disarming;
extern const SquareAction tunnelling;

void work_at(Run& run, const SquareAction& action, Point at);

}  // namespace mudlark::dungeon
