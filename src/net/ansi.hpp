#pragma once

#include <string>

#include "session/screen.hpp"
#include "session/text.hpp"

// Renders styled text and screens as ANSI. The output is valid UTF-8, and its only escape
// sequences are our own.
namespace mudlark::net {

enum class Palette : std::uint8_t { none, sixteen, indexed, true_colour };

inline constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l";
inline constexpr std::string_view leave_screen = "\x1b[?25h\x1b[?1049l";

/// Lines end in CR LF.
std::string render(const Text& text, Palette palette);
/// Adds only the bytes from `begin` up to `end`.
void render(const Text& text, std::size_t begin, std::size_t end, Palette palette,
            std::string& onto);
/// Only the cells that differ from `shown`, if that is given and of the same size.
std::string render(const Screen& screen, const Screen* shown, Palette palette);

}  // namespace mudlark::net
