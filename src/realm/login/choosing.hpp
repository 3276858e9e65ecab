#pragma once

#include "realm/login/logins.hpp"

// The choice among the characters of an account that has several.
namespace mudlark::realm {

Text list_characters(const Ruleset& rules, const std::vector<PlayerSummary>& characters,
                     bool is_question = false);
/// Lists them, and plays the one that is named.
void ask_which_character(Logins& logins, Session& session);

}  // namespace mudlark::realm
