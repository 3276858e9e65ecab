#include "session/links.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark {
namespace {

constexpr std::size_t longest_command_words = 4;

std::vector<std::string_view> words_of_command(std::string_view words,
                                               const IsCommand& is_command) {
  std::vector<std::string_view> all = split_words(words);
  if (all.empty() || all.size() > longest_command_words || !is_command(lowered(all[0]))) return {};
  return all;
}

/// Where the whole words in capitals that begin at `begin` end.
std::size_t end_of_capitals(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  for (std::size_t at = begin; at < text.size() && is_upper(text[at]); ++at) {
    while (at < text.size() && is_upper(text[at])) ++at;
    if (at < text.size() && is_lower(text[at])) break;
    end = at;
    if (at == text.size() || !is_space(text[at])) break;
  }
  return end;
}

}  // namespace

Text with_quotes_linked(Text text, const IsCommand& is_command) {
  const std::string_view all = text.str();
  for (std::size_t open = all.find('\''); open != std::string_view::npos;
       open = all.find('\'', open + 1)) {
    if (open > 0 && is_letter(all[open - 1])) continue;
    const std::size_t close = all.find('\'', open + 1);
    if (close == std::string_view::npos) break;
    auto words = words_of_command(all.substr(open + 1, close - open - 1), is_command);
    if (words.empty() || !is_lower(words[0][0])) continue;
    const auto blank = std::ranges::find_if(words, [](auto word) { return is_upper(word[0]); });
    if (blank != words.end()) {
      *blank = "";
      words.erase(blank + 1, words.end());
    }
    text.link(open + 1, close, {join(words, " ")});
  }
  return text;
}

Text with_capitals_linked(Text text, const IsCommand& is_command) {
  const std::string_view all = text.str();
  for (std::size_t start = 0; start < all.size();) {
    const std::string_view sentence = all.substr(start, all.find('.', start) - start);
    const bool is_prose = std::ranges::any_of(sentence, is_lower);
    for (std::size_t at = 0; is_prose && at < sentence.size(); ++at) {
      if (at > 0 && is_letter(sentence[at - 1])) continue;
      const std::size_t end = end_of_capitals(sentence, at);
      if (end == at) continue;
      const auto words = words_of_command(sentence.substr(at, end - at), is_command);
      if (!words.empty()) text.link(start + at, start + end, {lowered(join(words, " "))});
      at = end;
    }
    start += sentence.size() + 1;
  }
  return text;
}

}  // namespace mudlark
