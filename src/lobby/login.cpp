#include "lobby/login.hpp"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/lobby.hpp"
#include "lobby/password_dialogues.hpp"
#include "lobby/passwords.hpp"
#include "session/player_name.hpp"

namespace mudlark::lobby {
namespace {

class Login : public Mode {
 public:
  Login(Lobby& lobby, Session& session)
      : lobby_(lobby),
        session_(session),
        deadline_(session.hub().timers),
        expects_commands_(!session.client().token.value_or("").empty()) {
    deadline_.set(session.hub().timers.now() + session.hub().limits.login_time,
                  [this] { disconnect("That took too long. Connect again when you are ready."); });
  }

  void on_line(std::string_view line) override {
    if (!account_) return take_name(proper_name(trim(line)));
    if (!unconfirmed_.empty()) return confirm(line);
    if (line.empty()) return account_.reset();
    try_password(std::string(line));
  }

  void on_credentials(const Credentials& given) override {
    offered_ = true;
    unconfirmed_.clear();
    name_account(trim(given.account));
    if (!account_) return refuse_offer("There is no such account. Type its name to make it.");
    if (!refuse_if_banned()) try_password(given.password);
  }

  void report(Client& client) const override {
    if (!client.token)
      client.state("Char.Login.Default",
                   boost::json::object{{"type", boost::json::array{"password-credentials"}}});
  }

  Prompt prompt() const override {
    if (!unconfirmed_.empty()) return secret_prompt("Repeat the password: ");
    return account_ ? secret_prompt("Password: ") : Prompt{{style::plain, "Your name: "}};
  }

 private:
  /// The rest of the account is read once a password has been given.
  void name_account(std::string_view typed) {
    typed_name_ = proper_name(typed);
    const auto name = lobby_.directory.login_owner_of(typed);
    account_ = name ? std::optional(Account{*name}) : std::nullopt;
  }

  void try_password(const std::string& password) {
    lobby_.passwords.verify(
        session_, account_->name, password,
        [this, password](PasswordResult result) { on_password_result(result, password); });
  }

  bool refuse_if_banned() {
    const auto why = lobby_.why_banned(account_->name, session_.client().address());
    if (why) disconnect(*why);
    return why.has_value();
  }

  /// Reads the account again, since staff may have changed it while this login waited for
  /// something.
  bool account_remains() {
    account_ = lobby_.accounts.find(account_->name);
    if (!account_) disconnect("That account is no longer here.");
    return account_.has_value();
  }

  /// A DES hash ignores all but 8 characters, so a longer password is typed twice before it is
  /// rehashed.
  void take_old_password(const std::string& password) {
    if (offered_ || !exceeds_old_hash_length(password)) return renew(password);
    unconfirmed_ = password;
    session_.send_line(
        "The old server checked only the first 8 characters of a password. From now on they all "
        "count.");
  }

  void confirm(std::string_view line) {
    if (std::exchange(unconfirmed_, {}) == line) return renew(std::string(line));
    session_.send_line("The two were not the same.");
  }

  void renew(const std::string& password) {
    lobby_.passwords.hash(session_, password, [this, password](const std::string& hash) {
      const std::string matched = account_->password_hash;
      if (!account_remains()) return;
      if (account_->password_hash != matched) return try_password(password);
      account_->password_hash = hash;
      lobby_.accounts.save(*account_);
      enter();
    });
  }

  void take_reset_code(const std::string& code) {
    refuse_offer("That is a reset code. Choose a new password.");
    session_.send_line("That is the code. Now choose a new password.");
    ask_new_password(lobby_, session_, account_->name, [this, code](const std::string& hash) {
      if (!lobby_.passwords.is_reset_code(account_->name, code))
        return session_.send_line("That code is no longer good.");
      lobby_.set_password(account_->name, hash);
      lobby_.hub.log.info("{} chose a new password with a reset code", account_->name);
      enter();
    });
  }

  /// Tells a client that offered credentials, which would otherwise go on trying them.
  void refuse_offer(std::string_view reason) {
    if (std::exchange(offered_, false))
      session_.send_event("Char.Login.Result",
                          boost::json::object{{"success", false}, {"message", reason}});
  }

  void take_name(const std::string& name) {
    if (name.empty()) return;
    if (expects_commands_ && iequals(name, "new account")) {
      expects_commands_ = false;
      return session_.send_line("Choose a name for it.");
    }
    if (expects_commands_ && !lobby_.directory.login_owner_of(name)) {
      return session_.send_line(
          "You are not logged in, and that is not the name of an account. Give yours, or type 'new "
          "account' to make one.");
    }
    if (const auto problem = player_name_problem(name)) return session_.send_line(*problem);
    name_account(name);
    if (account_) return void(refuse_if_banned());
    if (!may_create(name)) return;
    session_.send_line(fmt::format(
        "{} is new here. Welcome! (If that was a slip, press Enter to go back.)", name));
    ask_new_password(lobby_, session_, name,
                     [this, name](const std::string& hash) { create({name, hash}); });
  }

  /// Says why not.
  bool may_create(const std::string& name) {
    const std::string& address = session_.client().address();
    if (lobby_.directory.bans.against_newcomer(name)) {
      disconnect("That name is banned here.");
    } else if (lobby_.directory.bans.against_newcomer(address)) {
      disconnect("New accounts cannot be made from your address.");
    } else if (!lobby_.signups.allows(address, lobby_.hub.timers.now())) {
      lobby_.hub.log.warning("{} has made too many accounts, and was refused another", address);
      disconnect("Too many accounts have been made from your address. Please try again tomorrow.");
    } else if (const auto why = lobby_.why_not_name(name, {})) {
      session_.send_line(*why);
    } else {
      return true;
    }
    return false;
  }

  void create(const Account& account) {
    if (lobby_.directory.owner_of(account.name)) {
      return session_.send_line("Somebody took that name a moment ago. Please choose another.");
    }
    if (!may_create(account.name)) return;
    lobby_.accounts.save(account);
    lobby_.signups.note(session_.client().address(), lobby_.hub.timers.now());
    account_ = account;
    enter();
  }

  void on_password_result(PasswordResult result, const std::string& password) {
    if (result == PasswordResult::too_many_guesses) return disconnect(too_many_tries);
    if (!account_remains()) return;
    if (result == PasswordResult::reset_code) return take_reset_code(password);
    if (result == PasswordResult::right)
      return is_old_hash(account_->password_hash) ? take_old_password(password) : enter();
    if (needs_reset(account_->password_hash, password)) {
      session_.send_line(
          "That has letters which were not sent as UTF-8. A password with such letters that was "
          "chosen before this server was upgraded no longer works: ask the staff to reset it.");
    }
    refuse_offer("That is not the password.");
    if (++wrong_ >= max_password_tries) return disconnect("That is not the password. Goodbye.");
    session_.send_line("That is not the password. (Press Enter to give another name.)");
    if (wrong_ == 1) session_.send_line(whom_to_ask(lobby_));
  }

  void enter() {
    if (refuse_if_banned()) return;
    if (offered_) session_.send_event("Char.Login.Result", boost::json::object{{"success", true}});
    session_.pop();
    lobby_.log_in(session_, {.name = account_->name,
                             .character = typed_name_ == account_->name ? "" : typed_name_});
  }

  void disconnect(std::string_view reason) {
    refuse_offer(reason);
    session_.send_line(reason);
    session_.close();
  }

  Lobby& lobby_;
  Session& session_;
  Alarm deadline_;
  /// A session has just been lost, and its player may still be typing for the game.
  bool expects_commands_;
  std::optional<Account> account_;
  std::string typed_name_;   ///< The account's, or that of one of its characters.
  std::string unconfirmed_;  ///< A password that matched an imported hash.
  int wrong_ = 0;
  bool offered_ = false;
};

}  // namespace

void start_login(Lobby& lobby, Session& session) { session.push<Login>(lobby, session); }

}  // namespace mudlark::lobby
