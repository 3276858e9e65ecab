#include "app/door_admin.hpp"

#include <sys/stat.h>

#include "app/console.hpp"
#include "asylum/files/access.hpp"
#include "asylum/files/callers.hpp"
#include "asylum/files/igms.hpp"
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

tools::Status DoorAdmin::init() const {
  asylum::Home::create(folder, changed({}, *this), nodes);
  return publish(
      {fmt::format("Made a game in {0}. To try it: mudlark door run {0} --local\n", folder)});
}

tools::Status DoorAdmin::set() const {
  asylum::Home home(folder);
  umask(settle_access(home));
  const lunatix::Settings settings = changed(home.settings, *this);
  if (clinic || closet_fights || player_fights) home.reconfigure(settings);
  return publish({fmt::format("{}: {} and {} a day\n", printable(cp437::to_utf8(settings.clinic)),
                              counted(settings.closet_fights, "closet fight"),
                              counted(settings.player_fights, "player fight"))});
}

tools::Status DoorAdmin::players() const {
  std::vector<std::string> faults;
  const tools::Status status = publish(tools::list_players(folder, format, faults));
  for (const std::string& fault : faults) complain(fault);
  return status;
}

tools::Status DoorAdmin::callers() const { return publish(tools::list_callers(folder, format)); }

tools::Status DoorAdmin::assign() const {
  asylum::Home home(folder);
  umask(settle_access(home));
  assign_player(home, cp437::from_utf8(alias),
                {.name = cp437::from_utf8(account),
                 .number = user_number,
                 .host = on_server ? drop::Host::server : drop::Host::bbs},
                also);
  return callers();
}

tools::Status DoorAdmin::install() const {
  asylum::Home home(folder);
  umask(settle_access(home));
  install_igm(home, cp437::from_utf8(title), command);
  try {
    invocation_of(home, command);
  } catch (const Failure& failure) {
    complain(fmt::format("It is installed, but as yet {}", failure.what()));
  }
  return list();
}

tools::Status DoorAdmin::uninstall() const {
  asylum::Home home(folder);
  umask(settle_access(home));
  uninstall_igm(home, cp437::from_utf8(title));
  return list();
}

tools::Status DoorAdmin::list() const { return publish(tools::list_igms(folder, format)); }

}  // namespace mudlark::app
