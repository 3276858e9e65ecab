#include "app/door_admin.hpp"

#include <sys/stat.h>

#include "app/output.hpp"
#include "asylum/files/callers.hpp"
#include "asylum/files/igms.hpp"
#include "asylum/files/permissions.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "tools/asylum_admin.hpp"

namespace mudlark::app {
namespace {

lunatix::Settings changed(lunatix::Settings settings, const DoorAdmin& wanted) {
  if (wanted.clinic) settings.clinic = cp437::from_utf8(printable(*wanted.clinic));
  settings.closet_fights = wanted.closet_fights.value_or(settings.closet_fights);
  settings.player_fights = wanted.player_fights.value_or(settings.player_fights);
  return settings;
}

}  // namespace

tools::ExitStatus DoorAdmin::init() const {
  asylum::GameFolder::create(folder, changed({}, *this), nodes);
  return print_report(
      {fmt::format("Made a game in {0}. To try it: mudlark door run {0} --local\n", folder)});
}

tools::ExitStatus DoorAdmin::set() const {
  asylum::GameFolder game(folder);
  umask(apply_permissions(game));
  const lunatix::Settings settings = changed(game.settings, *this);
  if (clinic || closet_fights || player_fights) game.reconfigure(settings);
  return print_report(
      {fmt::format("{}: {} and {} a day\n", printable(cp437::to_utf8(settings.clinic)),
                   counted(settings.closet_fights, "closet fight"),
                   counted(settings.player_fights, "player fight"))});
}

tools::ExitStatus DoorAdmin::players() const {
  std::vector<std::string> faults;
  const tools::ExitStatus status = print_report(tools::list_players(folder, format, faults));
  for (const std::string& fault : faults) print_error(fault);
  return status;
}

tools::ExitStatus DoorAdmin::callers() const {
  return print_report(tools::list_callers(folder, format));
}

tools::ExitStatus DoorAdmin::assign() const {
  asylum::GameFolder game(folder);
  umask(apply_permissions(game));
  assign_player(game, cp437::from_utf8(alias),
                {.name = cp437::from_utf8(account),
                 .number = user_number,
                 .host = on_server ? drop::HostType::server : drop::HostType::bbs},
                also);
  return callers();
}

tools::ExitStatus DoorAdmin::install() const {
  asylum::GameFolder game(folder);
  umask(apply_permissions(game));
  install_igm(game, cp437::from_utf8(title), command);
  try {
    invocation_of(game, command);
  } catch (const Failure& failure) {
    print_error(fmt::format("It is installed, but as yet {}", failure.what()));
  }
  return list();
}

tools::ExitStatus DoorAdmin::uninstall() const {
  asylum::GameFolder game(folder);
  umask(apply_permissions(game));
  uninstall_igm(game, cp437::from_utf8(title));
  return list();
}

tools::ExitStatus DoorAdmin::list() const { return print_report(tools::list_igms(folder, format)); }

}  // namespace mudlark::app
