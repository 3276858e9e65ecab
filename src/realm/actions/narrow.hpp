#pragma once

#include <string_view>

#include "realm/model/character.hpp"

// Layouts for a narrow window, such as a phone's.
namespace mudlark::realm {

/// Whether the reader would be shown it with no line broken.
bool fits_window(const Character& reader, const Text& text);
/// Lines of figures that are parted by three spaces. A line that is too long breaks between them.
Text figures_for(const Character& reader, std::string_view lines);
/// Words that are broken to fit, with each line indented.
Text indented_for(const Character& reader, std::string_view words);

}  // namespace mudlark::realm
