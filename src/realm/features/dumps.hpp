#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/model/world.hpp"

// Dumps, which destroy what is dropped in them and pay a little for it. Death rooms are dumps too.
namespace mudlark::realm {

BehaviourKind dump_kind();
void add_dumps(World& world, const Behaviours& behaviours);

}  // namespace mudlark::realm
