#include "lobby/authenticator.hpp"

#include <memory>

#include "lobby/passwords.hpp"

namespace mudlark::lobby {

Authenticator::Authenticator(Hub& hub, Worker& hasher, Accounts& accounts)
    : hub_(hub),
      hasher_(hasher),
      accounts_(accounts),
      throttle_(hub.timers, hub.limits.password_delay) {
  hub.timers.every(1min, [this] { throttle_.forget_old(); });
}

bool Authenticator::is_reset_code(const std::string& account, std::string_view typed) const {
  const std::optional<ResetCode> code = accounts_.find(account).value_or(Account{}).reset_code;
  return code && hub_.timers.now() < code->until &&
         secrets_equal(digest_of_code(typed), code->digest);
}

void Authenticator::offload(Id<Session> session, std::function<void()> job,
                            std::function<void()> then) {
  hasher_.run(std::move(job), [this, session, then = std::move(then)] {
    hub_.turn(session.get(), [&] {
      if (session) session.get()->set_busy(false);
      then();
    });
  });
}

void Authenticator::hash(Session& session, std::string password,
                         std::function<void(std::string)> then) {
  session.set_busy(true);
  auto text = std::make_shared<std::string>(std::move(password));
  offload(
      session.id, [text] { *text = hash_password(*text); },
      [id = session.id, text, then = std::move(then)] {
        if (!id || !id.get()->is_open()) return;
        if (text->empty()) throw std::bad_alloc();
        then(*text);
      });
}

void Authenticator::check(Id<Session> session, const std::string& account,
                          const std::string& password,
                          const std::function<void(bool right)>& then) {
  const auto stored = [this, account] {
    return accounts_.find(account).value_or(Account{}).password_hash;
  };
  const std::string hash = stored();
  const auto right = std::make_shared<bool>(false);
  offload(
      session, [=] { *right = password_matches(hash, password); },
      [=, this] {
        if (stored() == hash) return then(*right);
        if (session) session.get()->set_busy(true);
        check(session, account, password, then);
      });
}

void Authenticator::verify(Session& session, const std::string& account,
                           const std::string& password,
                           const std::function<void(PasswordResult)>& then) {
  const std::string address = session.client().address();
  const Id<Session> id = session.id;
  const auto is_open = [id] { return id && id.get()->is_open(); };
  // A guess counts even if the guesser hangs up before hearing the answer.
  const auto judge = [=, this](bool right) {
    const bool is_code = !right && is_reset_code(account, password);
    if (!right && !is_code) hub_.log.warning("wrong password for {} from {}", account, address);
    throttle_.settle(account, address, right || is_code);
    if (!is_open()) return;
    if (is_code) return then(PasswordResult::reset_code);
    then(right ? PasswordResult::right : PasswordResult::wrong);
  };
  session.set_busy(true);
  throttle_.submit({.account = account,
                    .address = address,
                    .is_wanted = is_open,
                    .check =
                        [=, this] {
                          accounts_.fetch(account, [=, this] {
                            hub_.turn(nullptr, [&] { check(id, account, password, judge); });
                          });
                        },
                    .refuse =
                        [=] {
                          id.get()->set_busy(false);
                          then(PasswordResult::too_many_guesses);
                        },
                    .made = hub_.timers.now()});
}

}  // namespace mudlark::lobby
