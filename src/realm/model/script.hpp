#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/edit.hpp"
#include "base/pool.hpp"
#include "formats/dg/constants.hpp"
#include "realm/model/variables.hpp"
#include "realm/ruleset/terms.hpp"

// The triggers that are attached to a mob, an object or a room. dg/ runs them.
namespace mudlark::realm {

/// One firing of a trigger, as far as the model cares.
struct TriggerRun {
  bool is_over = false;
};

/// None of it is stored.
struct Script {
  struct Trigger {
    const TriggerRecord* record = nullptr;
    std::shared_ptr<const TriggerRun>
        run;  ///< Held while it waits, so that it ends with its owner.

    /// Whether it is running or waiting, and so cannot fire.
    bool is_busy() const { return run && !run->is_over; }
  };
  /// Someone whom a mob is looking out for.
  struct Memory {
    std::int64_t serial = 0;
    std::string command;  ///< With none, it is the memory trigger that fires.
  };

  std::vector<Trigger> triggers;
  Variables variables;
  std::vector<Memory> memories;
  Id<const Character> hunting;
  World* world = nullptr;
  std::uint64_t change_stamp = 0;

  bool has(Vnum trigger) const;
  /// Whether it has a trigger for the event that is free to fire.
  bool awaits(dg::TriggerType event) const;
  /// Returns whether it was attached. A run of it that is waiting ends.
  bool detach(Vnum trigger);
};

/// The gate: it notes the old value, for undoing.
Edit<Script> edit(const Script& script);

}  // namespace mudlark::realm
