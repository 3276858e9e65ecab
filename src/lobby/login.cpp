#include "lobby/login.hpp"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "base/strings.hpp"
#include "lobby/lobby.hpp"
#include "lobby/passwords.hpp"

namespace mudlark::lobby {
namespace {

constexpr int max_tries = 3;
constexpr std::string_view too_many_tries =
    "There have been too many wrong passwords. Try again in a minute.";

Prompt secret(std::string_view question) { return {{style::plain, question}, true}; }

/// Takes a new password twice, and hands over its hash. An empty line gives up.
class NewPassword : public Mode {
 public:
  using Done = std::function<void(const std::string& hash)>;

  NewPassword(Lobby& lobby, Session& session, std::string name, Done done)
      : lobby_(lobby), session_(session), name_(std::move(name)), done_(std::move(done)) {}

  void on_line(std::string_view line) override {
    if (line.empty()) return session_.pop();
    if (first_.empty()) {
      if (const auto problem = password_problem(line, name_)) return session_.send_line(*problem);
      first_ = line;
    } else if (std::exchange(first_, {}) != line) {
      session_.send_line("The two were not the same.");
    } else {
      session_.pop();
      lobby_.hash(session_, std::string(line), done_);
    }
  }

  Prompt prompt() const override {
    return secret(first_.empty() ? "Choose a password: " : "Repeat the password: ");
  }

 private:
  Lobby& lobby_;
  Session& session_;
  std::string name_;
  Done done_;
  std::string first_;
};

class Login : public Mode {
 public:
  Login(Lobby& lobby, Session& session)
      : lobby_(lobby), session_(session), deadline_(session.hub().timers) {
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
    if (lobby_.accounts.is_banned(account_->name, Ban::Scope::everyone))
      return disconnect("That name is banned here.");
    try_password(given.password);
  }

  void report(Client& client) const override {
    if (!client.token)
      client.state("Char.Login.Default",
                   boost::json::object{{"type", boost::json::array{"password-credentials"}}});
  }

  Prompt prompt() const override {
    if (!unconfirmed_.empty()) return secret("Repeat the password: ");
    return account_ ? secret("Password: ") : Prompt{{style::plain, "Your name: "}};
  }

 private:
  /// The rest of the account is read once a password has been given.
  void name_account(std::string_view typed) {
    const auto name = lobby_.accounts.name_of(typed);
    account_ = name ? std::optional(Account{*name}) : std::nullopt;
  }

  void try_password(const std::string& password) {
    lobby_.verify(
        session_, account_->name, password,
        [this, password](Lobby::PasswordResult result) { on_password_result(result, password); });
  }

  /// The password may have been changed while this login waited for something.
  bool password_stands() const {
    return lobby_.accounts.find(account_->name)->password_hash == account_->password_hash;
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
    lobby_.hash(session_, password, [this, password](const std::string& hash) {
      const bool stands = password_stands();
      account_ = lobby_.accounts.find(account_->name);
      if (!stands) return try_password(password);
      account_->password_hash = hash;
      lobby_.accounts.save(*account_);
      enter(*account_);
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
    if (const auto problem = name_problem(name)) return session_.send_line(*problem);
    name_account(name);
    const auto scope = account_ ? Ban::Scope::everyone : Ban::Scope::newcomers;
    if (lobby_.accounts.is_banned(name, scope)) return disconnect("That name is banned here.");
    if (account_) return;
    if (lobby_.accounts.is_banned(session_.client().address(), scope)) {
      return disconnect("New accounts cannot be made from your address.");
    }
    session_.send_line(fmt::format(
        "{} is new here. Welcome! (If that was a slip, press Enter to go back.)", name));
    session_.push<NewPassword>(lobby_, session_, name,
                               [this, name](const std::string& hash) { create({name, hash}); });
  }

  void create(const Account& account) {
    if (lobby_.accounts.name_of(account.name)) {
      return session_.send_line("Somebody took that name a moment ago. Please choose another.");
    }
    lobby_.accounts.save(account);
    enter(account);
  }

  void on_password_result(Lobby::PasswordResult result, const std::string& password) {
    if (result == Lobby::PasswordResult::too_many_guesses) return disconnect(too_many_tries);
    account_ = lobby_.accounts.find(account_->name);
    if (result == Lobby::PasswordResult::right) {
      return is_old_hash(account_->password_hash) ? take_old_password(password) : enter(*account_);
    }
    if (needs_reset(account_->password_hash, password)) {
      session_.send_line(
          "That has letters which were not sent as UTF-8. A password with such letters that was "
          "chosen before this server was upgraded no longer works: ask the staff to reset it.");
    }
    refuse_offer("That is not the password.");
    if (++wrong_ >= max_tries) return disconnect("That is not the password. Goodbye.");
    session_.send_line("That is not the password. (Press Enter to give another name.)");
  }

  void enter(const Account& account) {
    if (offered_) session_.send_event("Char.Login.Result", boost::json::object{{"success", true}});
    session_.pop();
    lobby_.log_in(session_, account);
  }

  void disconnect(std::string_view reason) {
    refuse_offer(reason);
    session_.send_line(reason);
    session_.close();
  }

  Lobby& lobby_;
  Session& session_;
  Alarm deadline_;
  std::optional<Account> account_;
  std::string unconfirmed_;  ///< A password that matched an imported hash.
  int wrong_ = 0;
  bool offered_ = false;
};

class OldPassword : public Mode {
 public:
  OldPassword(Lobby& lobby, Session& session) : lobby_(lobby), session_(session) {}

  void on_line(std::string_view line) override {
    lobby_.verify(session_, session_.account, std::string(line),
                  [this](Lobby::PasswordResult result) { on_password_result(result); });
  }

  Prompt prompt() const override { return secret("Current password: "); }

 private:
  void on_password_result(Lobby::PasswordResult result) {
    session_.pop();
    if (result != Lobby::PasswordResult::right) {
      session_.send_line(result == Lobby::PasswordResult::wrong
                             ? "That is not the password, so it stays as it was."
                             : too_many_tries);
      // It is likely to be the new password, which must not be taken for commands.
      if (session_.forget_waiting()) session_.send_line("What you typed after it was not used.");
      return;
    }
    session_.push<NewPassword>(lobby_, session_, session_.account,
                               [&lobby = lobby_, &session = session_](const std::string& hash) {
                                 lobby.set_password(session, hash);
                                 session.send_line("Your password is changed.");
                               });
  }

  Lobby& lobby_;
  Session& session_;
};

}  // namespace

void start_login(Lobby& lobby, Session& session) { session.push<Login>(lobby, session); }

void start_password_change(Lobby& lobby, Session& session) {
  session.push<OldPassword>(lobby, session);
}

}  // namespace mudlark::lobby
