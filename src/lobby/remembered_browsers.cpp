#include "lobby/remembered_browsers.hpp"

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "lobby/login.hpp"
#include "lobby/passwords.hpp"
#include "lobby/saved_logins.hpp"

namespace mudlark::lobby {
namespace {

constexpr int days_remembered = 30;

/// Holds a session open while its account is read.
class AwaitingAccount : public Mode {
 public:
  void on_line(std::string_view) override {}
  Prompt prompt() const override { return {}; }
};

std::string offered_token(Session& session) { return session.client().token.value_or(""); }

/// An empty token has the page forget the one that it has.
void hand_to_page(Session& session, const std::string& token) {
  session.send_event("Session.Saved", boost::json::string(token));
}

bool is_remembered(const Lobby& lobby, Session& session) {
  return account_of_token(offered_token(session)) == session.account &&
         owner_of_token(lobby.accounts, offered_token(session), false, lobby.hub.timers.now());
}

void forget_this_browser(Lobby& lobby, Session& session) {
  if (!is_remembered(lobby, session)) return;
  revoke_token(lobby.accounts, offered_token(session));
  hand_to_page(session, "");
}

void refuse_saved_login(Lobby& lobby, Session& session, std::string_view why) {
  hand_to_page(session, "");
  session.send(lobby.games().front()->greeting().line());
  session.send_line(why, style::notice);
  start_login(lobby, session);
}

void try_saved_login(Lobby& lobby, Session& session) {
  const std::string token = offered_token(session);
  const auto name = owner_of_token(lobby.accounts, token, false, lobby.hub.timers.now());
  if (!name) {
    return refuse_saved_login(
        lobby, session,
        fmt::format("This browser is no longer signed in: that was cancelled, or its {} days are "
                    "up. Please log in again.",
                    days_remembered));
  }
  if (const auto why = lobby.why_banned(*name, session.client().address())) {
    revoke_token(lobby.accounts, token);
    return refuse_saved_login(lobby, session, *why);
  }
  const bool was_here = lobby.online().contains(*name);
  lobby.log_in(session, {.name = *name, .is_resuming = true});
  if (!was_here && session.is_open())
    session.send_line("The server has restarted since you were last here. You are signed in again.",
                      style::notice);
}

std::vector<SavedLogin> good_logins(const Lobby& lobby, const std::string& account) {
  std::vector<SavedLogin> all = lobby.accounts.find(account).value().saved_logins;
  std::erase_if(all, [&](const SavedLogin& one) { return one.until <= lobby.hub.timers.now(); });
  return all;
}

void forget_by_number(const CommandCall& call) {
  Account record = call.lobby.accounts.find(call.session.account).value();
  record.saved_logins = good_logins(call.lobby, record.name);
  const int number = parse_int(call.rest).value_or(0);
  if (number < 1 || number > std::ssize(record.saved_logins))
    return call.reply("Give a number from 'account browsers', or 'all'.");
  const auto chosen = record.saved_logins.begin() + (number - 1);
  if (chosen->digest == digest_of_code(offered_token(call.session))) hand_to_page(call.session, "");
  record.saved_logins.erase(chosen);
  call.lobby.accounts.save(record);
  call.reply("That browser will be asked for the password next time.");
}

}  // namespace

bool offers_saved_login(const Client& client) {
  return client.token && account_of_token(*client.token) != *client.token;
}

void resume_saved_login(Lobby& lobby, Session& session) {
  const auto claimed = lobby.accounts.name_of(account_of_token(offered_token(session)));
  if (!claimed) return try_saved_login(lobby, session);
  session.push<AwaitingAccount>();
  lobby.accounts.fetch(*claimed, [&lobby, &session, resume = session.suspend()] {
    resume([&] {
      session.pop();
      try_saved_login(lobby, session);
    });
  });
}

void remember_browser(CommandCall& call) {
  Lobby& lobby = call.lobby;
  Client& client = call.session.client();
  if (!client.token || lobby.options.is_private)
    return call.reply("Only the game's page in a browser can stay signed in.");
  forget_this_browser(lobby, call.session);
  const Instant now = lobby.hub.timers.now();
  lobby.hub.undo.remember(client.token);
  client.token =
      save_login(lobby.accounts, call.session.account,
                 {.made = now, .until = now + days_remembered * 24h, .address = client.address()});
  hand_to_page(call.session, *client.token);
  call.reply("This browser stays signed in for {} days, or until you quit from the menu.",
             days_remembered);
}

void list_browsers(const CommandCall& call) {
  Table table{{{.heading = "", .right_aligned = true}, {"Since"}, {"From"}, {"For"}}};
  const std::string own = digest_of_code(offered_token(call.session));
  for (const SavedLogin& login : good_logins(call.lobby, call.session.account)) {
    const std::string use = login.is_for_studio ? "the studio" : "play";
    table.rows.push_back({std::to_string(table.rows.size() + 1), describe(login.made),
                          login.address, login.digest == own ? use + ", this one" : use});
  }
  if (table.rows.empty()) return call.reply("No browser stays signed in to your account.");
  call.session.send(lay_out(table).line("To end one, type 'account forget' and its number."));
}

void forget_browser(CommandCall& call) {
  if (iequals(call.rest, "all")) {
    forget_all_browsers(call.lobby, call.session.account);
    return call.reply("Every browser will be asked for the password next time.");
  }
  if (!call.rest.empty()) return forget_by_number(call);
  if (!is_remembered(call.lobby, call.session))
    return call.reply("You do not stay signed in here. 'account browsers' lists where you do.");
  forget_this_browser(call.lobby, call.session);
  call.reply("This browser will be asked for the password next time.");
}

void sign_out(Lobby& lobby, Session& session) {
  forget_this_browser(lobby, session);
  session.close();
}

void forget_all_browsers(Lobby& lobby, const std::string& account) {
  if (Session* session = lobby.session_of(account)) forget_this_browser(lobby, *session);
  std::optional<Account> record = lobby.accounts.find(account);
  if (!record || record->saved_logins.empty()) return;
  record->saved_logins.clear();
  lobby.accounts.save(*record);
}

}  // namespace mudlark::lobby
