#pragma once

#include "realm/magic/effects.hpp"

// The effects of spells that need code. A ruleset names them.
namespace mudlark::realm {

// In procedures.cpp.
void run_procedure(const Casting& casting, Procedure which);
/// Puts something that the spell has made in the caster's hands.
void hand_to_caster(const Casting& casting, const Object& item);

// In item_procedures.cpp.
void run_procedure(const Casting& casting, ItemProcedure which, const Object& item);

}  // namespace mudlark::realm
