#include "session/journal.hpp"

#include <gmock/gmock.h>

#include "session/in_memory.hpp"

// Lists on disk that keep themselves within a size.
namespace mudlark::test {
namespace {

TEST(Journals, KeepOnlyTheNewestAndFindThemAcrossPagesAndBeforeACommit) {
  MemoryStorage storage;
  ManualWorker worker;
  const Log log([](Log::Level, std::string_view) {});
  Hub hub({}, {}, storage, worker, log);
  Journal journal(hub, {"staff.log", 1}, 1200, 1h);
  const auto add = [&](std::string_view list, int first, int last) {
    hub.turn(nullptr, [&] {
      for (int serial = first; serial <= last; ++serial) journal.add(list, serial, {});
    });
  };
  add("1", 1, 1500);
  add("12", 1, 3);
  worker.finish();
  EXPECT_EQ(storage.records().at("staff.log").size(), 1203);

  add("12", 4, 4);
  add("1", 1501, 1501);  // This waits for the commit before it.
  std::vector<std::int64_t> serials;
  const auto note = [&](const auto& found) {
    for (const Journal::Entry& entry : found.value()) serials.push_back(entry.serial);
  };
  journal.search("1", [](const Journal::Entry& entry) { return entry.serial % 300 == 1; }, 9, note);
  worker.finish();
  journal.search("12", [](const Journal::Entry&) { return true; }, 2, note);
  worker.finish();
  EXPECT_THAT(serials, testing::ElementsAre(601, 901, 1201, 1501, 3, 4));
}

}  // namespace
}  // namespace mudlark::test
