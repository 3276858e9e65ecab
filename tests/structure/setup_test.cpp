// scripts/setup.sh against the real apt-get, in a folder of its own with no sources of packages.

#include <filesystem>

#include <fcntl.h>
#include <gmock/gmock.h>

#include "base/file_descriptor.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

class AptLock : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists("/usr/bin/apt-get")) GTEST_SKIP() << "there is no apt-get";
    for (const char* file : {"var/lib/apt/lists/lock", "var/cache/apt/archives/lock",
                             "var/lib/dpkg/status", "var/lib/dpkg/lock-frontend"})
      root.write(file, "");
    root.write("apt.conf", "Dir \"" + root.path() + "\";\nDir::State::status \"" +
                               root / "var/lib/dpkg/status" + "\";\n");
  }

  Process apt_get(const std::string& command) const {
    const std::string script =
        R"(source "$0"; when_apt_is_free env LC_ALL=C APT_CONFIG="$1" apt-get -qq $2)";
    return {"/bin/bash", {"-c", script, project("scripts/setup.sh"), root / "apt.conf", command}};
  }

  void expect_to_wait(const std::string& command, const std::string& lock_file) const {
    FileDescriptor holder = FileDescriptor::open(root / lock_file, O_RDWR);
    const struct flock whole_file{.l_type = F_WRLCK};
    ASSERT_EQ(fcntl(holder.number(), F_SETLK, &whole_file), 0);
    Process apt = apt_get(command);
    EXPECT_THAT(apt.output.until(lock_file), testing::HasSubstr("Waiting for another program"));
    holder = {};
    EXPECT_EQ(apt.wait(), 0) << apt.output.until_closed();
  }

  TempFolder root;
};

TEST_F(AptLock, UpdateWaitsForTheLists) { expect_to_wait("update", "var/lib/apt/lists/lock"); }

TEST_F(AptLock, InstallWaitsForDpkg) { expect_to_wait("install", "var/lib/dpkg/lock-frontend"); }

TEST_F(AptLock, InstallWaitsForTheDownloads) {
  expect_to_wait("install", "var/cache/apt/archives/lock");
}

TEST_F(AptLock, AnyOtherFailureIsReportedAtOnce) {
  Process apt = apt_get("install absent");
  EXPECT_THAT(apt.output.until_closed(), testing::HasSubstr("Unable to locate package absent"));
  EXPECT_EQ(apt.wait(), 1);
}

}  // namespace
}  // namespace mudlark::test
