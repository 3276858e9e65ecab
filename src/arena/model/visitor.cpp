#include "arena/model/visitor.hpp"

namespace mudlark::arena {

Role Visitor::role(bool classic) const {
  const Character* played = character.get();
  if (!played) return Role::crowd;
  if (played->is_noble) return Role::noble;
  if (played->bout) return Role::fighting;
  if (place == Place::yard && (classic || played->is_citizen())) return Role::training;
  if (played->is_citizen()) return Role::citizen;
  return played->challenged ? Role::challenger : Role::gladiator;
}

std::string Visitor::name() const {
  return character ? character.get()->name : "Someone in the crowd";
}

const Bout* Visitor::bout() const { return character ? character.get()->bout.get() : nullptr; }

const Fighter* Visitor::fighter() const {
  const Bout* own = bout();
  return own && own->melee ? &own->melee->fighters[own->position_of(*character.get())] : nullptr;
}

bool Visitor::is_with(const Visitor& other) const {
  return bout() == other.bout() && (bout() || place == other.place);
}

void tell(const Character& character, std::string_view line, Style style) {
  if (character.visitor) character.visitor->session.send_line(line, style);
}

}  // namespace mudlark::arena
