#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Splits C into tokens, and takes runs of them apart.
namespace mudlark::c {

struct Token {
  std::string_view text;
  int line = 0;
  std::uint32_t reach = 0;  ///< For an opening bracket, how many tokens on its partner is.
  std::uint16_t file = 0;
  bool starts_line = false;

  bool operator==(std::string_view other) const { return text == other; }
  bool is_name() const;
  bool is_string() const { return text.size() > 1 && text.starts_with('"'); }
};

using Tokens = std::span<const Token>;

/// Without comments. The tokens point into `text`.
std::vector<Token> tokenise(std::string_view text, std::uint16_t file);
/// Sets `reach`, where a bracket has a partner.
void pair_brackets(std::span<Token> tokens);

/// Removes the first token; or, if that opens a bracket, all up to its partner.
Tokens take_group(Tokens& rest);
/// Removes the first token, if it is this.
bool take(Tokens& rest, std::string_view text);
/// Removes and returns what comes before the first `end` outside brackets. That is removed too.
Tokens take_until(Tokens& rest, std::string_view end);
/// What a pair of brackets holds. Nothing, if `group` is not one.
Tokens inside(Tokens group);
/// The same, parted at its commas.
std::vector<Tokens> items(Tokens group);
/// The text of the first token, if there is one.
std::string_view first_word(Tokens tokens);

}  // namespace mudlark::c
