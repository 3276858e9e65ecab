#include <filesystem>
#include <functional>
#include <iostream>

#include <termios.h>
#include <unistd.h>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lobby/accounts.hpp"
#include "lobby/passwords.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

void change_account(const std::string& data, const std::string& name,
                    const std::function<void(lobby::Account&)>& change) {
  if (!std::filesystem::is_directory(data))
    throw Failure("there is no data folder " + data + "; name one with --data");
  store::Database database(data);
  ManualWorker worker;
  Ledger ledger(database, worker);
  ledger.on_stored = [] {};
  ledger.on_failure = [](const std::string& reason) { throw Failure(reason); };

  lobby::Accounts accounts(ledger);
  auto account = accounts.find(name);
  if (!account) throw Failure("there is no account called " + name + "; log in once to make it");
  change(*account);
  accounts.save(*account);
  ledger.end_turn();
  worker.finish();
}

std::string read_password() {
  termios shown{};
  const bool typed = tcgetattr(STDIN_FILENO, &shown) == 0;
  if (typed) {
    termios hidden = shown;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    complain("Type the new password. It will not be shown.");
  }
  std::string line;
  std::getline(std::cin, line);
  if (typed) tcsetattr(STDIN_FILENO, TCSANOW, &shown);
  return printable(line);
}

}  // namespace

tools::Status grant(const std::string& data, const std::string& name) {
  change_account(data, name, [](lobby::Account& account) { account.staff = true; });
  print(printable(name) + " is now staff.\n");
  return tools::Status::fine;
}

tools::Status set_password(const std::string& data, const std::string& name) {
  change_account(data, name, [](lobby::Account& account) {
    const std::string password = read_password();
    if (const auto problem = lobby::password_problem(password, account.name))
      throw Failure(std::string(*problem));
    account.password_hash = lobby::hash_password(password);
  });
  print(printable(name) + " has a new password.\n");
  return tools::Status::fine;
}

}  // namespace mudlark::app
