#include "realm/interpreter/call.hpp"
#include "realm/login/logins.hpp"
#include "realm/staff/any_player.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// The server itself: connections, locking and stopping.
namespace mudlark::realm {
namespace {

void do_users(Call& call, const Hub& hub, const Logins& logins) {
  Table table{{{"Account"}, {"Address"}}};
  hub.sessions.each([&](Session& session) {
    const Character* player = logins.body_of(session.account);
    if (player && !knows_of(call.actor, *player)) return;
    table.rows.push_back(
        {session.account.empty() ? "(logging in)" : session.account, session.client().address()});
  });
  call.actor.page(lay_out(table));
}

void do_last(Call& call, AnyPlayer& players) {
  players.with(call, call.word(), AnyPlayer::Purpose::look, [](Call& now, const Character& player) {
    const std::string& address = player.player->last_address;  // An import may have had none.
    now.reply("{}, a level {} {}, was last seen at {}{}.", player.name(), player.level,
              player.race_and_class(),
              describe(player.room ? now.world.now() : player.player->last_seen),
              address.empty() ? "" : ", from " + address);
  });
}

void do_date(Call& call) { call.reply("It is {}.", describe(call.world.now())); }

void do_wizlock(Call& call, Logins& logins) {
  int& min = logins.min_level_admitted;
  if (!call.rest().empty()) {
    const auto level = parse_int(call.rest());
    if (!level || *level < 0 || *level > call.actor.command_level()) return call.usage();
    call.world.undo.remember(min);
    min = *level;
  }
  min == 0 ? call.reply("The realm is open to all.")
           : call.reply("The realm admits only characters of level {} or more.", min);
}

void do_uptime(Call& call, Instant started) {
  call.reply("The realm has been up for {}.", describe(call.world.now() - started));
}

void do_copyover(Call& call, Hub& hub, const Restarter& restart) {
  if (!restart) return call.reply("There is no server here to restart.");
  call.reply("Checking that the program can start again...");
  restart([&hub, asker = call.actor.id](const std::string& problem) {
    hub.turn(nullptr, [&] {
      if (asker) asker.get()->tell(style::harm, "The server is not restarting: {}", problem);
    });
  });
  hub.undo.barrier();  // A worker's job cannot be taken back.
}

void do_wizupdate(Call& call) { call.reply("There is no need: 'wizlist' is always up to date."); }

void do_shutdown(Call& call, Hub& hub, const Restarter& restart) {
  if (position_of(call.rest(), Names<2>{"reboot", "now"})) return do_copyover(call, hub, restart);
  if (!call.rest().empty() && !position_of(call.rest(), Names<2>{"die", "pause"}))
    return call.usage();
  hub.stop(fmt::format("{} is stopping the server. Everything is saved. Goodbye for now.",
                       call.actor.name()));
}

}  // namespace

void add_staff_server_commands(Commands& commands, Hub& hub, Logins& logins, AnyPlayer& players,
                               const Restarter& restart) {
  commands.add({
      {.names = "users",
       .who = Who::immortals,
       .run = with(do_users, hub, logins),
       .help = "Lists the connections, with their addresses."},
      {.names = "last",
       .who = Who::gods,
       .run = with(do_last, players),
       .usage = "PLAYER",
       .help = "Says when a player was last here, and from where."},
      {.names = "date", .who = Who::immortals, .run = do_date, .help = "Tells the real time."},
      {.names = "uptime",
       .who = Who::immortals,
       .run = [started = hub.timers.now()](Call& call) { do_uptime(call, started); },
       .help = "Says how long the server has been running."},
      {.names = "wizlock",
       .who = Who::implementors,
       .run = with(do_wizlock, logins),
       .usage = " | LEVEL",
       .help = "Admits only characters of a level or more, until the next start. 1 keeps out new "
               "ones."},
      {.names = "shutdown!",
       .who = Who::implementors,
       .run = with(do_shutdown, hub, restart),
       .usage = " | reboot",
       .help = "Saves everything and stops the server. With 'reboot', it is a copyover."},
      {.names = "copyover!",
       .who = Who::greater_gods,
       .run = with(do_copyover, hub, restart),
       .help = "Restarts the server, and keeps everyone connected."},
      {.names = "wizupdate",
       .who = Who::greater_gods,
       .run = do_wizupdate,
       .help = "Is never needed: the list of staff keeps itself up to date."},
  });
}

}  // namespace mudlark::realm
