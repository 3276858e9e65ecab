#pragma once

#include <span>

#include "arena/visitor.hpp"
#include "base/flags.hpp"

namespace mudlark::arena {

struct Call;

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
std::span<const Verb> help_verbs();
std::span<const Verb> talking_verbs();
std::span<const Verb> record_verbs();
std::span<const Verb> training_verbs();
std::span<const Verb> fighting_verbs();
std::span<const Verb> patronage_verbs();

}  // namespace mudlark::arena
