#include "realm/scripts/viewpoint.hpp"

#include "base/strings.hpp"
#include "realm/actions/naming.hpp"

namespace mudlark::realm {
namespace {

/// What a search of the whole world costs.
constexpr int steps_per_search = 200;

bool is_oneself(std::string_view name) { return iequals(name, "self") || iequals(name, "me"); }

Room& location_of(Run& run) {
  Room* room = run.owner.location();
  return room ? *room : run.realm.world.limbo;
}

template <class T, class Test>
T* search(Realm& realm, Pool<T>& pool, Test test) {
  realm.scripts.spend(steps_per_search);
  T* found = nullptr;
  pool.each([&](T& one) {
    if (!found && test(one)) found = &one;
  });
  return found;
}

}  // namespace

Viewpoint::Viewpoint(Run& of) : Viewpoint(of, of.owner, location_of(of)) {}

Character* Viewpoint::character(std::string_view name, Range range) const {
  if (name.empty()) return nullptr;
  if (name[0] == '}') return realm.scripts.referred_to(name).character();
  if (is_oneself(name)) return self.character();
  // `%actor.name%` must mean the player, even if it also starts the name of a mob.
  if (Character* player = here.people.find(
          [&](const Character& one) { return one.player && iequals(one.name(), name); })) {
    return player;
  }
  Wanted wanted(name);
  const auto is_named = [&](const Character& one) {
    return names(realm, wanted.name, one) && wanted.skip-- == 0;
  };
  Character* found = here.people.find(is_named);
  if (found || range == Range::nearby) return found;
  found = player_named(realm, name);
  return found ? found : search(realm, world.characters, is_named);
}

std::vector<Object*> Viewpoint::objects_nearby() const {
  std::vector<Object*> all;
  const Character* holder = self.character();
  if (const Object* item = self.object()) {
    all = list_of(item->contents);
    holder = item->outermost().carrier.get();
  }
  if (holder) std::ranges::copy(holder->belongings(), std::back_inserter(all));
  for (Object& item : here.objects) all.push_back(&item);
  realm.scripts.spend(static_cast<int>(all.size() / 16));
  return all;
}

Object* Viewpoint::object(std::string_view name, Range range) const {
  if (name.empty()) return nullptr;
  if (name[0] == '}') return realm.scripts.referred_to(name).object();
  if (is_oneself(name)) return self.object();
  Wanted wanted(name);
  const auto is_named = [&](const Object& item) {
    return names(realm, wanted.name, item) && wanted.skip-- == 0;
  };
  for (Object* item : objects_nearby()) {
    if (is_named(*item)) return item;
  }
  if (range == Range::nearby) return nullptr;
  // A name that happens to fit must not cost a player on the other side of the world anything.
  return search(realm, world.objects, [&](const Object& item) {
    const Object& outer = item.outermost();
    const Character* holder = outer.carrier.get();
    const bool is_a_players =
        holder ? holder->player && holder->room != &here : outer.kept_until.has_value();
    return !is_a_players && is_named(item);
  });
}

Room* Viewpoint::room(std::string_view name) const {
  if (const auto vnum = parse_int(name)) return world.room(*vnum);
  if (name.starts_with('}')) return realm.scripts.referred_to(name).location();
  if (const Character* someone = character(name, Range::anywhere)) return someone->room;
  const Object* item = object(name, Range::anywhere);
  return item ? item->location() : nullptr;
}

Subject Viewpoint::anything(std::string_view text) const {
  if (text.starts_with('}')) return realm.scripts.referred_to(text);
  if (const auto vnum = parse_int(text)) return world.room(*vnum);
  if (text.empty()) return {};
  if (const Character* someone = character(text)) return someone;
  if (const Object* item = object(text)) return item;
  return player_named(realm, text);
}

bool Viewpoint::designates(std::string_view word, const Object& item) const {
  if (word.starts_with('}')) return realm.scripts.referred_to(word) == &item;
  const auto number = parse_long(word);
  if (!number) return names(realm, word, item);
  return *number == item.vnum() || (item.serial != 0 && *number == item.serial);
}

}  // namespace mudlark::realm
