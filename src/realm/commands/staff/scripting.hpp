#pragma once

#include "realm/commands/call.hpp"

namespace mudlark::realm {

/// A line for each of its triggers and variables.
void list_script(Text& text, Subject subject);
Text script_errors(const Realm& realm);

}  // namespace mudlark::realm
