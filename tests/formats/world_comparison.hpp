#pragma once

#include <string>
#include <vector>

#include "formats/circle/lib.hpp"

// Compares two loaded worlds, field by field.
namespace mudlark::test {

/// Each record that is not the same in both, as "room 3001". Only where it was read may differ.
std::vector<std::string> differences(const circle::Lib& a, const circle::Lib& b);

}  // namespace mudlark::test
