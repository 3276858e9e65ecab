#include <boost/json/serialize.hpp>

#include "base/strings.hpp"
#include "lobby/client_commands.hpp"
#include "lobby/commands.hpp"
#include "lobby/password_dialogues.hpp"
#include "lobby/remembered_browsers.hpp"
#include "session/table.hpp"

// Commands for a player's own account.
namespace mudlark::lobby {
namespace {

/// An export may be large, so nobody asks for many in a row.
constexpr Duration lag_after_export = 3s;

void do_password(CommandCall& call) {
  Lobby& lobby = call.lobby;
  Session& session = call.session;
  if (!call.rest.empty()) {
    // Staff who lack the permission are told so by the action.
    if (session.standing->authority.rank > 0)
      return call.request({"reset-code", std::string(call.rest)});
    return call.reply(
        "Only staff can reset another's password. To change your own, type 'password' alone.");
  }
  const auto store = [&lobby, &session](const std::string& hash) {
    const bool had_keys = !lobby.accounts.find(session.account).value().ssh_keys.empty();
    lobby.set_password(session.account, hash);
    session.send_line("Your password is changed.");
    if (had_keys) session.send_line("Your SSH keys are removed too. Add again those that you use.");
  };
  ask_password(
      lobby, session,
      {session.account, "Current password: ", "That is not the password, so it stays as it was."},
      [&lobby, &session, store] { ask_new_password(lobby, session, session.account, store); });
}

void do_claim(CommandCall& call) {
  if (call.rest.empty()) return call.usage();
  if (!call.lobby.claim(call.session, call.rest)) return call.reply("That is not the code.");
  call.reply(
      "This server is yours. Type 'wizhelp' in the realm, or 'help' at the menu, for your new "
      "commands.");
}

void describe_account(const CommandCall& call) {
  const Standing& standing = *call.session.standing;
  Text text;
  text.line(style::heading, "Your account is " + standing.account);
  if (standing.role != StaffRole::none)
    text.line(fmt::format("Your role is {}.", role_names.at(ordinal(standing.role))));
  for (const std::string& character : call.lobby.directory.characters_of(standing.account))
    text.line("You play " + character + ".");
  call.session.send(text.line("'help account' says what you can do with it."));
}

std::string_view way_in(const LoginRecord& login) {
  if (login.by_ssh) return "SSH";
  return login.by_browser ? "browser" : "telnet";
}

void list_sessions(const CommandCall& call) {
  Table table{{{"Logged in"}, {"From"}, {"By"}, {"Session"}}};
  const Account own = call.lobby.accounts.find(call.session.account).value();
  for (const LoginRecord& login : own.logins)
    table.rows.push_back({describe(login.when), login.address, std::string(way_in(login)),
                          table.rows.empty() ? "this one" : "ended"});
  call.session.send(lay_out(table).line(
      "Each login ends the session before it. If one was not yours, type 'password'."));
}

/// Runs `work` in a later turn of the session, with an account's records at hand.
void with_records(Lobby& lobby, Session& session, const std::string& account,
                  std::function<void()> work) {
  lobby.hub.ledger.prefetch(lobby.directory.records_of(account),
                            [resume = session.suspend(), work = std::move(work)] { resume(work); });
}

void export_account(Lobby& lobby, Session& session) {
  const document::object all = lobby.directory.export_account(session.account);
  session.lag_until(lobby.hub.timers.now() + lag_after_export);
  if (session.client().token) {
    session.send_event("Account.Export", all);
    return session.send_line("Your browser is saving it as a file.");
  }
  session.send_line("The next line is all that is stored of you, as JSON.");
  session.send_unwrapped(boost::json::serialize(all));
}

void merge(Lobby& lobby, Session& session, const std::string& other) {
  if (!lobby.accounts.name_of(other)) return session.send_line("That account is no longer here.");
  if (const auto why = lobby.directory.why_not_merge(other, session.account))
    return session.send_line(*why);
  lobby.take_out_of_play(other,
                         "This account has been joined to another, so this connection is closing.");
  lobby.transfer(other, session.account);
  lobby.refresh(session.account);
  lobby.staff_log.add(session.account, "took in the account " + other);
  session.send_line(
      fmt::format("All that {0} had is now in the account {1}, under the password of {1}.", other,
                  session.account),
      style::good);
}

void link_account(CommandCall& call) {
  Lobby& lobby = call.lobby;
  Session& session = call.session;
  const std::optional<std::string> other = lobby.directory.login_owner_of(call.rest);
  if (call.rest.empty()) return call.usage();
  if (!other) return call.reply("There is no account of that name.");
  if (other == session.account) return call.reply("That is yours already.");
  ask_password(lobby, session,
               {*other, fmt::format("The password of {}: ", proper_name(call.rest)),
                "That is not the password, so nothing was joined."},
               [&lobby, &session, other = *other] {
                 with_records(lobby, session, other,
                              [&lobby, &session, other] { merge(lobby, session, other); });
               });
}

void erase_own_account(Lobby& lobby, Session& session) {
  const std::string account = session.account;
  if (const auto why = lobby.directory.why_busy(account)) return session.send_line(*why);
  lobby.take_out_of_play(account, "Your account is deleted. Goodbye.");
  lobby.directory.erase(account);
  lobby.staff_log.add(account, "deleted their own account");
}

void delete_own_account(CommandCall& call) {
  Lobby& lobby = call.lobby;
  Session& session = call.session;
  if (!call.rest.empty())
    return call.reply("That deletes only your own account, so it takes no name.");
  call.reply(
      "This deletes your account, with all that it has in every game. Staff can bring back realm "
      "characters for 30 days; the rest is gone at once.");
  ask_password(lobby, session,
               {session.account, "Your password, to go ahead: ",
                "That is not the password, so nothing was deleted."},
               [&lobby, &session] {
                 with_records(lobby, session, session.account,
                              [&lobby, &session] { erase_own_account(lobby, session); });
               });
}

void do_account(CommandCall& call) {
  Lobby& lobby = call.lobby;
  Session& session = call.session;
  const std::string what = lowered(call.word());
  if (what.empty()) return describe_account(call);
  if (what == "link") return link_account(call);
  if (what == "encoding") return choose_encoding(call);
  if (what == "key" || what == "keys") return manage_ssh_keys(call);
  if (what == "delete") return delete_own_account(call);
  if (what == "forget") return forget_browser(call);
  if (!call.rest.empty()) return call.usage();
  if (what == "remember") return remember_browser(call);
  if (what == "browsers") return list_browsers(call);
  if (what == "sessions") return list_sessions(call);
  if (what == "end")
    return lobby.disconnect(session.account, "You are signed out everywhere. Goodbye for now.");
  if (what != "export") return call.usage();
  with_records(lobby, session, session.account,
               [&lobby, &session] { export_account(lobby, session); });
}

constexpr auto account_table = std::to_array<LobbyCommand>({
    {{.names = "password",
      .usage = " | PLAYER",
      .help = "Changes your password. With a name, staff get a one-time code for a player who has "
              "forgotten theirs."},
     do_password},
    {{.names = "account",
      .usage = " | sessions | end | link NAME | export | delete | encoding [NAME] | key | key add "
               "KEY | key remove NUMBER | remember | browsers | forget [NUMBER] | forget all",
      .help = "Shows your account, or its latest logins. 'end' signs you out everywhere. 'link' "
              "moves another account of yours into this one. 'export' gives you your data as JSON. "
              "'delete' deletes the account, and asks first. 'encoding' chooses your terminal's "
              "character set, such as utf-8 or cp437. 'key' lists the SSH keys that let you in. "
              "'remember' keeps this browser signed in, 'browsers' lists those that are, and "
              "'forget' ends that."},
     do_account},
    {{.names = "claim",
      .usage = "CODE",
      .help = "Makes you the owner, with the one-time code that a new server prints.",
      .is_quick = true},
     do_claim},
});

}  // namespace

std::span<const LobbyCommand> account_commands() { return account_table; }

}  // namespace mudlark::lobby
