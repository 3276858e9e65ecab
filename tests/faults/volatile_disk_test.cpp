#include "faults/volatile_disk.hpp"

#include <set>

#include <gmock/gmock.h>

#include "base/folders.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using testing::UnorderedElementsAre;

class VolatileDisks : public testing::Test {
 protected:
  /// Each is like "a=xy b=z ", with a letter for each sector and 0 for one of zeros.
  static std::set<std::string> outcomes(VolatileDisk& disk) {
    std::set<std::string> all;
    Dice dice(1);
    for (int cut = 0; cut < 500; ++cut) {
      std::string outcome;
      for (const auto& [path, entry] : disk.cut(dice).entries) {
        outcome += path.native() + "=";
        for (std::size_t at = 0; at < entry.bytes.size(); at += VolatileDisk::sector_bytes)
          outcome += entry.bytes[at] == '\0' ? '0' : entry.bytes[at];
        outcome += ' ';
      }
      all.insert(outcome);
    }
    return all;
  }

  void write(std::string_view name, std::string_view sectors) const {
    std::string bytes;
    for (const char letter : sectors) bytes.append(VolatileDisk::sector_bytes, letter);
    folder.write(name, bytes);
  }

  TempFolder folder;
};

TEST_F(VolatileDisks, DropOrTearBytesUntilTheFileIsSynced) {
  write("a", "x");
  VolatileDisk disk(folder.path());
  write("a", "yz");
  sync_path(folder.path());
  EXPECT_THAT(outcomes(disk),
              UnorderedElementsAre("a=x ", "a=y ", "a=yz ", "a=xz ", "a=y0 ", "a=x0 "));
  sync_path(folder / "a");
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("a=yz "));
}

TEST_F(VolatileDisks, DropCreationsAndRemovalsUntilTheFolderIsSynced) {
  write("a", "x");
  VolatileDisk disk(folder.path());
  std::filesystem::remove(folder / "a");
  write("b", "y");
  sync_path(folder / "b");
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("", "a=x ", "b=y ", "a=x b=y "));
  sync_path(folder.path());
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("b=y "));
}

TEST_F(VolatileDisks, KeepARenameWholeButNotTheBytesThatItMoves) {
  write("a", "x");
  write("b", "y");
  VolatileDisk disk(folder.path());
  std::filesystem::rename(folder / "b", folder / "a");
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("a=x b=y ", "a=y "));
  write("b", "z");
  std::filesystem::rename(folder / "b", folder / "a");
  sync_path(folder.path());
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("a= ", "a=0 ", "a=z "));
}

TEST_F(VolatileDisks, LoseAFolderWhoseOwnNameWasNotSynced) {
  VolatileDisk disk(folder.path());
  write("a/b", "x");
  sync_path(folder / "a/b");
  sync_path(folder / "a");
  EXPECT_THAT(outcomes(disk), UnorderedElementsAre("", "a= a/b=x "));
}

}  // namespace
}  // namespace mudlark::test
