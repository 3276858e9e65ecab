#pragma once

#include "realm/building/rights.hpp"

// Deletes a record, with what refers to it in its builder's zones.
namespace mudlark::realm::building {

/// A line for each, which says what will become of it.
std::vector<std::string> describe_referrers(const Lib& lib, const Builder& builder,
                                            const RecordId& id);
void erase_with_references(const Lib& lib, const Builder& builder, WorldFiles& files,
                           const WorkingCopy& copy);

}  // namespace mudlark::realm::building
