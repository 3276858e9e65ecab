#pragma once

#include <string>

#include "support/worlds.hpp"

// A builder's endless round of edits: dig between two zones, change an object, undo the digging.
// The number of edits says what the world must be like.
namespace mudlark::test {

/// The world must have this object, at a cost of 1.
constexpr int edited_object = 104;

/// Adds the two zones.
void add_building_site(TestWorld& world);

/// What the builder types to make the next edit.
std::string edit_after(std::int64_t edits);

/// Describes how a world differs from what that many edits make of it.
std::string faults_after_edits(const circle::Lib& lib, const std::string& folder,
                               std::int64_t edits);

}  // namespace mudlark::test
