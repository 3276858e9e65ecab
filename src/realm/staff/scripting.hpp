#pragma once

#include "realm/dg/engine.hpp"

// What `stat` and `show` tell of scripts.
namespace mudlark::realm {

/// A line for each of its triggers and variables.
void list_script(Text& text, Entity entity);
Text script_errors(const ScriptEngine& scripts);

}  // namespace mudlark::realm
