#include "realm/model/change_log.hpp"

#include "base/unicode.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {
namespace {

/// After a turn that changed more than this, such as a reset of every zone, the memory is returned.
constexpr std::size_t max_changes_kept_room_for = 256;

/// Nothing in a world is really const: it is only handed out so.
template <class T>
T& writable(const T& thing) {
  return const_cast<T&>(thing);
}

template <class Change>
void empty(std::vector<Change>& changes) {
  changes.clear();
  if (changes.capacity() > max_changes_kept_room_for) changes.shrink_to_fit();
}

void finish_character(CharacterState& state) {
  repair_utf8(state.own_name);
  if (state.position > Position::sitting) state.furniture = {};
  static_cast<Character&>(state).recalculate();
}

void finish_player(Player& player) {
  for (std::string* text : {&player.title, &player.description, &player.poof_in, &player.poof_out})
    repair_utf8(*text);
  for (auto& [name, commands] : player.aliases) repair_utf8(commands);
  if (player.draft) repair_utf8(player.draft->text);
  if (player.flags.has(PlayerFlag::never_hungry)) player.fullness = max_condition;
  if (player.flags.has(PlayerFlag::never_thirsty)) player.thirst = max_condition;
  if (player.flags.has(PlayerFlag::never_drunk)) player.drunkenness = 0;
}

void finish_object(ObjectState& state) {
  repair_utf8(state.writing);
  const auto& object = static_cast<const Object&>(state);
  if (object.slot && object.carrier) World::refit(writable(*object.carrier.get()));
}

}  // namespace

Whereabouts Whereabouts::of(const Object& object) {
  const Object& outer = object.outermost();
  const Character* carrier = outer.carrier.get();
  return {.player = carrier && carrier->is_mob() ? carrier->owner() : carrier,
          .carrier = carrier,
          .container = &outer == &object ? nullptr : &outer,
          .room = outer.room};
}

template <class Change, class Restore>
void ChangeLog::note(std::vector<Change>& changes, Change change, Restore restore) {
  changes.push_back(std::move(change));
  undo_.record([&changes, restore, position = std::ssize(changes) - 1] {
    restore(changes.begin()[position]);
    changes.erase(changes.begin() + position, changes.end());
  });
}

Character& ChangeLog::open(const Character& character) {
  if (undo_.is_first_change(character.change_stamp)) {
    note(characters_, {&character, character, character.room, character.totals},
         [](CharacterChange& old) {
           Character& restored = writable(*old.character);
           static_cast<CharacterState&>(restored) = std::move(old.state);
           restored.room = old.room;
           restored.totals = old.totals;
         });
    writable(character).change_stamp = undo_.epoch();
  }
  return writable(character);
}

Player& ChangeLog::open_player(const Character& character) {
  Player& player = writable(*character.player);
  if (undo_.is_first_change(player.change_stamp)) {
    note(players_, {&character, player},
         [](PlayerChange& old) { writable(*old.character->player) = std::move(old.player); });
    player.change_stamp = undo_.epoch();
  }
  return player;
}

Object& ChangeLog::open(const Object& object) {
  if (undo_.is_first_change(object.change_stamp)) {
    note(objects_, {&object, object, object, Whereabouts::of(object)}, [](ObjectChange& old) {
      Object& restored = writable(*old.object);
      static_cast<ObjectState&>(restored) = std::move(old.state);
      static_cast<Placement&>(restored) = old.placement;
    });
    writable(object).change_stamp = undo_.epoch();
  }
  return writable(object);
}

Script& ChangeLog::open(const Script& script) {
  if (undo_.is_first_change(script.change_stamp)) {
    undo_.remember(writable(script));
    writable(script).change_stamp = undo_.epoch();
  }
  return writable(script);
}

Room& ChangeLog::open(const Room& room) { return writable(room); }

void ChangeLog::clear() {
  empty(characters_);
  empty(players_);
  empty(objects_);
  undo_.start_epoch();
}

Edit<CharacterState> edit(const Character& character) {
  return {character.world->changes_.open(character), finish_character};
}

Edit<Player> edit_player(const Character& character) {
  return {character.world->changes_.open_player(character), finish_player};
}

Edit<ObjectState> edit(const Object& object) {
  if (object.slot && object.carrier) object.world->open_wearer(*object.carrier.get());
  return {object.world->changes_.open(object), finish_object};
}

Edit<RoomState> edit(const Room& room) {
  RoomState& state = ChangeLog::open(room);
  room.world->undo.remember(state);
  return {state, [](RoomState&) {}};
}

Edit<Script> edit(const Script& script) {
  return {script.world->changes_.open(script), [](Script&) {}};
}

}  // namespace mudlark::realm
