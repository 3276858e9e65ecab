#include "realm/persistence/character_codec.hpp"

#include "base/strings.hpp"
#include "realm/persistence/object_codec.hpp"

namespace mudlark::realm {
namespace {

std::vector<StoredObject> stored_belongings(const Character& character) {
  std::vector<StoredObject> all;
  all.reserve(character.equipment.size() + static_cast<std::size_t>(character.inventory.size()));
  for (const Object* item : character.equipment) all.push_back(to_stored(*item));
  for (const Object& item : character.inventory.reversed()) all.push_back(to_stored(item));
  return all;
}

StoredPet stored_pet(const Character& pet, const Character& owner) {
  return {.vnum = pet.record->vnum,
          .sheet = pet,
          .points = pet,
          .room = pet.room == owner.room ? std::nullopt : std::optional(pet.room->vnum()),
          .flags = pet.flags,
          .innate = pet.innate,
          .is_pet = pet.is_pet,
          .is_mount = pet.is_mount,
          .is_ridden = owner.mount == pet.id,
          .objects = stored_belongings(pet)};
}

/// What has no record is set aside for `owner`, who is the carrier or the carrier's owner.
void restore_belongings(World& world, const Character& carrier, const Character& owner,
                        const std::vector<StoredObject>& objects) {
  for (const StoredObject& stored : objects) {
    const auto [item, spilled] = restore_object(world, stored, edit_player(owner)->orphans);
    for (const Object* loose : spilled) world.move(*loose, carrier);
    if (!spilled.empty()) edit_player(owner)->unpacked = true;
    if (!item) continue;
    const auto slot = stored_term<Slot>(stored.slot, slot_names);
    if (slot && world.ruleset().slots.find(*slot) && !carrier.worn(*slot)) {
      world.equip(*item, carrier, *slot);
    } else {
      world.move(*item, carrier);
    }
  }
}

void restore_pet(World& world, const Character& owner, StoredPet stored) {
  const MobRecord* record = world.lib().mobs.find(stored.vnum);
  if (!record) {
    restore_belongings(world, owner, owner, std::exchange(stored.objects, {}));
    return edit_player(owner)->absent_pets.push_back(std::move(stored));
  }
  const Room* apart = world.room(stored.room.value_or(no_vnum));
  const Character& pet = world.create_mob(*record, apart ? *apart : *owner.room);
  const auto state = edit(pet);
  static_cast<CharacterSheet&>(*state) = std::move(stored.sheet);
  static_cast<Points&>(*state) = stored.points;
  state->health = std::max(state->health, 1);  // It has had time to come round.
  state->position = Position::standing;
  state->flags = stored.flags;
  state->innate = stored.innate;
  state->is_pet = stored.is_pet;
  state->is_mount = stored.is_mount;
  state->leader = owner.id;
  edit(owner)->followers.add(pet);
  if (stored.is_ridden && pet.room == owner.room) edit(owner)->mount = pet.id;
  restore_belongings(world, pet, owner, stored.objects);
}

}  // namespace

StoredCharacter to_stored(const Character& player) {
  StoredCharacter stored{
      player, *player.player, stored_belongings(player), {player, *player.player}};
  PlayerCondition& condition = stored.volatiles.condition;
  if (condition.away_from == no_vnum && player.room) condition.away_from = player.room->vnum();
  const Instant now = player.world->now();
  condition.played += now - std::exchange(condition.last_seen, now);
  for (const Character& follower : player.followers.reversed()) {
    if (follower.is_mob() && follower.owner() == &player)
      stored.player.absent_pets.push_back(stored_pet(follower, player));
  }
  return stored;
}

const Character& restore_character(World& world, const StoredCharacter& stored) {
  const Character& character = world.create_player();

  static_cast<PlayerSheet&>(*edit_player(character)) = stored.player;
  static_cast<PlayerCondition&>(*edit_player(character)) = stored.volatiles.condition;
  // After those, since the totals depend on race and rank.
  static_cast<CharacterSheet&>(*edit(character)) = stored.sheet;
  static_cast<Points&>(*edit(character)) = stored.volatiles.points;
  fit_level_to_rank(character);
  edit_player(character)->orphans.clear();
  restore_belongings(world, character, character, stored.objects);
  restore_belongings(world, character, character, stored.player.orphans);
  return character;
}

void restore_possessions(World& world, const Character& player) {
  if (player.player->orphans.empty() && player.player->absent_pets.empty()) return;
  const auto orphans = std::exchange(edit_player(player)->orphans, {});
  restore_belongings(world, player, player, orphans);
  const auto pets = std::exchange(edit_player(player)->absent_pets, {});
  for (const StoredPet& pet : pets) restore_pet(world, player, pet);
}

}  // namespace mudlark::realm
