#pragma once

#include <optional>
#include <string>

#include "formats/circle/lib.hpp"
#include "session/ledger.hpp"

// Which world a data folder belongs to. Records name things by vnum, so in another world a player's
// sword might be a key, and be taken from them. A world is known by a sample of its records, which
// is taken again at each start, reload and edit, so that it may change gradually without limit.
namespace mudlark::realm {

void record_world(Ledger& ledger, const circle::Lib& lib, const std::string& path);
// The same in two steps, of which a worker can take the first.
std::string identity_of(const circle::Lib& lib, const std::string& path);
void record_identity(Ledger& ledger, std::string identity);

/// If the stored characters plainly belong to some other world: a clause that says so.
std::optional<std::string> world_mismatch(const Ledger& ledger, const circle::Lib& lib,
                                          const std::string& path);

}  // namespace mudlark::realm
