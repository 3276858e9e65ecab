#include "asylum/files/igm_snapshot.hpp"
#include "asylum/files/igms.hpp"
#include "asylum/places/place.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

// IGMs: other people's programs, which are given the caller and the run of the files.
namespace mudlark::asylum {
namespace {

IgmLaunch launch_of(Visit& visit, const lunatix::Igm& igm) {
  const Invocation invocation = invocation_of(visit.game, igm.command);
  const DosDrive& drive = visit.game.drive;
  IgmLaunch launch{.node = visit.node.folder(),
                   .command = {invocation.program},
                   .time_left = visit.screen.time_left(),
                   .log = visit.game.log()};
  if (invocation.is_dos) {
    launch.dos = {drive.root(), drive.dos_path(launch.node)};
    launch.command = {drive.dos_path(invocation.program)};
    // Or a batch file would never come back.
    if (launch.command[0].ends_with(".BAT")) launch.command.insert(launch.command.begin(), "CALL");
  }
  launch.command.insert(launch.command.end(), invocation.arguments.begin(),
                        invocation.arguments.end());
  return launch;
}

/// Returns what went wrong, or nothing.
std::string run(Visit& visit, const lunatix::Igm& igm) {
  std::string trouble;
  try {
    const IgmLaunch launch = launch_of(visit, igm);
    drop::Caller caller = visit.caller;
    caller.name = visit.listed_name;
    caller.alias = visit.me.alias;
    caller.time_left = launch.time_left;
    visit.node.write_igm_files(caller, launch.dos.has_value());
    trouble = visit.io.run(launch);
    const auto clock = read_bytes(find_in(launch.node, "TIMELEFT.DAT"));
    if (const auto time = lunatix::read_time_left(clock.value_or("")))
      visit.screen.shorten_time_to(*time);
  } catch (const std::runtime_error& error) {
    trouble = fmt::format("could not be run: {}", error.what());
  }
  visit.node.restore();
  return trouble;
}

void travel(Visit& visit, const lunatix::Igm& igm) {
  visit.screen.heading(igm.title);
  visit.screen.say("`8The doors close. If it sticks, Ctrl-X twice is the alarm.");
  visit.screen.gap();
  visit.save();
  visit.screen.flush();

  const IgmSnapshot before(visit.game, visit.number);
  const std::string trouble = run(visit, igm);
  const bool spoilt = before.undo_damage();
  const std::string title = cp437::to_utf8(lunatix::uncoloured(igm.title));
  if (!trouble.empty()) visit.io.log(fmt::format("the IGM {} {}", title, trouble));
  if (spoilt) {
    visit.io.log(
        fmt::format("the IGM {} spoilt the players' files, which have been mended", title));
  }
  visit.save();

  visit.screen.say("");
  visit.screen.say("{}", trouble.empty() && !spoilt
                             ? "The elevator brings you back down, with an air of having won."
                             : "`@That floor is out of order. `7You are winched back by hand.");
  if (visit.me.hit_points <= 0 || visit.me.life == Life::dead)
    visit.die(fmt::format("went up to {}`7, and came down as freight.", igm.title));
}

std::vector<lunatix::Igm> floors(Visit& visit) {
  try {
    std::vector<lunatix::Igm> all = installed_igms(visit.game);
    all.resize(std::min(all.size(), lunatix::max_igms));
    return all;
  } catch (const Failure& failure) {
    visit.io.log(failure.what());
    return {};
  }
}

}  // namespace

void ride_elevator(Visit& visit) {
  const std::vector<lunatix::Igm> igms = floors(visit);
  if (igms.empty()) {
    return visit.screen.tell(
        "The elevator has one button, for this floor. The ride is very smooth. "
        "`8(The sysop can add other floors, which are called IGMs.)");
  }
  show_place(visit, "elevator", "The Elevator");
  std::string keys;
  std::vector<std::string> rows;
  for (const lunatix::Igm& igm : igms) {
    keys += static_cast<char>('A' + keys.size());
    rows.push_back(menu_row(keys.back(), igm.title));
  }
  const char way_out = keys.find('Q') == std::string::npos ? 'Q' : '0';
  rows.push_back(menu_row(way_out, "Back to the corridor"));
  visit.screen.gap();
  visit.screen.page(rows);
  const char key = visit.screen.choose("Which floor?", keys + way_out, way_out);
  if (key != way_out) travel(visit, igms[keys.find(key)]);
}

}  // namespace mudlark::asylum
