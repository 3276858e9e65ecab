#include "store/backup_folder.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/paths.hpp"

// Which of the backups that take themselves are kept.
namespace mudlark::test {
namespace {

TEST(BackupFolder, KeepsTheNewestAndOneForEachWeekAndNothingElseOfItsOwn) {
  const TempFolder folder;
  for (int day = 1; day <= 31; ++day)
    folder.write(fmt::format("auto-202612{:02}-030000/mudlark.db", day), "");
  for (const char* name : {"auto-20261231-040000.partial-abcdef", "before-upgrade-20261130-120000",
                           "before-upgrade-20261202-120000", "auto-mine", "monday"})
    folder.write(std::string(name) + "/mudlark.db", "");
  const store::BackupFolder backups(folder.path());
  const Instant now = std::chrono::sys_days(std::chrono::year(2026) / 12 / 31) + 5h;
  EXPECT_EQ(backups.newest(), now - 2h);

  backups.prune({.newest = 2, .weeks = 3}, now);
  std::vector<std::string> left;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
    left.push_back(entry.path().filename());
  // The 20th and the 27th were Sundays.
  EXPECT_THAT(
      left, testing::UnorderedElementsAre("auto-20261231-030000", "auto-20261230-030000",
                                          "auto-20261227-030000", "auto-20261220-030000",
                                          "before-upgrade-20261202-120000", "auto-mine", "monday"));
}

}  // namespace
}  // namespace mudlark::test
