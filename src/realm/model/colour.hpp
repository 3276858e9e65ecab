#pragma once

#include <string>
#include <string_view>

#include "session/text.hpp"

// A world's colour codes become markup when it is loaded, and styles when they are shown. The
// markup is made of control characters, which nobody can type and which take no room. So a coloured
// name can pass through any rule, and what a player writes is a code only where a rule asks for
// that.
namespace mudlark::circle {
struct ColourCodes;
struct Lib;
}  // namespace mudlark::circle

namespace mudlark::realm {

/// Turns the codes in all of a world's text to markup, if it has codes.
void mark_up_colour(circle::Lib& lib);
std::string with_colour_markup(std::string_view text, const circle::ColourCodes& codes);

/// What a player typed. Its `@` codes can set the colour and nothing else, and the colour ends with
/// the text. `@@` is one `@`, and whatever else follows an `@` stays as it is.
std::string with_player_colour(std::string_view typed);
/// Whether `with_player_colour` would take the start of `text` for a code.
bool starts_with_player_code(std::string_view text);
std::string without_colour(std::string_view marked_up);

bool has_colour_markup(const Text& text);
/// With styles in place of its markup.
Text apply_colour(const Text& text);

}  // namespace mudlark::realm
