#include "lobby/hash_migration.hpp"

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "lobby/passwords.hpp"
#include "session/in_memory.hpp"
#include "support/old_games.hpp"

namespace mudlark::test {
namespace {

int bare_hashes_in(const MemoryStorage& storage) {
  Records records = storage.records();
  return static_cast<int>(std::ranges::count_if(records["account"], [](const auto& record) {
    return record.second.find(wren_hash) != std::string::npos;
  }));
}

struct ScrubbedStorage : MemoryStorage {
  void scrub() override {
    if (in_use) throw Failure("it is in use");
    bare_at_scrubs.push_back(bare_hashes_in(*this));
  }

  bool in_use = false;
  std::vector<int> bare_at_scrubs;
};

class WrappingHashes : public testing::Test {
 protected:
  struct Run {
    explicit Run(Storage& storage) : hub({}, {}, storage, disk, log) { disk.finish(); }
    void finish() {
      hasher.finish();
      disk.finish();
    }

    Log log{[](Log::Level, std::string_view) {}};
    ManualWorker disk, hasher;
    Hub hub;
    lobby::Accounts accounts{hub.ledger};
    lobby::HashMigration migration{hub, hasher, accounts};
  };

  /// Names sort as numbers do, and the last is wrapped first.
  void add_accounts(int count) {
    for (int number = 1000; number < 1000 + count; ++number) {
      storage.commit(
          {{{"account", std::to_string(number)},
            fmt::format(R"({{"name":"{}","password":"$des${}","v":1}})", number, wren_hash)}});
    }
  }

  ScrubbedStorage storage;
};

TEST_F(WrappingHashes, ManyDoNotHoldUpTheStartOrUndoALogin) {
  add_accounts(lobby::HashMigration::done_at_once + 4);
  {
    const Run cut_short(storage);
    EXPECT_EQ(bare_hashes_in(storage), 4);
    EXPECT_THAT(storage.bare_at_scrubs, testing::IsEmpty());
  }
  Run(storage).finish();
  EXPECT_THAT(storage.bare_at_scrubs, testing::ElementsAre(0));

  add_accounts(lobby::HashMigration::done_at_once + 3);
  Run run(storage);
  lobby::Accounts accounts(run.hub.ledger);
  run.hub.turn(nullptr, [&] {
    for (const char* name : {"1002", "1001"}) accounts.save({name, "a new hash"});
  });
  run.finish();
  EXPECT_EQ(accounts.find("1002")->password_hash, "a new hash") << "it was being wrapped";
  EXPECT_EQ(accounts.find("1001")->password_hash, "a new hash") << "it was waiting";
  EXPECT_TRUE(lobby::password_matches(accounts.find("1000")->password_hash, "thistle"));
  EXPECT_THAT(storage.bare_at_scrubs, testing::ElementsAre(0, 0));
}

TEST_F(WrappingHashes, AScrubThatFailsIsTriedAtTheNextStartAndThenNoMore) {
  add_accounts(1);
  storage.in_use = true;
  EXPECT_FALSE(Run(storage).hub.has_failed());
  EXPECT_EQ(bare_hashes_in(storage), 0);
  storage.in_use = false;
  for (int start = 0; start < 2; ++start) Run(storage).finish();
  EXPECT_THAT(storage.bare_at_scrubs, testing::ElementsAre(0));
}

}  // namespace
}  // namespace mudlark::test
