#pragma once

#include <string>

#include "session/text.hpp"

namespace mudlark::net {

/// Appends `text` for a terminal: lines end in CR LF, and the only escapes are our own. The result
/// is valid UTF-8, so it never holds telnet's byte 255.
void render(const Text& text, bool colour, std::string& out);

}  // namespace mudlark::net
