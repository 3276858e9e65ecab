#include "lobby/ssh_login.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/lobby.hpp"
#include "lobby/password_dialogues.hpp"
#include "lobby/passwords.hpp"
#include "lobby/ssh_keys.hpp"
#include "session/sign_in.hpp"

namespace mudlark::lobby {
namespace {

/// Of every kind. An agent offers each key that it holds.
constexpr int max_ssh_attempts = 32;

class SshLogin : public SignIn {
 public:
  SshLogin(Lobby& lobby, Session& session)
      : lobby_(lobby), session_(session), deadline_(lobby.hub.timers) {
    deadline_.set(lobby.hub.timers.now() + lobby.hub.limits.login_time,
                  [this] { session_.close(); });
  }

  void attempt(const Attempt& given, const Answer& answer) override {
    if (++attempts_ > max_ssh_attempts)
      return answer({.farewell = "That is too many tries. Offer fewer keys."});
    typed_name_ = proper_name(printable(given.name));
    const std::optional<std::string> account = lobby_.directory.login_owner_of(typed_name_);
    if (!account) {
      next_step_ = [this] { greet_newcomer(); };
      return answer({.is_accepted = true});
    }
    if (const auto why = lobby_.why_banned(*account, session_.client().address()))
      return answer({.farewell = *why});
    if (given.kind == Attempt::Kind::name_only) return answer({});
    given.kind == Attempt::Kind::password ? try_password(*account, given.secret, answer)
                                          : try_key(*account, given, answer);
  }

  void proceed() override {
    deadline_.cancel();
    session_.pop();
    next_step_ ? next_step_() : session_.close();
  }

 private:
  void try_password(const std::string& account, const std::string& password, const Answer& answer) {
    lobby_.passwords.verify(session_, account, password, [=, this](PasswordResult result) {
      if (result == PasswordResult::too_many_guesses)
        return answer({.farewell = std::string(too_many_tries)});
      if (result == PasswordResult::wrong)
        return answer({.farewell = ++wrong_ < max_password_tries ? "" : last_wrong_password()});

      const std::string hash = lobby_.accounts.find(account).value().password_hash;
      if (result == PasswordResult::reset_code || is_old_hash(hash)) {
        next_step_ = [=, this] { renew_password(password); };
      } else {
        next_step_ = [=, this] {
          enter(account, [&](const Account& now) { return now.password_hash == hash; });
        };
      }
      answer({.is_accepted = true});
    });
  }

  std::string last_wrong_password() const {
    return "That is not the password. " + whom_to_ask(lobby_);
  }

  void try_key(const std::string& account, const Attempt& given, const Answer& answer) {
    const auto has_key = [fingerprint = fingerprint_of(given.secret)](const Account& record) {
      return fingerprint && has_ssh_key(record, *fingerprint);
    };
    const auto judge = [=, this, is_proved = given.kind == Attempt::Kind::key] {
      const bool is_listed = has_key(lobby_.accounts.find(account).value_or(Account{}));
      if (is_listed && is_proved) next_step_ = [=, this] { enter(account, has_key); };
      answer({.is_accepted = is_listed});
    };
    lobby_.accounts.fetch(account, [resume = session_.suspend(), judge] { resume(judge); });
  }

  /// The client chooses when to ask for its shell, and the account may have changed meanwhile.
  void enter(const std::string& account, const std::function<bool(const Account&)>& is_still_good) {
    const std::optional<Account> record = lobby_.accounts.find(account);
    const auto why = record && is_still_good(*record)
                         ? lobby_.why_banned(account, session_.client().address())
                         : "That account has just changed. Please connect again.";
    if (why) {
      session_.send_line(*why);
      return session_.close();
    }
    lobby_.log_in(session_,
                  {.name = account, .character = typed_name_ == account ? "" : typed_name_});
  }

  // These two need a dialogue, so they are handed to the typed login.

  void greet_newcomer() {
    lobby_.greet(session_);
    if (session_.is_open()) session_.hand_back(typed_name_);
  }

  void renew_password(const std::string& password) {
    lobby_.greet(session_);
    if (session_.is_open()) session_.top().on_credentials({typed_name_, password});
  }

  Lobby& lobby_;
  Session& session_;
  Alarm deadline_;
  std::string typed_name_;
  std::function<void()> next_step_;  ///< Set once an attempt has been accepted.
  int attempts_ = 0;
  int wrong_ = 0;
};

}  // namespace

void start_ssh_login(Lobby& lobby, Session& session) { session.push<SshLogin>(lobby, session); }

}  // namespace mudlark::lobby
