#pragma once

#include <functional>
#include <string_view>

#include "session/text.hpp"

// Makes links of the commands that a game's own text mentions. Never use it on a player's text.
namespace mudlark {

/// Whether a word, in lower case, is the whole name of a command.
using IsCommand = std::function<bool(std::string_view word)>;

/// "Type 'fight goose'". A word in capitals stands for one that the player must supply, so
/// 'create NAME' offers "create ", which a client begins and does not send.
Text with_quotes_linked(Text text, const IsCommand& is_command);

/// "Type GET HOOK". A sentence that is all in capitals is a sign, and is left alone.
Text with_capitals_linked(Text text, const IsCommand& is_command);

}  // namespace mudlark
