#pragma once

#include <string>

// Describes all that scripts can use, from the tables of the bindings.
namespace mudlark::realm::lua {

/// For lua-language-server.
std::string type_definitions();
/// In Markdown.
std::string reference();

}  // namespace mudlark::realm::lua
