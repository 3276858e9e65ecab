#pragma once

#include <string>
#include <string_view>

// Lunatix's colour codes: a backtick and one character, in aliases, news, mail and the titles of
// IGMs.
namespace mudlark::lunatix {

/// With ANSI sequences for the codes, and no other control bytes.
std::string coloured(std::string_view text);
/// What is left to read: no codes and no control bytes. Its size is its width.
std::string uncoloured(std::string_view text);
/// Whether two names read the same, whatever their colours and letter case.
bool same_name(std::string_view a, std::string_view b);

}  // namespace mudlark::lunatix
