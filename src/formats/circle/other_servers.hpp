#pragma once

#include <optional>
#include <string>

// Recognises the worlds of related servers, which Mudlark does not read, so that their owners can
// be told why.
namespace mudlark::circle {

/// What to tell the owner, if a file or folder is ROM's, Merc's, SMAUG's or the original DikuMUD's.
std::optional<std::string> explain_other_server(const std::string& path);

}  // namespace mudlark::circle
