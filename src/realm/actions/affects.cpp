#include "realm/actions/affects.hpp"

#include <algorithm>

namespace mudlark::realm {

void add_affect(const Character& character, Affect affect, Stacking stacking) {
  constexpr int max = 30'000;
  const auto state = edit(character);
  const auto old = std::ranges::find_if(state->affects, [&](const Affect& other) {
    return other.spell == affect.spell && other.apply.stat == affect.apply.stat;
  });
  if (old == state->affects.end() || stacking == Stacking::joins) {
    state->affects.push_back(std::move(affect));
  } else if (old->hours != Affect::for_ever) {
    if (stacking != Stacking::replaces) affect.hours = std::min(affect.hours + old->hours, max);
    if (stacking == Stacking::deepens) {
      affect.apply.amount = std::clamp(affect.apply.amount + old->apply.amount, -max, max);
    }
    *old = std::move(affect);
  }
}

bool dispel(const Character& character, std::string_view spell) {
  if (!character.is_under(spell)) return false;
  std::erase_if(edit(character)->affects,
                [&](const Affect& affect) { return affect.spell == spell; });
  return true;
}

}  // namespace mudlark::realm
