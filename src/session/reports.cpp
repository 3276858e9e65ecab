#include "session/reports.hpp"

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/hub.hpp"

namespace mudlark {

using boost::json::array;
using boost::json::object;

void report_vitals(Client& client, const Vitals& vitals) {
  const auto facts = Fingerprint::of(vitals.health.current, vitals.health.max, vitals.mana.current,
                                     vitals.mana.max, vitals.moves.current, vitals.moves.max,
                                     vitals.progress_percent, vitals.enemy_percent);
  if (!client.is_news("Char.Vitals", facts)) return;
  client.event("Char.Vitals", object{{"hp", vitals.health.current},
                                     {"maxhp", vitals.health.max},
                                     {"mp", vitals.mana.current},
                                     {"maxmp", vitals.mana.max},
                                     {"mv", vitals.moves.current},
                                     {"maxmv", vitals.moves.max},
                                     {"nl", vitals.progress_percent},
                                     {"enemypct", vitals.enemy_percent}});
}

void report_status(Client& client, const CharacterStatus& status) {
  const auto facts =
      Fingerprint::of(status.name, status.level, status.character_class, status.experience,
                      status.money, status.alignment, status.position, status.enemy, status.race);
  if (!client.is_news("Char.Status", facts)) return;
  object fields{{"name", printable(status.name)},
                {"level", status.level},
                {"class", printable(status.character_class)},
                {"experience", status.experience},
                {"gold", status.money},
                {"alignment", status.alignment},
                {"position", status.position},
                {"enemy", printable(status.enemy)}};
  if (!status.race.empty()) fields["race"] = printable(status.race);
  client.event("Char.Status", std::move(fields));
}

void report_room_info(Client& client, const RoomInfo& room) {
  auto facts = Fingerprint::of(room.number, room.name, room.area, room.terrain, room.details);
  for (const auto& [way, number] : room.exits) facts.add(way, number);
  if (!client.is_news("Room.Info", facts)) return;
  object exits;
  for (const auto& [way, number] : room.exits) exits[way] = number;
  client.event("Room.Info", object{{"num", room.number},
                                   {"name", printable(room.name)},
                                   {"area", printable(room.area)},
                                   {"environment", room.terrain},
                                   {"exits", std::move(exits)},
                                   {"details", array(room.details.begin(), room.details.end())}});
}

void report_commands(Session& session, std::span<const std::string_view> names) {
  if (!session.client().takes_data) return;
  array all;
  for (const std::string_view name : names) all.emplace_back(printable(name));
  session.send_event("Game.Commands", all);
}

void report_talk(Session& session, std::string_view channel, std::string_view talker,
                 std::string_view line) {
  session.note_heard(line);
  auto& last = session.hub().last_heard;
  const Instant now = session.hub().timers.now();
  if (!last || last->when != now || last->text != line || last->channel != channel)
    last =
        std::make_shared<const HeardLine>(HeardLine{now, std::string(channel), std::string(line)});
  session.talk_history.add(last);
  if (!session.client().takes_data) return;
  session.send_event(
      "Comm.Channel.Text",
      object{{"channel", channel}, {"talker", printable(talker)}, {"text", printable(trim(line))}});
}

}  // namespace mudlark
