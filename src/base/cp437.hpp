#pragma once

#include <string>
#include <string_view>

// The IBM PC's character set, which BBS doors speak and store.
namespace mudlark::cp437 {

std::string to_utf8(std::string_view bytes);
/// A character that the set lacks becomes a question mark.
std::string from_utf8(std::string_view text);

constexpr bool is_control(char c) { return (c >= '\0' && c < ' ') || c == '\x7f'; }

}  // namespace mudlark::cp437
