#include "session/document.hpp"

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "base/dice.hpp"
#include "base/failure.hpp"

namespace mudlark::test {
namespace {

TEST(Document, OfAnyBytesIsWrittenAsValidJson) {
  Dice dice(1);
  for (int trial = 0; trial < 2000; ++trial) {
    // These begin and continue characters of each length, surrogates and overlong forms.
    constexpr std::string_view troublesome =
        "a\"\\\x01\x80\x90\xA0\xBF\xC0\xC3\xE0\xED\xF0\xF4\xFF";
    std::string bytes;
    while (!dice.one_in(6)) bytes += dice.pick(troublesome);
    const std::string text = document::write({{"k" + bytes, bytes}, {"after", 7}}, 1);
    EXPECT_EQ(boost::json::parse(text).at("after"), 7);
  }
}

TEST(Document, KeepsWholeCharactersAndAllSixtyFourFlags) {
  const std::uint64_t flags = std::uint64_t{1} << 63 | 1;
  const auto fields = document::read(document::write({{"text", "é😀"}, {"flags", flags}}, 1), 1);
  EXPECT_EQ(document::text_at(fields, "text"), "é😀");
  EXPECT_EQ(static_cast<std::uint64_t>(document::long_at(fields, "flags")), flags);
}

TEST(Document, IsWrittenOnlyAsDeepAsItCanBeRead) {
  document::object fields;
  for (int depth = 1; depth < 128; ++depth) fields = document::object{{"in", fields}};
  EXPECT_TRUE(document::read(document::write(fields, 1), 1).contains("in"));
  EXPECT_THROW(document::write({{"in", fields}}, 1), Failure);
}

TEST(Document, ThatIsCutShortIsRefused) {
  EXPECT_THROW(document::read(R"({"v":1,"name":"Ad)", 1), Failure);
}

}  // namespace
}  // namespace mudlark::test
