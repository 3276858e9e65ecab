#include "lobby/hash_migration.hpp"

#include <memory>

#include "base/strings.hpp"
#include "lobby/passwords.hpp"
#include "session/record_kind.hpp"

namespace mudlark::lobby {
namespace {

/// There is such a record from before the first hash is wrapped until after the scrub.
constexpr document::RecordKind migration_kind{"migration", 1};
constexpr std::string_view migration_key = "wrap-hashes";

}  // namespace

HashMigration::HashMigration(Hub& hub, Worker& hasher, Accounts& accounts)
    : hub_(hub), hasher_(hasher), accounts_(accounts), waiting_(accounts.take_bare_hashes()) {
  if (waiting_.empty() && !hub.ledger.find(migration_kind.name, migration_key)) return;
  hub.log.info("wrapping {} in Argon2id", counted(std::ssize(waiting_), "imported password"));
  hub.turn(nullptr, [this] {
    migration_kind.put(hub_.ledger, migration_key, {});
    for (int done = 0; done < done_at_once && !waiting_.empty(); ++done) {
      const Account account = take_next();
      store(account, wrap_hash(account.password_hash));
    }
    wrap_next();
  });
}

Account HashMigration::take_next() {
  Account account = accounts_.find(waiting_.back()).value_or(Account{});
  waiting_.pop_back();
  return account;
}

void HashMigration::store(const Account& before, const std::string& wrapped) {
  if (wrapped.empty()) throw std::bad_alloc();
  // Its owner may have logged in meanwhile.
  std::optional<Account> account = accounts_.find(before.name);
  if (!account || account->password_hash != before.password_hash) return;
  account->password_hash = wrapped;
  accounts_.save(*account);
}

void HashMigration::wrap_next() {
  while (!waiting_.empty()) {
    if (hub_.is_stopping()) return;
    const Account account = take_next();
    if (!is_bare_hash(account.password_hash)) continue;
    const auto wrapped = std::make_shared<std::string>();
    return hasher_.run([wrapped, account] { *wrapped = wrap_hash(account.password_hash); },
                       [this, wrapped, account] {
                         hub_.turn(nullptr, [&] {
                           store(account, *wrapped);
                           wrap_next();
                         });
                       });
  }
  finish();
}

void HashMigration::finish() {
  hub_.ledger.scrub([this](const std::optional<std::string>& failure) {
    if (failure) {
      return hub_.log.warning("the old password hashes will be erased at the next start: {}",
                              *failure);
    }
    hub_.turn(nullptr, [this] { migration_kind.erase(hub_.ledger, migration_key); });
    hub_.log.info("the imported passwords are wrapped, and their old hashes erased");
  });
}

}  // namespace mudlark::lobby
