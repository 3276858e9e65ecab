#include "realm/interpreter/call.hpp"

#include <algorithm>

namespace mudlark::realm {
namespace {

bool is_meant_by(const Call& call, const Selector& wanted, const Character& other) {
  const bool is_named = wanted.is_player ? other.player && iequals(wanted.name, other.name())
                                         : call.names(wanted.name, other);
  return is_named && can_see(call.actor, other);
}

}  // namespace

std::string_view Call::word() {
  constexpr Names<8> fillers{"in", "into", "from", "with", "the", "on", "at", "to"};
  std::string_view next = take_word(rest_);
  while (position_of(next, fillers)) next = take_word(rest_);
  return next;
}

Selector Call::wanted() {
  const std::string_view first = word();
  const auto count = parse_long(first);
  if (!count || rest().empty()) return Selector(first);
  Selector several(word());
  several.count = static_cast<int>(std::clamp<std::int64_t>(*count, 0, INT32_MAX));
  return several;
}

Call::Later Call::for_later() const {
  return [&from = interpreter, id = actor.id, entry = entry_,
          words = std::string(rest_)](const std::function<void(Call&)>& rest) {
    if (!id || !entry.command->is_open_to(*id.get())) return;
    Call call(from, *id.get(), entry, words);
    rest(call);
  };
}

void Call::usage() const {
  reply("Try: {}", join(usage_forms(entry_.name, entry_.command->usage), ", or "));
}

bool Call::names(std::string_view word, std::string_view keywords) const {
  return realm::names(world, word, keywords);
}

bool Call::names(std::string_view word, const Object& object) const {
  return realm::names(world, word, object);
}

bool Call::names(std::string_view word, const Character& character) const {
  return realm::names(world, word, character);
}

const Character* Call::find_person(Selector& wanted) const {
  if (iequals(wanted.name, "self") || iequals(wanted.name, "me")) return &actor;
  return room().people.find([&](const Character& other) {
    return is_meant_by(*this, wanted, other) && wanted.skip-- == 0;
  });
}

const Character* Call::find_anyone(Selector& wanted) const {
  const Character* found = find_person(wanted);
  for (const bool players : {true, false}) {
    if (found) break;
    found = find_newest(world.characters(), wanted, [&](const Character& other) {
      return other.is_mob() != players && other.room != actor.room &&
             is_meant_by(*this, wanted, other);
    });
  }
  return found;
}

const Object* Call::find_thing(Selector& wanted, Flags<Reach> reach) const {
  const std::vector<const Object*> found = select(actor, wanted, within(reach));
  return found.empty() ? nullptr : found.front();
}

std::vector<const Object*> Call::within(Flags<Reach> reach) const {
  std::vector<const Object*> all;
  if (reach.has(Reach::carried)) all = list_of(actor.inventory);
  if (reach.has(Reach::worn)) all.insert(all.end(), actor.equipment.begin(), actor.equipment.end());
  if (reach.has(Reach::floor)) {
    for (const Object& item : room().objects) all.push_back(&item);
  }
  return all;
}

std::vector<const Object*> Call::worn_first() const {
  std::vector<const Object*> all = actor.belongings();
  for (const Object& item : room().objects) all.push_back(&item);
  return all;
}

const Character* Call::person() {
  Selector who(word());
  const Character* found = find_person(who);
  if (who.empty()) {
    usage();
  } else if (!found) {
    reply("You see nobody of that name here.");
  }
  return found;
}

const Character* Call::anyone() {
  Selector who(word());
  const Character* found = find_anyone(who);
  if (who.empty()) {
    usage();
  } else if (!found) {
    reply("There is nobody of that name in the world.");
  }
  return found;
}

const Character* Call::any_player() {
  const std::string_view name = word();
  const Character* found = world.player_named(name);
  if (found && knows_of(actor, *found)) return found;
  if (name.empty()) {
    usage();
  } else {
    reply("Nobody of that name is playing.");
  }
  return nullptr;
}

const Character* Call::foe() {
  return rest().empty() && actor.opponent ? actor.opponent.get() : person();
}

const Object* Call::thing(Flags<Reach> reach) {
  Selector one(word());
  one.count = 1;
  const std::vector<const Object*> found = things(one, reach);
  return found.empty() ? nullptr : found.front();
}

std::vector<const Object*> Call::things(Selector wanted, Flags<Reach> reach) const {
  std::vector<const Object*> found = select(actor, wanted, within(reach));
  if (!found.empty()) return found;
  const std::string what = wanted.name.empty() ? "nothing" : fmt::format("no {}", wanted.name);
  if (wanted.empty()) {
    usage();
  } else if (!can_see_in(actor, room())) {
    reply("You cannot see to find it.");
  } else if (reach.has(Reach::floor)) {
    reply("You see {} here.", what);
  } else {
    reply("You are {} {}.", reach.has(Reach::carried) ? "carrying" : "using", what);
  }
  return found;
}

std::optional<Coins> Call::amount() {
  const auto number = parse_long(word());
  if (number > 0) return number;
  usage();
  return std::nullopt;
}

}  // namespace mudlark::realm
