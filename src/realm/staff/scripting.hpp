#pragma once

#include "realm/dg/engine.hpp"

// What `stat` and `show` tell of scripts.
namespace mudlark::realm {

/// A line for each of its triggers and variables.
void list_script(Text& text, Entity entity);
/// "speech, greet".
std::string events_named(const TriggerRecord& trigger);
/// With the numbers of its lines.
Text describe_trigger(const TriggerRecord& trigger);
Text script_errors(const ScriptEngine& scripts);

}  // namespace mudlark::realm
