#include "realm/staff/any_player.hpp"
#include "realm/staff/staff.hpp"

// Marks on a character. Mutes, freezes and bans are the account's, and so are the lobby's.
namespace mudlark::realm {
namespace {

/// `change` returns what the player now is: "pardoned".
void change_flags(Call& call, AnyPlayer& players, std::string_view (*change)(Flags<PlayerFlag>&)) {
  players.with(call, call.word(), AnyPlayer::Purpose::change,
               [change](Call& now, const Character& player) {
                 const std::string_view outcome = change(edit_player(player)->flags);
                 player.tell(style::notice, "By order of the staff, you are {}.", outcome);
                 now.reply("{} is {}.", player.name(), outcome);
               });
}

void do_notitle(Call& call, AnyPlayer& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    flags.set(PlayerFlag::no_title, !flags.has(PlayerFlag::no_title));
    return flags.has(PlayerFlag::no_title) ? "barred from choosing a title"
                                           : "free to choose a title";
  });
}

void do_pardon(Call& call, AnyPlayer& players) {
  change_flags(call, players, [](Flags<PlayerFlag>& flags) -> std::string_view {
    flags.clear(PlayerFlag::killer);
    flags.clear(PlayerFlag::thief);
    return "pardoned";
  });
}

}  // namespace

void add_staff_discipline_commands(Commands& commands, AnyPlayer& players) {
  commands.add({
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
  });
}

}  // namespace mudlark::realm
