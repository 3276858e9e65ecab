#include <gmock/gmock.h>

#include "net/door/translation.hpp"

namespace mudlark::net::door {
namespace {

using namespace std::string_literals;

/// A byte at a time, which is the hardest way for them to come.
template <class Filter>
std::string through(Filter filter, std::string_view bytes) {
  std::string out;
  for (const char byte : bytes) out += filter.feed({&byte, 1});
  return out;
}

TEST(DoorOutput, IsConvertedBetweenEncodings) {
  using enum Encoding;
  EXPECT_EQ(through(OutputFilter(cp437, {utf8}), "\xC9\xCD\xDB\x82"), "╔═█é");
  EXPECT_EQ(through(OutputFilter(cp437, {ascii}), "\xC9\xCD\xDB\x82\xC4\xB3"), "+=#e-|");
  EXPECT_EQ(through(OutputFilter(utf8, {cp437}), "╔é€"), "\xC9\x82?");
  EXPECT_EQ(through(OutputFilter(utf8, {utf8}), "é\xff\xC3x\u009b"), "é\uFFFD\uFFFDx");
}

TEST(DoorOutput, KeepsAnsiArtAndNothingThatReachesFurther) {
  const OutputFilter filter(Encoding::cp437, {Encoding::utf8});
  EXPECT_EQ(through(filter, "\x1b[1;44m\x1b[5;9Ha\x1b[K\x1b[6n"),
            "\x1b[1;44m\x1b[5;9Ha\x1b[K\x1b[6n");
  EXPECT_EQ(through(filter, "\x1b[2J"), "\x1b[2J\x1b[H");
  EXPECT_EQ(through(filter, "a\x1b]52;c;aGk=\ab\x1b[?1049hc\x1b(0d\x1b[21t\x05\x1bP$q\x1b\\e"),
            "abcde");
}

TEST(DoorOutput, IsPlainForAPlainTerminal) {
  EXPECT_EQ(through(OutputFilter(Encoding::cp437, {Encoding::ascii, false, false}),
                    "\x1b[2J\x1b[1;31ma\x1b[3Cb\x1b[9;9H"),
            "\r\na   b");
}

TEST(DoorInput, HasOneEnterAndOneErasingKey) {
  EXPECT_EQ(through(InputFilter(Encoding::utf8, Encoding::cp437), "a\r\nb\r\0c\nd\r\r\x7f\bé€"s),
            "a\rb\rc\rd\r\r\b\b\x82?");
  EXPECT_EQ(through(InputFilter(Encoding::utf8, Encoding::cp437), "So…"), "So...");
}

TEST(DoorInput, TakesUtf8FromAHostThatDoesNotConvertIt) {
  InputFilter filter(Encoding::cp437, Encoding::cp437);
  EXPECT_EQ(filter.feed("Zoë\n\r"), "Zo\x89\r");
  EXPECT_EQ(filter.feed("Zo\x89 Stra\xE1"), "Zo\x89 Stra\xE1") << "CP437 is not held back";
  EXPECT_EQ(through(filter, "\xC3\xAB"), "\xC3\xAB") << "two keys of CP437";
}

}  // namespace
}  // namespace mudlark::net::door
