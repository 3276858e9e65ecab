#pragma once

#include "arena/model/world.hpp"

// How a visitor stands: in the prompt, and as data for a client.
namespace mudlark::arena {

Prompt status_prompt(const World& world, const Visitor& visitor);
void report_visitor(const World& world, const Visitor& visitor, Client& client);

}  // namespace mudlark::arena
