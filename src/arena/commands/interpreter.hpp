#pragma once

#include "arena/commands/verb.hpp"

namespace mudlark::arena {

/// Every command of the rules in force, by each of its names.
std::vector<std::pair<std::string_view, const Verb*>> lexicon(const Arena& arena);
bool is_open_to(const Verb& verb, const Visitor& visitor);
void perform(Visitor& visitor, std::string_view line);
void report_commands(Visitor& visitor);

}  // namespace mudlark::arena
