#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "support/worlds.hpp"
#include "tools/check.hpp"

// For tests of `mudlark check`.
namespace mudlark::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

inline constexpr std::string_view as_darkover = "dialect = 'darkover'\n";

tools::Report check_path(const std::string& path, const tools::CheckOptions& options = {});

/// "1.zon:4: message", for each finding with the code.
std::vector<std::string> found(const std::string& path, std::string_view code);
std::vector<std::string> found(const TestWorld& world, std::string_view code);

/// An exit's section. `door` is its door type and key.
std::string way(int direction, int to, std::string_view door = "0 -1");
std::string flagged_room(int vnum, std::string_view flags, std::string_view sections = "");
/// `owner` is 0 for a mob, 1 for an object and 2 for a room.
std::string trigger(int vnum, int owner, std::string_view body);
std::string shop(int keeper, std::string_view products, std::string_view rates = "1.2\n0.8\n",
                 int room = 100);

}  // namespace mudlark::test
