#pragma once

#include <string>
#include <string_view>

// Refills paragraphs, for the editor.
namespace mudlark {

/// Each paragraph, in lines that fit 80 columns. Sentences start with a capital, after two spaces.
std::string filled(std::string_view text, bool indents);

}  // namespace mudlark
