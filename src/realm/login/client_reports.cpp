#include "realm/login/client_reports.hpp"

#include <algorithm>

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "realm/actions/sight.hpp"
#include "realm/login/buttons.hpp"
#include "realm/login/panel_reports.hpp"
#include "session/buttons.hpp"
#include "session/reports.hpp"
#include "session/session.hpp"
#include "session/talk.hpp"

namespace mudlark::realm {
namespace {

std::int64_t percent(std::int64_t part, std::int64_t whole) {
  return std::clamp<std::int64_t>(100 * part / std::max<std::int64_t>(whole, 1), 0, 100);
}

std::int64_t progress(const Character& character) {
  if (character.is_mob() || character.is_staff()) return 0;
  const std::int64_t reached = character.character_class().experience_for(character.level);
  return percent(character.experience - reached,
                 character.character_class().experience_for(character.level + 1) - reached);
}

Vitals vitals(const Character& character) {
  const Character* enemy = character.opponent.get();
  return {{character.health, character.stat(Stat::health)},
          {character.mana, character.stat(Stat::mana)},
          {character.moves, character.stat(Stat::moves)},
          progress(character),
          enemy ? percent(enemy->health, enemy->stat(Stat::health)) : 0};
}

/// It tells no more than `look` and `exits` do, but for the numbers that a mapper needs.
RoomInfo locale(const World& world, const Character& viewer) {
  const Room& room = *viewer.room;
  RoomInfo here{room.vnum(), room.record->name, room.zone->record->name,
                world.ruleset().name_of(room.record->sector)};
  if (!can_see_in(viewer, room)) {
    here.name = "Darkness";
    here.details = {"dark"};
    return here;
  }
  for (const Exit& exit : room.exits) {
    if (exit.is_open() && !exit.hidden)
      here.exits.emplace_back(world.ruleset().directions[exit.direction].initial, exit.to->vnum());
  }
  world.events.list_amenities.announce({viewer, here.details});
  return here;
}

/// Their panels show its health, which may change with nothing said to them.
void refresh_group_of(const Character& character) {
  if (!character.group) return;
  for (const Id<const Character>& member : character.group->members) {
    Session* session = member ? member.get()->session() : nullptr;
    if (session && session->client().takes_data) session->refresh();
  }
}

}  // namespace

void report_state(const World& world, const Character& character, Client& client) {
  const Character* enemy = character.opponent.get();
  report_vitals(client, vitals(character));

  report_status(client, {character.name(), character.level, character.character_class().name,
                         character.experience, character.gold, character.alignment,
                         name_of(character.position), enemy ? name_seen(character, *enemy) : "",
                         character.race() ? std::string_view(character.race()->name) : ""});
  if (character.player &&
      client.is_news("Char.Born", Fingerprint::of(to_millis(character.player->born))))
    client.event("Char.Born", boost::json::object{{"time", to_millis(character.player->born)}});
  const RoomInfo here = locale(world, character);
  report_room_info(client, here);
  report_panels(world, character, client);
  if (client.takes_links) report_buttons(client, buttons_for(character, here.details));
}

void report_commands(const Commands& commands, const Character& character) {
  Session* session = character.session();
  if (!session || !session->client().takes_data) return;
  auto names =
      commands.names([&](const Command& command) { return command.is_open_to(character); });
  std::erase_if(names, [](std::string_view name) { return !is_letter(name[0]); });
  report_commands(*session, names);
}

void listen_for_client_reports(Events& events) {
  events.did_hear.listen([](const event::Talk& talk) {
    if (Session* session = talk.listener.session())
      report_talk(*session, talk.channel, talk.talker, talk.line);
  });
  events.is_dying.listen([](const auto& death) {
    if (Session* session = death.victim.session())
      session->send_event("Char.Corpse", boost::json::object{{"room", death.victim.room->vnum()}});
  });
  // Healing shows no text.
  const auto refresh = [](const event::Someone& healed) {
    if (Session* session = healed.actor.session()) session->refresh();
    refresh_group_of(healed.actor);
  };
  events.did_live_hour.listen(refresh);
  events.did_recover.listen(refresh);
  events.did_attack.listen([](const event::Encounter& blow) { refresh_group_of(blow.victim); });
}

}  // namespace mudlark::realm
