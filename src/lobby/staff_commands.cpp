#include "base/strings.hpp"
#include "lobby/commands.hpp"
#include "session/question.hpp"

// Staff's commands. Each only reads its words, and asks for an action.
namespace mudlark::lobby {
namespace {

/// For an action that takes a name, and perhaps a duration and a reason.
void request_with_terms(CommandCall& call, StaffRequest request) {
  if (request.target.empty()) request.target = call.word();
  if (request.target.empty()) return call.usage();
  if (call.take_terms(request.duration, request.reason)) call.request(request);
}

/// For an action that takes a name, and perhaps a reason.
void request_on_player(CommandCall& call, const std::string& action) {
  const std::string name = call.word();
  name.empty() ? call.usage()
               : call.request({.action = action, .target = name, .reason = std::string(call.rest)});
}

/// For an action that takes a name and one more word.
void request_with_value(CommandCall& call, const std::string& action) {
  const std::string name = call.word();
  const std::string value = call.word();
  value.empty()
      ? call.usage()
      : call.request(
            {.action = action, .target = name, .value = value, .reason = std::string(call.rest)});
}

/// With only a name it is a toggle, as in CircleMUD. But it must not undo the work of a colleague
/// who answered the same complaint first, nor a mute that was given terms.
void do_mute(CommandCall& call) {
  const Directory& directory = call.lobby.directory;
  const std::string account = directory.owner_of(call.rest).value_or("");
  const Sanction* mute = directory.mutes.on(account);
  if (!mute) return request_with_terms(call, {"mute"});
  const bool is_colleagues =
      mute->by != call.session.account && directory.accounts.name_of(mute->by);
  if (!is_colleagues && !mute->until && mute->reason.empty())
    return request_on_player(call, "unmute");
  call.reply("{0} is already muted{1}. 'unmute {0}' lifts that.", account, mute->describe_end());
}

void do_ban(CommandCall& call) {
  if (call.rest.empty()) return call.request({"bans"});
  const std::string first = call.word();
  const bool is_scope =
      position_of(first, std::to_array<std::string_view>({"all", "new", "select"})).has_value();
  request_with_terms(call, {.action = "ban",
                            .target = is_scope ? "" : first,
                            .value = is_scope ? lowered(first) : "all"});
}

void do_delete(CommandCall& call) {
  std::string_view rest = call.rest;
  if (!iequals(take_word(rest), "account") || rest.empty())
    return request_on_player(call, "delete-character");
  call.word();
  const std::string name = proper_name(call.word());
  call.reply("That deletes the account, with its gladiators and its dungeon run, for good.");
  call.session.push<Question>(
      call.session, "Type the account's name to go ahead: ",
      [asked = CommandCall{call.lobby, call.session, call.command}, name,
       reason = std::string(call.rest)](std::string_view answer) {
        iequals(trim(answer), name)
            ? asked.request({.action = "delete", .target = name, .reason = reason})
            : asked.reply("Nothing was deleted.");
      });
}

void do_undelete(CommandCall& call) {
  call.rest.empty() ? call.request({"deleted"}) : request_on_player(call, "undelete");
}

void do_accounts(CommandCall& call) {
  const std::string word = lowered(call.word());
  const bool is_group = word == "staff" || word == "online";
  call.request({.action = "list", .target = is_group ? "" : word, .value = is_group ? word : ""});
}

void do_complaints(CommandCall& call) {
  const std::string number = call.word();
  if (call.rest.empty()) return call.request({"complaints", number});
  if (!iequals(call.word(), "done")) return call.usage();
  call.request({.action = "close-complaint", .target = number, .reason = std::string(call.rest)});
}

void do_announce(CommandCall& call) {
  call.rest.empty() ? call.usage()
                    : call.request({.action = "announce", .value = std::string(call.rest)});
}

void do_reload(CommandCall& call) {
  call.reply("Reading the world's files...");
  call.request({"reload"});
}

constexpr std::string_view with_terms = "PLAYER [DURATION] [REASON]";

constexpr auto staff_table = std::to_array<LobbyCommand>({
    {{.names = "mute",
      .needs = StaffPermission::mute,
      .usage = with_terms,
      .help = "Stops a player reaching others in any way, in every game. A duration is like 30m or "
              "7d. Muting them again with a duration or a reason changes the terms.",
      .is_quick = true},
     do_mute},
    {{.names = "unmute",
      .needs = StaffPermission::mute,
      .usage = "PLAYER",
      .help = "Lifts a mute.",
      .is_quick = true},
     [](CommandCall& call) { request_on_player(call, "unmute"); }},
    {{.names = "freeze",
      .needs = StaffPermission::freeze,
      .usage = with_terms,
      .help = "Stops a player doing anything at all, in every game.",
      .is_quick = true},
     [](CommandCall& call) { request_with_terms(call, {"freeze"}); }},
    {{.names = "thaw",
      .needs = StaffPermission::freeze,
      .usage = "PLAYER",
      .help = "Undoes 'freeze'.",
      .is_quick = true},
     [](CommandCall& call) { request_on_player(call, "thaw"); }},
    {{.names = "dc kick",
      .needs = StaffPermission::kick,
      .usage = with_terms,
      .help = "Closes a player's connection. With a duration, it keeps them out for so long.",
      .is_quick = true},
     [](CommandCall& call) { request_with_terms(call, {"kick"}); }},
    {{.names = "ban",
      .needs = StaffPermission::ban,
      .usage = " | [all|new|select] WHO [DURATION] [REASON]",
      .help = "Lists the bans, or bars a name or an address from connecting. 'new' bars only new "
              "accounts, and 'select' spares those who have siteok. A final * matches any ending, "
              "as in 203.0.113.*",
      .is_quick = true},
     do_ban},
    {{.names = "unban",
      .needs = StaffPermission::ban,
      .usage = "WHO",
      .help = "Lifts a ban.",
      .is_quick = true},
     [](CommandCall& call) { request_on_player(call, "unban"); }},
    {{.names = "complaints",
      .needs = StaffPermission::complaints,
      .usage = " | NUMBER | NUMBER done [NOTE] | closed",
      .help = "Lists players' reports of one another, shows one with its lines of talk, or closes "
              "one. The note is for other staff, who can read closed ones for 30 days.",
      .is_quick = true},
     do_complaints},
    {{.names = "accounts list",
      .needs = StaffPermission::inspect,
      .usage = " | START | ADDRESS | staff | online",
      .help = "Lists the accounts, those whose names start so, or those last seen at an address, "
              "which may end in *."},
     do_accounts},
    {{.names = "inspect show",
      .needs = StaffPermission::inspect,
      .usage = "PLAYER",
      .help = "Shows an account: its rank, sanctions, characters and latest logins, the others at "
              "its address, and the complaints about it."},
     [](CommandCall& call) { request_on_player(call, "show"); }},
    {{.names = "stafflog",
      .needs = StaffPermission::log,
      .usage = " | WORDS",
      .help = "Shows the latest things that staff did, or the latest that have all of those words. "
              "-WORD leaves out those that have it."},
     [](CommandCall& call) { call.request({"log", std::string(call.rest)}); }},
    {{.names = "announce",
      .needs = StaffPermission::announce,
      .usage = "WORDS",
      .help = "Shows a message from the staff to everyone, in every game.",
      .speaks = true,
      .is_quick = true},
     do_announce},
    {{.names = "grant!",
      .needs = StaffPermission::grant,
      .usage = "PLAYER ROLE",
      .help = "Makes a player an owner, an admin, a moderator or a builder, in place of any role "
              "that they had."},
     [](CommandCall& call) { request_with_value(call, "grant"); }},
    {{.names = "revoke!",
      .needs = StaffPermission::grant,
      .usage = "PLAYER",
      .help = "Takes away a player's role, and makes mortals of their characters."},
     [](CommandCall& call) { request_on_player(call, "revoke"); }},
    {{.names = "rename!",
      .needs = StaffPermission::rename,
      .usage = "OLD NEW",
      .help =
          "Renames a player's account, character or gladiator: all of those that have the name."},
     [](CommandCall& call) { request_with_value(call, "rename"); }},
    {{.names = "delete!",
      .needs = StaffPermission::erase,
      .usage = "CHARACTER | account ACCOUNT",
      .help = "Deletes a player's realm character, or their whole account."},
     do_delete},
    {{.names = "undelete",
      .needs = StaffPermission::erase,
      .usage = " | CHARACTER",
      .help = "Lists the characters that were deleted in the last 30 days, or brings one back."},
     do_undelete},
    {{.names = "reload!",
      .needs = StaffPermission::reload,
      .help = "Applies the world's files to the running game, and resets the zones whose commands "
              "changed. If they have new errors, it shows those and changes nothing."},
     do_reload},
});

}  // namespace

std::span<const LobbyCommand> staff_commands() { return staff_table; }

}  // namespace mudlark::lobby
