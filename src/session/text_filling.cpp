#include "session/text_filling.hpp"

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

constexpr int filled_columns = 79;

bool ends_sentence(std::string_view word) {
  const std::size_t last = word.find_last_not_of("\"')");
  return last != std::string_view::npos &&
         std::string_view(".!?").find(word[last]) != std::string_view::npos &&
         !word.ends_with("...");
}

std::string filled_paragraph(std::string_view paragraph, bool indents) {
  std::string text = indents ? "   " : "";
  int column = static_cast<int>(text.size());
  std::string_view before;
  for (const std::string_view word : split_words(paragraph)) {
    const bool starts_sentence = before.empty() || ends_sentence(before);
    if (!before.empty()) {
      const int gap = starts_sentence ? 2 : 1;
      const bool fits = column + gap + display_width(word) <= filled_columns;
      text += fits ? std::string(static_cast<std::size_t>(gap), ' ') : "\n";
      column = fits ? column + gap : 0;
    }
    text += starts_sentence ? capitalised(word) : word;
    column += display_width(word);
    before = word;
  }
  return text + '\n';
}

}  // namespace

std::string filled(std::string_view text, bool indents) {
  std::string result;
  std::string paragraph;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty()) paragraph.append(line) += ' ';
    if (!paragraph.empty() && (line.empty() || text.empty()))
      result += filled_paragraph(std::exchange(paragraph, {}), indents);
    if (line.empty()) result += '\n';
  }
  return result;
}

}  // namespace mudlark
