#include <gmock/gmock.h>

#include "support/old_games.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;

/// Mudlark 0.2.0 wrote the folder. Wren and Osric were imported, and have not logged in. Olga chose
/// a password in CP1251, Tabitha one with a tab, and Zoe one in UTF-8.
class OldAccounts : public testing::Test {
 protected:
  OldAccounts() { data.copy(project("tests/data/format-1-passwords")); }

  static Stream try_as(const LiveServer& server, const std::string& lines) {
    Stream link = Stream::to_port(server.port());
    link.send(lines + "\r\n");
    return link;
  }

  const std::string olgas = "\xE4\xEB\xE8\xED\xED\xFB\xE9\xEF\xE0\xF0\xEE\xEB\xFC";
  TempFolder data;
};

TEST_F(OldAccounts, LoseEveryTraceOfTheirDesHashesAndStillOpen) {
  const auto has_des =
      testing::AnyOf(HasSubstr(wren_hash.substr(2, 8)), HasSubstr(osric_hash.substr(2, 8)));
  ASSERT_THAT(read_file(data / "mudlark.db"), has_des);
  LiveServer server(data.path());
  server.process.output.until("their old hashes erased");
  EXPECT_THAT(read_file(data / "mudlark.db") + read_file(data / "mudlark.db-wal"), Not(has_des));
  for (const char* lines : {"Wren\nthistle", "Osric\nhedgerow\nhedgerow",
                            "Tabitha\na long\tpassword", "Zoe\nmot de passé"})
    try_as(server, lines).until("Which game?");
}

TEST_F(OldAccounts, WithAMangledPasswordNeedAReset) {
  std::string mangled;
  for (int letter = 0; letter < 13; ++letter) mangled += "\uFFFD";
  // Saving the account anew must not make its hash look like one of exact bytes.
  ASSERT_EQ(run_mudlark({"admin", "grant", "olga", "--data", data.path()}).status, 0);
  {
    const LiveServer server(data.path());
    for (const std::string& password : {olgas, mangled}) {
      EXPECT_THAT(try_as(server, "Olga\n" + password).until("not the password"),
                  HasSubstr("ask the staff to reset it"));
    }
  }
  Process reset(mudlark_program(), {"admin", "password", "olga", "--data", data.path()});
  reset.output.send(olgas + "\r\n");
  ASSERT_EQ(reset.wait(), 0);
  const LiveServer server(data.path());
  try_as(server, "Olga\n" + olgas).until("Which game?");
  try_as(server, "Olga\n" + std::string(13, '\xE0')).until("not the password");
}

}  // namespace
}  // namespace mudlark::test
