// Makes a data folder for a load test, with an account for each of the load generator's bots.
// Usage: populate DATA CONTENT accounts COUNT
//        populate DATA CONTENT pairs COUNT WORLD    gives each a partner, a room and daggers
//        populate DATA CONTENT dungeon COUNT        adds runs, and prints the keys that go on with
//        them

#include <array>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <sodium.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "bot_name.hpp"
#include "dungeon/bot/bot.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "lobby/accounts.hpp"
#include "session/hub.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"
#include "tools/dungeon.hpp"
#include "tools/sandbox.hpp"

namespace mudlark {
namespace {

/// A hash states its own cost. This one's is slight, or ten thousand logins would take minutes.
std::string cheap_hash() {
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (sodium_init() < 0 ||
      crypto_pwhash_argon2id_str(hash.data(), bot_password.data(), bot_password.size(), 1,
                                 crypto_pwhash_argon2id_MEMLIMIT_MIN) != 0)
    throw Failure("cannot hash a password");
  return hash.data();
}

bool is_quiet(const realm::Room& room) {
  return room.record->sector == circle::Sector::inside && !room.is_dark() && room.people.empty() &&
         !room.script &&
         !room.record->flags.has_any({circle::RoomFlag::death, circle::RoomFlag::house});
}

void seat_pairs(Storage& storage, const std::string& world, const std::string& content, int count) {
  constexpr circle::Vnum dagger = 3020;
  Diagnostics diagnostics;
  tools::Sandbox sandbox(realm::LoadedWorld::load(world, {}, content, diagnostics), storage, 1,
                         [](const std::string&, const std::string&) {});
  realm::World& live = sandbox.realm().world();
  int seated = 0;
  for (const realm::Room& room : live.rooms()) {
    if (seated >= count || !is_quiet(room)) continue;
    for (const int number : {seated, seated + 1}) {
      const std::string name = bot_name("Bot", number);
      sandbox.join(name, {.level = 30, .room = room.vnum()});
      for (int given = 0; given < 10; ++given)
        live.move(live.create_object(*live.lib().objects.find(dagger)), *live.players().newest());
      sandbox.type(name, "alias pass give dagger " + bot_name("Bot", number ^ 1));
    }
    seated += 2;
  }
}

/// Saves a run that is under way. Returns the keys that a careful player would press next.
std::vector<std::string> start_run(Hub& hub, const dungeon::Data& data, const std::string& name,
                                   std::uint64_t& seed) {
  constexpr std::size_t enough_keys = 400;
  for (;;) {
    dungeon::Run run(data, name, ++seed);
    dungeon::Bot bot(seed, dungeon::Bot::PlayStyle::careful);
    begin(run);
    while (!run.is_over() && (run.in_town() || !run.dialogues.empty()))
      press(run, bot.next_key(run));
    if (run.is_over()) continue;
    dungeon::store_snapshot(hub.ledger, run);
    std::vector<std::string> keys;
    while (!run.is_over() && keys.size() < enough_keys)
      press(run, keys.emplace_back(bot.next_key(run)));
    if (!run.is_over()) return keys;
  }
}

void populate(std::span<const std::string> words) {
  const std::string& content = words[1];
  const std::string& kind = words[2];
  const int count = parse_int(words[3]).value();
  MemoryStorage storage;
  if (kind == "pairs") seat_pairs(storage, words.back(), content, count);

  ManualWorker worker;
  const Log log([](Log::Level, std::string_view) {});
  Hub hub({}, {}, storage, worker, log);
  lobby::Accounts accounts(hub.ledger);
  const std::string hash = cheap_hash();
  for (int number = 0; number < count; ++number) accounts.save({bot_name("Bot", number), hash});
  if (kind == "dungeon") {
    const auto data = tools::load_dungeon({"", content});
    std::uint64_t seed = 0;
    for (int number = 0; number < count / 2; ++number) {
      const std::string name = bot_name("Delver", number);
      accounts.save({name, hash});
      fmt::print("{}", name);
      for (const std::string& key : start_run(hub, *data, name, seed)) fmt::print("\t{}", key);
      fmt::print("\n");
    }
  }
  hub.ledger.flush();
  worker.finish();

  Changes all;
  for (const auto& [shelf, records] : storage.records()) {
    for (const auto& [key, document] : records) all[{shelf, key}] = document;
  }
  store::Database(words[0]).commit(all);
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  if (argc < 5) return 2;
  mudlark::populate(std::vector<std::string>(argv + 1, argv + argc));
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
