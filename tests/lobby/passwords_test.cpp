#include "lobby/passwords.hpp"

#include <gmock/gmock.h>

#include "support/test_server.hpp"

// A password is the bytes that were typed.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

// Thirteen letters each, in CP1251.
constexpr const char* cyrillic = "\xE4\xEB\xE8\xED\xED\xFB\xE9\xEF\xE0\xF0\xEE\xEB\xFC";
constexpr const char* other_cyrillic = "\xF1\xEE\xE2\xF1\xE5\xEC\xED\xE5\xF2\xE0\xEA\xEE\xE9";

class PasswordBytes : public testing::Test {
 protected:
  bool gets_in(std::string_view bytes) {
    board.wait(1min);
    FakeConnection& caller = board.call();
    const bool in = board.send(caller, bytes).find("male, female") != std::string::npos;
    caller.terminal.hang_up();
    return in;
  }
  bool creates(const std::string& password) {
    return gets_in(fmt::format("Olga\r\n{0}\r\n{0}\r\n", password));
  }
  bool opens(const std::string& password) { return gets_in("Olga\r\n" + password + "\r\n"); }

  TestServer board;
};

TEST_F(PasswordBytes, NeedNotBeUtf8) {
  EXPECT_FALSE(gets_in(fmt::format("Olga\n{}\n{}\n", cyrillic, other_cyrillic)));
  EXPECT_FALSE(creates(std::string(cyrillic, 7)));
  ASSERT_TRUE(creates(cyrillic));
  EXPECT_FALSE(opens(other_cyrillic));
  EXPECT_TRUE(opens(cyrillic));
}

TEST_F(PasswordBytes, MayBeControlCharacters) {
  ASSERT_TRUE(creates("a long\tpass\x01word"));
  EXPECT_FALSE(opens("a long password"));
  EXPECT_FALSE(opens("a long\tpass\x02word"));
  EXPECT_TRUE(opens("a long\tpass\x01word"));
}

TEST_F(PasswordBytes, AreTheSameByGmcp) {
  const auto offer = [](const std::string& password) {
    return bytes({255, 253, 201, 255, 250, 201}) +
           R"(Char.Login.Credentials {"account":"Olga","password":")" + password + "\"}" +
           bytes({255, 240});
  };
  ASSERT_TRUE(creates(cyrillic));
  EXPECT_FALSE(gets_in(offer(other_cyrillic)));
  EXPECT_TRUE(gets_in(offer(cyrillic)));
}

TEST_F(PasswordBytes, AreErasedALetterAtATimeInAnyEncoding) {
  const std::string cp866 = "\xA4\xAB\xA8\xAD\xAD\xEB\xA9\xAF\xA0";
  ASSERT_TRUE(creates(cp866 + "\xA1\b" + "é\b€\b"));
  EXPECT_TRUE(opens(cp866));
}

TEST_F(PasswordBytes, AreStillCleanedWhereNoPasswordIsAskedFor) {
  FakeConnection& ada = board.newcomer("Ada");
  const std::string reply = board.type(
      ada, fmt::format("password\n{0}\n{1}\n{1}\nsay \xE4\x1b", TestServer::password, cyrillic));
  EXPECT_THAT(reply, AllOf(HasSubstr("is changed"), HasSubstr("'\uFFFD'")));
  EXPECT_TRUE(lobby::password_matches(board.lobby.accounts.find("Ada")->password_hash, cyrillic));
}

}  // namespace
}  // namespace mudlark::test
