#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "realm/model/world.hpp"
#include "session/client.hpp"

// The lists behind a client's panels: belongings, affects, group and quest.
namespace mudlark::realm {

/// One for each session. It is asked at every prompt, so it builds a list only if a hash of what
/// goes into that list has changed.
class PanelReports {
 public:
  void report(const World& world, const Character& viewer, Client& client);
  /// Has the next report build every list.
  void forget() { hashes_ = {}; }

 private:
  std::array<std::optional<std::uint64_t>, 4> hashes_;
};

}  // namespace mudlark::realm
