#include "net/line_editor.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/strings.hpp"

namespace mudlark::net {
namespace {

void press_all(LineEditor& editor, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) editor.press(key);
}

TEST(LineEditor, EditsAsAShellDoes) {
  LineEditor editor(100);
  press_all(editor, {"a", "é", "c", "left", "backspace", "b", "home", "\x1b[3~", "end", " ", "d"});
  EXPECT_EQ(editor.text(), "bc d");
  press_all(editor, {"\x17", "e", "\u0301", "backspace", "page up", "\x1b[15~"});
  EXPECT_EQ(editor.text(), "bc ");
  press_all(editor, {"left", "\x0b", "left", "\x15"});
  EXPECT_EQ(editor.text(), "c");
}

TEST(LineEditor, HistoryKeepsTheLineThatWasBeingWritten) {
  LineEditor editor(100);
  for (const char* line : {"one", "two", "two", ""}) editor.add_to_history(line);
  press_all(editor, {"x", "up", "up", "up"});
  EXPECT_EQ(editor.text(), "one");
  press_all(editor, {"down", "down", "down"});
  EXPECT_EQ(editor.text(), "x");
}

TEST(LineEditor, SendsOnlyWhatChangedAndCountsWideCharacters) {
  LineEditor editor(100);
  editor.press("a");
  EXPECT_EQ(editor.redraw(10), "a");
  editor.press("龜");
  EXPECT_EQ(editor.redraw(10), "龜");
  editor.press("backspace");
  EXPECT_EQ(editor.redraw(10), "\b\b  \b\b");
}

TEST(LineEditor, StaysInItsRowAndShowsWhereTheCursorIs) {
  EXPECT_TRUE(rc::check([] {
    const auto keys = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
        "a", "b", "c", "d", "e", "left", "right", "home", "end", "backspace", "\x04"));
    constexpr std::size_t room = 4;
    LineEditor editor(1000);
    std::string row(room, ' ');
    std::size_t cursor = 0;
    for (const std::string& key : keys) {
      editor.press(key);
      for (const char byte : editor.redraw(room)) {
        RC_ASSERT(cursor != (byte == '\b' ? 0 : room));
        byte == '\b' ? void(--cursor) : void(row[cursor++] = byte);
      }
      RC_ASSERT(trim_end(row).size() == std::min(room, editor.text().size()));
      LineEditor marked = editor;
      marked.press("|");
      const std::string shown = std::string(trim_end(row)).insert(cursor, "|");
      RC_ASSERT(marked.text().find(shown) != std::string::npos);
    }
  }));
}

}  // namespace
}  // namespace mudlark::net
