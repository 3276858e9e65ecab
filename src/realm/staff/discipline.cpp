#include "realm/persistence/player_store.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// Freezing, muting, disconnecting and banning.
namespace mudlark::realm {
namespace {

/// Returns what the player now is: "frozen".
using FlagChange = std::string_view (*)(Flags<PlayerFlag>&);

std::string_view change_present(const Character& player, FlagChange change) {
  const std::string_view outcome = change(edit_player(player)->flags);
  player.tell(style::notice, "By order of the staff, you are {}.", outcome);
  return outcome;
}

/// Changes the flags of a player of lower rank, whether or not they are playing.
void change_flags(Call& call, PlayerStore& players, FlagChange change) {
  const std::string_view typed = call.word();
  const auto known = players.summary(typed);
  if (!known) return typed.empty() ? call.usage() : call.reply("There is no player of that name.");
  if (known->level >= call.actor.level)
    return call.reply("{} is not below you in rank.", known->name);
  if (const Character* player = call.world.player_named(known->name))
    return call.reply("{} is {}.", known->name, change_present(*player, change));

  Session* session = call.actor.session();
  if (!session) return;
  players.fetch(
      known->name, *session,
      [&world = call.world, &players, session, change](std::optional<StoredCharacter> stored) {
        if (!stored) return session->send_line("There is no player of that name.");
        const std::string& name = stored->sheet.own_name;
        // They may have come in while their record was being read.
        const Character* player = world.player_named(name);
        const std::string_view outcome =
            player ? change_present(*player, change) : change(stored->player.flags);
        if (!player) players.put(*stored);
        session->send_line(fmt::format("{} is {}.", name, outcome));
      });
}

bool flip_flag(Flags<PlayerFlag>& flags, PlayerFlag flag) {
  flags.set(flag, !flags.has(flag));
  return flags.has(flag);
}

void do_freeze(Call& call, PlayerStore& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    flags.set(PlayerFlag::frozen);
    return "frozen";
  });
}

void do_thaw(Call& call, PlayerStore& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    flags.clear(PlayerFlag::frozen);
    return "thawed";
  });
}

void do_mute(Call& call, PlayerStore& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    return flip_flag(flags, PlayerFlag::muted) ? "muted" : "no longer muted";
  });
}

void do_notitle(Call& call, PlayerStore& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    return flip_flag(flags, PlayerFlag::no_title) ? "barred from choosing a title"
                                                  : "free to choose a title";
  });
}

void do_pardon(Call& call, PlayerStore& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    flags.clear(PlayerFlag::killer);
    flags.clear(PlayerFlag::thief);
    return "pardoned";
  });
}

void do_dc(Call& call) {
  const Character* player = subordinate_player(call);
  if (!player) return;
  if (!player->link) return call.reply("{} is not connected.", player->name());
  call.reply("{} is disconnected.", player->name());
  player->tell(style::notice, "The staff have closed your connection.");
  player->session()->close();
}

void do_ban(Call& call, Host& host, const PlayerStore& players) {
  if (call.rest().empty()) {
    Table table{{{"Banned"}, {"From"}, {"By"}}};
    for (const Ban& one : host.bans()) {
      table.rows.push_back(
          {one.pattern, one.scope == Ban::Scope::everyone ? "connecting" : "new accounts", one.by});
    }
    return table.rows.empty() ? call.reply("Nobody is banned.") : call.actor.page(lay_out(table));
  }
  const auto scope = position_of(call.raw_word(), Names<2>{"all", "new"});
  const std::string_view pattern = call.raw_word();
  if (!scope || pattern.empty()) return call.usage();
  if (const auto player = players.summary(pattern); player && player->level >= call.actor.level) {
    return call.reply("{} is not below you in rank.", player->name);
  }
  host.ban({std::string(pattern), static_cast<Ban::Scope>(*scope), call.actor.name()});
  call.reply("The ban is in force. It does not close connections that are open: 'dc' does.");
}

void do_unban(Call& call, Host& host) {
  host.unban(call.rest()) ? call.reply("The ban is lifted.") : call.reply("There is no such ban.");
}

}  // namespace

void add_staff_discipline_commands(Commands& commands, Host& host, PlayerStore& players) {
  commands.add({
      {.names = "freeze",
       .who = Who::greater_gods,
       .run = with(do_freeze, players),
       .usage = "PLAYER",
       .help = "Stops a player doing anything at all."},
      {.names = "thaw",
       .who = Who::greater_gods,
       .run = with(do_thaw, players),
       .usage = "PLAYER",
       .help = "Undoes 'freeze'."},
      {.names = "mute",
       .who = Who::gods,
       .run = with(do_mute, players),
       .usage = "PLAYER",
       .help = "Bars a player from tells, channels, emotes and writing, or allows them again."},
      {.names = "notitle",
       .who = Who::gods,
       .run = with(do_notitle, players),
       .usage = "PLAYER",
       .help = "Bars a player from changing their title, or allows it again."},
      {.names = "pardon",
       .who = Who::gods,
       .run = with(do_pardon, players),
       .usage = "PLAYER",
       .help = "Clears a killer's or a thief's mark."},
      {.names = "dc",
       .who = Who::gods,
       .run = do_dc,
       .usage = "PLAYER",
       .help = "Closes a player's connection."},
      {.names = "ban",
       .who = Who::greater_gods,
       .run = with(do_ban, host, players),
       .usage = " | all WHO | new WHO",
       .help = "Lists the bans, or bars a name or an address from connecting, or from making "
               "accounts. A final "
               "* matches any ending, as in 203.0.113.*"},
      {.names = "unban",
       .who = Who::greater_gods,
       .run = with(do_unban, host),
       .usage = "WHO",
       .help = "Lifts a ban."},
  });
}

}  // namespace mudlark::realm
