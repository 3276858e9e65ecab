#pragma once

#include <string>
#include <string_view>

#include "session/text.hpp"

// A world's colour codes become markup when it is loaded, and styles when they are shown. The
// markup is made of control characters, which nobody can type and which take no room. So a coloured
// name can pass through any rule, and what a player writes is never taken for a code.
namespace mudlark::circle {
struct Lib;
}

namespace mudlark::realm {

/// Turns the codes in all of a world's text to markup, if it has codes.
void mark_up_colour(circle::Lib& lib);
/// `leads` are the characters that start a code.
std::string with_colour_markup(std::string_view text, std::string_view leads);

bool has_colour_markup(const Text& text);
/// With styles in place of its markup.
Text apply_colour(const Text& text);

}  // namespace mudlark::realm
