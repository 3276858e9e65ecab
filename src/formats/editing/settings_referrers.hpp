#pragma once

#include "formats/editing/address.hpp"

// What world.toml and the ruleset say of a record. No edit to the record changes them.
namespace mudlark::editing {

/// Such as "the newcomer's kit has it".
std::vector<std::string> mentions_in_settings(const Lib& lib, RecordType type, Vnum vnum);

}  // namespace mudlark::editing
