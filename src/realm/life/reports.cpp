#include "realm/life/reports.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/mobs/services.hpp"
#include "realm/rules/classes.hpp"
#include "realm/town/shops.hpp"
#include "realm/world/sight.hpp"
#include "session/reports.hpp"

namespace mudlark::realm {
namespace {

std::int64_t percent(std::int64_t part, std::int64_t whole) {
  return std::clamp<std::int64_t>(100 * part / std::max<std::int64_t>(whole, 1), 0, 100);
}

std::int64_t progress(const Character& character) {
  if (character.is_mob() || character.is_staff()) return 0;
  const std::int64_t reached = experience_for(character.character_class(), character.level);
  return percent(character.experience - reached,
                 experience_for(character.character_class(), character.level + 1) - reached);
}

Vitals vitals(const Character& character) {
  const Character* enemy = character.opponent.get();
  return {{character.health, character.stat(Stat::health)},
          {character.mana, character.stat(Stat::mana)},
          {character.moves, character.stat(Stat::moves)},
          progress(character),
          enemy ? percent(enemy->health, enemy->stat(Stat::health)) : 0};
}

std::vector<std::string_view> details(const Realm& realm, const Character& viewer) {
  std::vector<std::string_view> found;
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
RoomInfo locale(const Realm& realm, const Character& viewer) {
  const Room& room = *viewer.room;
  RoomInfo here{room.vnum(), room.record->name, room.zone->record->name,
                name_of(room.record->sector)};
  if (!can_see_in(viewer, room)) {
    here.name = "Darkness";
    here.details = {"dark"};
    return here;
  }
  for (const Exit& exit : room.exits) {
    if (exit.is_open() && !exit.hidden)
      here.exits.emplace_back(direction_initials.at(ordinal(exit.direction)), exit.to->vnum());
  }
  here.details = details(realm, viewer);
  return here;
}

}  // namespace

void report_state(const Realm& realm, const Character& character, Client& client) {
  const Character* enemy = character.opponent.get();
  report_vitals(client, vitals(character));
  report_status(client, {character.name(), character.level, name_of(character.character_class()),
                         character.experience, character.gold, character.alignment,
                         name_of(character.position), enemy ? name_seen(character, *enemy) : ""});
  report_room_info(client, locale(realm, character));
}

void report_commands(const Realm& realm, const Character& character) {
  Session* session = character.session();
  if (!session || !session->client().takes_data) return;
  std::vector<std::string_view> names;
  for (const Lexicon::Entry& entry : realm.lexicon.entries()) {
    if (entry.is_open_to(character) && is_letter(entry.name[0])) names.push_back(entry.name);
  }
  report_commands(*session, names);
}

}  // namespace mudlark::realm
