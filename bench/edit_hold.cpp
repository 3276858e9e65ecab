// Times how long an edit, and a full reload, hold the game's thread. bench/editing runs it.
// Usage: edit_hold CONTENT WORLD    WORLD is one of bench/world.awk's, and is changed.

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "session/in_memory.hpp"

namespace mudlark {
namespace {

using namespace editing;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Counts the time of what follows each job, which a server runs on the game's thread.
struct TimedWorker : ManualWorker {
  void run(std::function<void()> job, std::function<void()> then) override {
    ManualWorker::run(std::move(job), [this, then = std::move(then)] { time(then); });
  }
  void time(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    held += std::chrono::steady_clock::now() - began;
  }

  Milliseconds held{};
};

void time_edits(const std::string& content, const std::string& path) {
  Diagnostics diagnostics;
  MemoryStorage storage;
  TimedWorker worker;
  const Log log([](Log::Level, std::string_view) {});
  Hub hub({}, {}, storage, worker, log);
  lobby::Lobby lobby(hub, worker);
  realm::Realm realm(hub, lobby, worker, realm::LoadedWorld::load(path, {}, content, diagnostics),
                     1, {.home = realm::building::EditingOptions::Home::in_place});

  const auto report = [&](std::string_view name, const std::function<void(int round)>& begin) {
    std::array<double, 5> times{};
    for (int round = 0; double& time : times) {
      worker.held = {};
      worker.time([&] { hub.turn(nullptr, [&] { begin(++round); }); });
      worker.finish();
      time = worker.held.count();
    }
    std::ranges::sort(times);
    fmt::print("{}\t{:.3f}\n", name, times[times.size() / 2]);
  };
  const auto submit = [&](RecordId id, std::function<void(RecordText&)> change) {
    const auto make = [id = std::move(id), change = std::move(change)](const Lib& lib,
                                                                       WorldFiles& files) {
      WorkingCopy copy = files.open(address_of(lib, id));
      change(copy.record);
      files.save(copy);
    };
    realm.editing().submit({{.rank = realm::Rank::implementor}, make}, [](const auto& result) {
      if (result.number == 0) throw Failure(result.refusal.value_or("nothing was changed"));
    });
  };

  report("reload", [&](int) { realm.reload(); });
  for (const RecordType type : {RecordType::room, RecordType::mob, RecordType::object,
                                RecordType::trigger, RecordType::zone}) {
    report(name_of(type), [&](int round) {
      submit(RecordId::of(type, type == RecordType::zone ? 5 : 500),
             [round](RecordText& record) { set_value(record, "name", std::to_string(round)); });
    });
  }
  report("new room", [&](int round) {
    submit(RecordId::of(RecordType::room, 580 + round),
           [](RecordText& room) { set_value(room, "to", "500", dig_exit(room, "up")); });
  });
  report("shop", [&](int round) {
    submit(RecordId::of(RecordType::shop, 500),
           [round](RecordText& shop) { set_value(shop, "opens", std::to_string(round)); });
  });
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  if (argc != 3) throw mudlark::Failure("usage: edit_hold CONTENT WORLD\n");
  mudlark::time_edits(argv[1], argv[2]);
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
