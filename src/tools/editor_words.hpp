#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"

// The words of DG Scripts, Lua and rulesets, for editors to offer.
namespace mudlark::tools {

struct Word {
  std::string text;
  std::string detail;
};

/// What a line of that kind of owner's script may start with.
std::vector<Word> script_command_words(circle::TriggerOwner owner);
/// What may follow the dot in `%actor.`.
std::vector<Word> script_field_words();
/// Each of `mud`'s functions starts with "mud.", each method with ":" and each property with ".".
std::vector<Word> lua_words();

/// The keys that the stock rulesets and the starter world's have, by `shape_of_table`.
std::map<std::string, std::vector<Word>> ruleset_words(const std::string& content);
/// Tables whose keys are alike have one shape: `classes.mage.gains` is `classes.*.gains`.
std::string shape_of_table(std::string_view header);

}  // namespace mudlark::tools
