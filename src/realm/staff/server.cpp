#include "realm/interpreter/call.hpp"
#include "realm/login/logins.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// The server itself: connections, locking and stopping.
namespace mudlark::realm {
namespace {

void do_users(Call& call, const Hub& hub) {
  Table table{{{"Account"}, {"Address"}}};
  hub.sessions.each([&](Session& session) {
    const Character* player = call.world.player_named(session.account);
    if (player && !knows_of(call.actor, *player)) return;
    table.rows.push_back(
        {session.account.empty() ? "(logging in)" : session.account, session.client().address()});
  });
  call.actor.page(lay_out(table));
}

void do_last(Call& call, PlayerStore& players) {
  const auto known = players.summary(call.word());
  if (!known) return call.reply("There is no player of that name.");
  if (known->level > call.actor.level) return call.reply("{} is above you in rank.", known->name);
  Session* session = call.actor.session();
  if (!session) return;
  players.fetch(known->name, *session, [session](const std::optional<StoredCharacter>& stored) {
    if (!stored) return session->send_line("There is no player of that name.");
    session->send_line(
        fmt::format("{}, a level {} {}, was last seen at {}, from {}.", stored->sheet.own_name,
                    stored->sheet.level, name_of(stored->player.character_class),
                    describe(stored->lately.condition.last_seen), stored->player.last_address));
  });
}

void do_date(Call& call) { call.reply("It is {}.", describe(call.world.now())); }

void do_wizlock(Call& call, Logins& logins) {
  int& min = logins.min_level_admitted;
  if (!call.rest().empty()) {
    const auto level = parse_int(call.rest());
    if (!level || *level < 0 || *level > call.actor.level) return call.usage();
    call.world.undo.remember(min);
    min = *level;
  }
  min == 0 ? call.reply("The realm is open to all.")
           : call.reply("The realm admits only characters of level {} or more.", min);
}

void do_uptime(Call& call, Instant started) {
  call.reply("The realm has been up for {}.", describe(call.world.now() - started));
}

void do_shutdown(Call& call, Hub& hub) {
  hub.stop(fmt::format("{} is stopping the server. Everything is saved. Goodbye for now.",
                       call.actor.name()));
}

}  // namespace

void add_staff_server_commands(Commands& commands, Hub& hub, Logins& logins, PlayerStore& players) {
  commands.add({
      {.names = "users",
       .who = Who::immortals,
       .run = with(do_users, hub),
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
       .run = with(do_shutdown, hub),
       .help = "Saves everything and stops the server."},
  });
}

}  // namespace mudlark::realm
