#include "realm/model/entity.hpp"

#include "realm/model/world.hpp"

namespace mudlark::realm {

Entity::Entity(const Character* character) {
  if (character) character_ = character->id;
}

Entity::Entity(const Object* object) {
  if (object) object_ = object->id;
}

TriggerOwner Entity::kind() const {
  if (room_) return TriggerOwner::room;
  return object_ == Id<const Object>() ? TriggerOwner::mob : TriggerOwner::object;
}

const Room* Entity::location() const {
  if (const Character* someone = character()) return someone->room;
  if (const Object* item = object()) return item->location();
  return room_;
}

std::string Entity::description() const {
  if (const Character* someone = character()) {
    if (someone->player) return someone->name();
    return fmt::format("mob {} ({})", someone->loaded_as, someone->name());
  }
  if (const Object* item = object())
    return fmt::format("object {} ({})", item->vnum(), item->name());
  return room_ ? fmt::format("room {} ({})", room_->vnum(), room_->record->name) : "something gone";
}

const Script* Entity::script() const {
  if (const Character* someone = character()) return someone->script.get();
  if (const Object* item = object()) return item->script.get();
  return room_ ? room_->script.get() : nullptr;
}

const Variables* Entity::variables() const {
  if (const Character* someone = character(); someone && someone->player) {
    return &someone->player->variables;
  }
  const Script* own = script();
  return own ? &own->variables : nullptr;
}

Variables* Entity::edit_variables() const {
  if (const Character* someone = character(); someone && someone->player)
    return &edit_player(*someone)->variables;
  return script() ? &edit(*script())->variables : nullptr;
}

const SharedText* Entity::field(std::string_view name) const {
  if (const Room* place = room()) return field_named(place->record->fields, name);
  if (const Object* item = object()) return field_named(item->record->fields, name);
  const Character* someone = character();
  return someone && someone->record ? field_named(someone->record->fields, name) : nullptr;
}

}  // namespace mudlark::realm
