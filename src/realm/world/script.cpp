#include "realm/world/script.hpp"

#include <algorithm>

#include "realm/world/world.hpp"

namespace mudlark::realm {
namespace {

/// In one turn. It keeps a crowd of mobs that answer each other from filling memory.
constexpr std::size_t max_overheard = 10'000;

}  // namespace

Subject::Subject(const Character* character) {
  if (character) character_ = character->id;
}

Subject::Subject(const Object* object) {
  if (object) object_ = object->id;
}

TriggerOwner Subject::kind() const {
  if (room_) return TriggerOwner::room;
  return object_ == Id<Object>() ? TriggerOwner::mob : TriggerOwner::object;
}

Room* Subject::location() const {
  if (const Character* someone = character()) return someone->room;
  if (const Object* item = object()) return item->location();
  return room_;
}

std::string Subject::description() const {
  if (const Character* someone = character()) {
    if (someone->player) return someone->name();
    return fmt::format("mob {} ({})", someone->loaded_as, someone->name());
  }
  if (const Object* item = object())
    return fmt::format("object {} ({})", item->vnum(), item->name());
  return room_ ? fmt::format("room {} ({})", room_->vnum(), room_->record->name) : "something gone";
}

Script* Subject::script() const {
  if (const Character* someone = character()) return someone->script.get();
  if (const Object* item = object()) return item->script.get();
  return room_ ? room_->script.get() : nullptr;
}

Variables* Subject::variables() const {
  if (const Character* someone = character(); someone && someone->player) {
    return &someone->player->variables;
  }
  Script* own = script();
  return own ? &own->variables : nullptr;
}

bool Script::has(Vnum trigger) const {
  return std::ranges::any_of(triggers,
                             [&](const Trigger& one) { return one.record->vnum == trigger; });
}

bool Script::awaits(dg::TriggerType event) const {
  return std::ranges::any_of(triggers, [&](const Trigger& one) {
    return !one.run && dg::trigger_types_of(*one.record).has(event);
  });
}

bool Script::detach(Vnum trigger) {
  const auto found =
      std::ranges::find(triggers, trigger, [](const Trigger& one) { return one.record->vnum; });
  if (found == triggers.end()) return false;
  triggers.erase(found);
  return true;
}

bool eavesdrops(const Character& listener) {
  return listener.script && listener.script->awaits(dg::TriggerType::act);
}

void overhear(const Character& listener, Overheard what) {
  if (!eavesdrops(listener) || what.actor == &listener) return;
  Tidings& tidings = *listener.script->tidings;
  what.listener = listener.id;
  what.depth = tidings.depth;
  if (tidings.overheard.size() < max_overheard) tidings.overheard.push_back(std::move(what));
}

}  // namespace mudlark::realm
