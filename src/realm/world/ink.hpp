#pragma once

#include <string>
#include <string_view>

#include "session/text.hpp"

// A world's colour codes become *ink* when it is loaded, and styles when they are shown. Ink is
// made of control characters, which nobody can type and which take no room. So a coloured name can
// pass through any rule, and what a player writes is never taken for a code.
namespace mudlark::circle {
struct Lib;
}

namespace mudlark::realm {

/// Turns the codes in all of a world's text to ink, if it has codes.
void ink_world(circle::Lib& lib);
/// `leads` are the characters that start a code.
std::string inked(std::string_view text, std::string_view leads);

bool has_ink(const Text& text);
/// With styles in place of its ink.
Text painted(const Text& text);

}  // namespace mudlark::realm
