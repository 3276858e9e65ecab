#include "session/reports.hpp"

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/session.hpp"

namespace mudlark {

using boost::json::array;
using boost::json::object;

void report_vitals(Client& client, const Vitals& vitals) {
  client.state("Char.Vitals", object{{"hp", vitals.health.now},
                                     {"maxhp", vitals.health.most},
                                     {"mp", vitals.mana.now},
                                     {"maxmp", vitals.mana.most},
                                     {"mv", vitals.moves.now},
                                     {"maxmv", vitals.moves.most},
                                     {"nl", vitals.progress_percent},
                                     {"enemypct", vitals.enemy_percent}});
}

void report_standing(Client& client, const Standing& standing) {
  client.state("Char.Status", object{{"name", printable(standing.name)},
                                     {"level", standing.level},
                                     {"class", standing.calling},
                                     {"experience", standing.experience},
                                     {"gold", standing.money},
                                     {"alignment", standing.alignment},
                                     {"position", standing.position},
                                     {"enemy", printable(standing.enemy)}});
}

void report_locale(Client& client, const Locale& locale) {
  object exits;
  for (const auto& [way, number] : locale.exits) exits[way] = number;
  client.state("Room.Info",
               object{{"num", locale.number},
                      {"name", printable(locale.name)},
                      {"area", printable(locale.area)},
                      {"environment", locale.terrain},
                      {"exits", std::move(exits)},
                      {"details", array(locale.details.begin(), locale.details.end())}});
}

void report_commands(Session& session, std::span<const std::string_view> names) {
  if (!session.client().takes_data) return;
  array all;
  for (const std::string_view name : names) all.emplace_back(printable(name));
  session.send_event("Game.Commands", all);
}

void report_talk(Session& session, std::string_view channel, std::string_view talker,
                 std::string_view line) {
  if (!session.client().takes_data) return;
  session.send_event(
      "Comm.Channel.Text",
      object{{"channel", channel}, {"talker", printable(talker)}, {"text", printable(trim(line))}});
}

}  // namespace mudlark
