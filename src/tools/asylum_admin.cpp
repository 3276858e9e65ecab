#include "tools/asylum_admin.hpp"

#include <boost/json/serialize.hpp>

#include "asylum/files/callers.hpp"
#include "asylum/files/igms.hpp"
#include "base/cp437.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/lunatix/colours.hpp"
#include "session/table.hpp"

namespace mudlark::tools {
namespace {

namespace json = boost::json;
using asylum::NumberedPlayer;

constexpr std::array<std::string_view, 3> life_names{"alive", "dead", "reviving"};

json::value field_json(int number) { return number; }
json::value field_json(bool yes) { return yes; }
json::value field_json(const std::string& text) { return json::string(cp437::to_utf8(text)); }
json::value field_json(lunatix::Life life) { return json::string(life_names.at(ordinal(life))); }

json::value field_json(lunatix::Gear gear) {
  return gear.grade == 0 ? json::value() : json::string(1, gear.letter());
}

json::value field_json(std::optional<lunatix::Date> date) {
  return date ? json::string(lunatix::write_date(*date)) : json::value();
}

std::string plain(std::string_view text) { return cp437::to_utf8(lunatix::uncoloured(text)); }

std::string as_json(const std::vector<NumberedPlayer>& residents) {
  json::array all;
  for (const NumberedPlayer& one : residents) {
    json::object fields{{"record", one.number}};
    lunatix::each_field([&](const lunatix::Field& field, auto member) {
      fields[field.name] = field_json(one.player.*member);
    });
    all.push_back(std::move(fields));
  }
  return serialize(all) + "\n";
}

std::string as_text(const std::vector<NumberedPlayer>& residents) {
  if (residents.empty()) return "There are no players.\n";
  Table table{{{"Record", true},
               {"Alias"},
               {"Level", true},
               {"Experience", true},
               {"Money", true},
               {"Stash", true},
               {"Escapes", true},
               {"Played"},
               {"State"}}};
  for (const auto& [number, player] : residents) {
    table.rows.push_back(
        {std::to_string(number), plain(player.alias), std::to_string(player.level),
         with_commas(player.experience), with_commas(player.money), with_commas(player.stash),
         std::to_string(player.escapes),
         player.last_played ? lunatix::write_date(*player.last_played) : "",
         std::string(player.awake ? "awake" : life_names.at(ordinal(player.life)))});
  }
  return lay_out(table).str();
}

json::object account_json(const asylum::CallerAccount& account) {
  return {{"host", drop::host_names.at(ordinal(account.host))},
          {"number", account.number ? json::value(*account.number) : json::value()},
          {"name", field_json(account.name)},
          {"alias", field_json(account.alias)}};
}

std::string description_of(const asylum::CallerAccount& account) {
  if (account.host == drop::HostType::local) return "only --local";
  const std::string name = cp437::to_utf8(account.alias);
  if (account.host == drop::HostType::server) return name + ", on the server";
  return account.number ? fmt::format("{}, user {}", name, *account.number) : name;
}

}  // namespace

Report list_players(const std::string& folder, OutputFormat format,
                    std::vector<std::string>& faults) {
  asylum::GameFolder game(folder);
  asylum::PlayerRecords records(game);
  std::vector<NumberedPlayer> residents = records.residents();
  for (NumberedPlayer& one : residents) one.player.awake = records.is_awake(one.number);
  faults = records.faults();
  const asylum::CallerRegistry callers(records, game);
  faults.insert(faults.end(), callers.faults().begin(), callers.faults().end());
  return {format == OutputFormat::json ? as_json(residents) : as_text(residents),
          faults.empty() ? ExitStatus::ok : ExitStatus::failed};
}

Report list_callers(const std::string& folder, OutputFormat format) {
  asylum::GameFolder game(folder);
  asylum::PlayerRecords records(game);
  const asylum::CallerRegistry callers(records, game);
  std::multimap<std::string, const asylum::CallerAccount*> owners;
  for (const asylum::CallerAccount& one : callers.accounts())
    owners.emplace(lowered(one.listed), &one);

  json::array all;
  Table table{{{"Alias"}, {"Listed as"}, {"Account"}, {"State"}}};
  for (const bool away : {false, true}) {
    for (const lunatix::NameEntry& name : away ? records.away().names() : records.names()) {
      json::array accounts;
      std::vector<std::string> described;
      for (auto [at, end] = owners.equal_range(lowered(name.real)); at != end; ++at) {
        accounts.push_back(account_json(*at->second));
        described.push_back(description_of(*at->second));
      }
      all.push_back(json::object{{"alias", field_json(name.alias)},
                                 {"listed_as", field_json(name.real)},
                                 {"away", away},
                                 {"accounts", accounts}});
      table.rows.push_back({plain(name.alias), plain(name.real),
                            printable(described.empty() ? "unclaimed" : join(described, "; ")),
                            away ? "away" : "here"});
    }
  }
  if (format == OutputFormat::json) return {serialize(all) + "\n"};
  return {all.empty() ? "There are no players.\n" : lay_out(table).str()};
}

Report list_igms(const std::string& folder, OutputFormat format) {
  asylum::GameFolder game(folder);
  json::array all;
  Table table{{{"Title"}, {"Command"}}};
  for (const lunatix::Igm& igm : installed_igms(game)) {
    const std::string command = printable(igm.command);
    all.push_back(json::object{{"title", field_json(igm.title)}, {"command", command}});
    table.rows.push_back({plain(igm.title), command});
  }
  if (format == OutputFormat::json) return {serialize(all) + "\n"};
  return {all.empty() ? "There are no IGMs.\n" : lay_out(table).str()};
}

}  // namespace mudlark::tools
