#include "realm/dg/script_context.hpp"

#include "base/strings.hpp"
#include "realm/actions/naming.hpp"

namespace mudlark::realm {
namespace {

/// What a search of the whole world costs.
constexpr int steps_per_search = 200;
constexpr std::size_t objects_per_step = 16;

bool is_oneself(std::string_view name) { return iequals(name, "self") || iequals(name, "me"); }

const Room& location_of(ScriptRun& run) {
  const Room* room = run.owner.location();
  return room ? *room : run.world.limbo();
}

template <class T, class Test>
T* search(ScriptEngine& engine, const Pool<T>& pool, Selector& wanted, Test test) {
  engine.spend(steps_per_search);
  return find_newest(pool, wanted, test);
}

}  // namespace

ScriptContext::ScriptContext(ScriptRun& of) : ScriptContext(of, of.owner, location_of(of)) {}

const Character* ScriptContext::character(std::string_view name, SearchRange range) const {
  if (name.empty()) return nullptr;
  if (name[0] == '}') return engine.referred_to(name).character();
  if (is_oneself(name)) return self.character();
  // `%actor.name%` must mean the player, even if it also starts the name of a mob.
  if (const Character* player = here.people.find(
          [&](const Character& one) { return one.player && iequals(one.name(), name); })) {
    return player;
  }
  Selector wanted(name);
  const auto is_named = [&](const Character& one) {
    return names(world, wanted.name, one) && wanted.skip-- == 0;
  };
  const Character* found = here.people.find(is_named);
  if (found || range == SearchRange::nearby) return found;
  found = world.player_named(name);
  return found ? found : search(engine, world.characters(), wanted, [&](const Character& one) {
    return one.room != &here && names(world, wanted.name, one);
  });
}

std::vector<const Object*> ScriptContext::objects_nearby() const {
  std::vector<const Object*> all;
  const Character* holder = self.character();
  if (const Object* item = self.object()) {
    all = list_of(item->contents);
    holder = item->outermost().carrier.get();
  }
  if (holder) std::ranges::copy(holder->belongings(), std::back_inserter(all));
  for (const Object& item : here.objects) all.push_back(&item);
  engine.spend(static_cast<int>(all.size() / objects_per_step));
  return all;
}

const Object* ScriptContext::object(std::string_view name, SearchRange range) const {
  if (name.empty()) return nullptr;
  if (name[0] == '}') return engine.referred_to(name).object();
  if (is_oneself(name)) return self.object();
  Selector wanted(name);
  const auto is_named = [&](const Object& item) {
    return names(world, wanted.name, item) && wanted.skip-- == 0;
  };
  for (const Object* item : objects_nearby()) {
    if (is_named(*item)) return item;
  }
  if (range == SearchRange::nearby) return nullptr;
  // A name that happens to fit must not cost a player on the other side of the world anything.
  return search(engine, world.objects(), wanted, [&](const Object& item) {
    const Object& outer = item.outermost();
    const Character* holder = outer.carrier.get();
    const bool is_a_players =
        holder ? holder->player && holder->room != &here : outer.kept_until.has_value();
    return !is_a_players && names(world, wanted.name, item);
  });
}

const Room* ScriptContext::room(std::string_view name) const {
  if (const auto vnum = parse_int(name)) return world.room(*vnum);
  if (name.starts_with('}')) return engine.referred_to(name).location();
  if (const Character* someone = character(name, SearchRange::anywhere)) return someone->room;
  const Object* item = object(name, SearchRange::anywhere);
  return item ? item->location() : nullptr;
}

Entity ScriptContext::anything(std::string_view text) const {
  if (text.starts_with('}')) return engine.referred_to(text);
  if (const auto vnum = parse_int(text)) return world.room(*vnum);
  if (text.empty()) return {};
  if (const Character* someone = character(text)) return someone;
  if (const Object* item = object(text)) return item;
  return world.player_named(text);
}

bool ScriptContext::designates(std::string_view word, const Object& item) const {
  if (word.starts_with('}')) return engine.referred_to(word) == &item;
  const auto number = parse_long(word);
  if (!number) return names(world, word, item);
  return *number == item.vnum() || (item.serial != 0 && *number == item.serial);
}

}  // namespace mudlark::realm
