#pragma once

#include <functional>

#include "formats/circle/lib.hpp"
#include "realm/ruleset/terms.hpp"
#include "session/text.hpp"

// Shops and quests, described for builders.
namespace mudlark::realm {

/// Each that passes `test`, in full. Empty if none does.
Text describe_shops(const Lib& lib, const std::function<bool(const ShopRecord&)>& test);
Text describe_quest(const Lib& lib, const QuestRecord& quest);

}  // namespace mudlark::realm
