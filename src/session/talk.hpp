#pragma once

#include <cstdint>
#include <string>

#include "session/standing.hpp"

// Tells and chat that cross from one game to another.
namespace mudlark {

class Session;

/// Words on their way from one game to someone who may be in another.
struct Talk {
  enum class Kind : std::uint8_t { tell, chat };

  Kind kind;
  const Standing& speaker;
  std::string talker;  ///< The name to show.
  std::string words;
};

void show_talk(Session& listener, const Talk& talk);
/// Shows talkers their own words. `to` is whom a tell was for.
void echo_talk(Session& talker, const Talk& talk, std::string_view to = {});

}  // namespace mudlark
