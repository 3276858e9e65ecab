#include "realm/life/reports.hpp"

#include <algorithm>

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/mobs/services.hpp"
#include "realm/rules/classes.hpp"
#include "realm/town/shops.hpp"
#include "realm/world/sight.hpp"

namespace mudlark::realm {
namespace {

using boost::json::array;
using boost::json::object;

std::int64_t percent(std::int64_t part, std::int64_t whole) {
  return std::clamp<std::int64_t>(100 * part / std::max<std::int64_t>(whole, 1), 0, 100);
}

std::int64_t progress(const Character& character) {
  if (character.is_mob() || character.is_staff()) return 0;
  const std::int64_t reached = experience_for(character.calling(), character.level);
  return percent(character.experience - reached,
                 experience_for(character.calling(), character.level + 1) - reached);
}

object vitals(const Character& character) {
  const Character* enemy = character.opponent.get();
  return {{"hp", character.health},
          {"maxhp", character.stat(Stat::health)},
          {"mp", character.mana},
          {"maxmp", character.stat(Stat::mana)},
          {"mv", character.moves},
          {"maxmv", character.stat(Stat::moves)},
          {"nl", progress(character)},
          {"enemypct", enemy ? percent(enemy->health, enemy->stat(Stat::health)) : 0}};
}

object status(const Character& character) {
  const Character* enemy = character.opponent.get();
  return {{"name", printable(character.name())},
          {"level", character.level},
          {"class", name_of(character.calling())},
          {"experience", character.experience},
          {"gold", character.gold},
          {"alignment", character.alignment},
          {"position", name_of(character.position)},
          {"enemy", enemy ? printable(name_seen(character, *enemy)) : ""}};
}

array details(const Realm& realm, const Character& viewer) {
  array found;
  const auto note = [&]<class Kind>(const Offered<Kind>& offer, const char* name) {
    if (offer && !(offer.object && offer.object->carrier)) found.emplace_back(name);
  };
  if (keeper_in(realm, *viewer.room)) found.emplace_back("shop");
  note(find_service<Bank>(realm, viewer), "bank");
  note(find_service<Guild>(realm, viewer), "guild");
  note(find_service<Inn>(realm, viewer), "inn");
  note(find_service<PostOffice>(realm, viewer), "post");
  return found;
}

/// It tells no more than `look` and `exits` do, but for the numbers that a mapper needs.
object room_info(const Realm& realm, const Character& viewer) {
  const Room& room = *viewer.room;
  const bool seen = can_see_in(viewer, room);
  object exits;
  for (const Exit& exit : room.exits) {
    if (seen && exit.is_open() && !exit.hidden)
      exits[direction_initials.at(ordinal(exit.direction))] = exit.to->vnum();
  }
  return {{"num", room.vnum()},
          {"name", seen ? printable(room.record->name) : "Darkness"},
          {"area", printable(room.zone->record->name)},
          {"environment", name_of(room.record->sector)},
          {"exits", std::move(exits)},
          {"details", seen ? details(realm, viewer) : array{"dark"}}};
}

}  // namespace

void report_state(const Realm& realm, const Character& character, Client& client) {
  client.state("Char.Vitals", vitals(character));
  client.state("Char.Status", status(character));
  client.state("Room.Info", room_info(realm, character));
}

void report_commands(const Realm& realm, const Character& character) {
  Session* session = character.session();
  if (!session || !session->client().takes_data) return;
  array names;
  for (const Lexicon::Entry& entry : realm.lexicon.entries()) {
    if (entry.is_open_to(character) && is_letter(entry.name[0]))
      names.emplace_back(printable(entry.name));
  }
  session->send_event("Game.Commands", names);
}

}  // namespace mudlark::realm
