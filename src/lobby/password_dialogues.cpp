#include "lobby/password_dialogues.hpp"

#include "base/unicode.hpp"
#include "lobby/passwords.hpp"

namespace mudlark::lobby {
namespace {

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
      lobby_.passwords.hash(session_, std::string(line), done_);
    }
  }

  Prompt prompt() const override {
    return secret_prompt(first_.empty() ? "Choose a password: " : "Repeat the password: ");
  }

 private:
  Lobby& lobby_;
  Session& session_;
  std::string name_;
  Done done_;
  std::string first_;
};

class KnownPassword : public Mode {
 public:
  KnownPassword(Lobby& lobby, Session& session, PasswordQuestion question,
                std::function<void()> then)
      : lobby_(lobby), session_(session), question_(std::move(question)), then_(std::move(then)) {}

  void on_line(std::string_view line) override {
    lobby_.passwords.verify(session_, question_.account, std::string(line),
                            [this](PasswordResult result) { on_result(result); });
  }

  Prompt prompt() const override { return secret_prompt(question_.prompt); }

 private:
  void on_result(PasswordResult result) {
    session_.pop();
    if (result == PasswordResult::right) return then_();
    session_.send_line(result == PasswordResult::too_many_guesses ? too_many_tries
                                                                  : question_.if_wrong);
    // It is likely to be a new password, which must not be taken for commands.
    if (session_.forget_waiting()) session_.send_line("What you typed after it was not used.");
  }

  Lobby& lobby_;
  Session& session_;
  PasswordQuestion question_;
  std::function<void()> then_;
};

}  // namespace

std::string whom_to_ask(const Lobby& lobby) {
  constexpr std::size_t max_named = 3;
  std::vector<std::string> helpers;
  for (const std::string& one : lobby.directory.staff()) {
    if (helpers.size() < max_named && lobby.authority_of(one).may(StaffPermission::password))
      helpers.push_back(one);
  }
  const std::string staff = helpers.empty() ? "whoever runs this server" : join(helpers, " or ");
  return fmt::format("If you have forgotten it, ask {} for a code, and type that instead.",
                     lobby.options.contact.empty() ? staff : printable(lobby.options.contact));
}

void ask_new_password(Lobby& lobby, Session& session, std::string name,
                      std::function<void(const std::string& hash)> then) {
  session.push<NewPassword>(lobby, session, std::move(name), std::move(then));
}

void ask_password(Lobby& lobby, Session& session, PasswordQuestion question,
                  std::function<void()> then) {
  session.push<KnownPassword>(lobby, session, std::move(question), std::move(then));
}

}  // namespace mudlark::lobby
