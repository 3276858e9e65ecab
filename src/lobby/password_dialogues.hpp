#pragma once

#include <functional>
#include <string>

#include "lobby/lobby.hpp"

// Asking for a password: a new one, or one that proves who is typing.
namespace mudlark::lobby {

/// For one connection.
inline constexpr int max_password_tries = 3;
inline constexpr std::string_view too_many_tries =
    "There have been too many wrong passwords. Try again in a minute.";

inline Prompt secret_prompt(std::string_view question) { return {{style::plain, question}, true}; }

/// What to do about a forgotten password.
std::string whom_to_ask(const Lobby& lobby);

/// Takes a new password twice, and hands over its hash. An empty line gives up.
void ask_new_password(Lobby& lobby, Session& session, std::string name,
                      std::function<void(const std::string& hash)> then);

struct PasswordQuestion {
  std::string account;
  std::string prompt;
  std::string_view if_wrong;
};
/// Asks once, and calls `then` only if the answer is right.
void ask_password(Lobby& lobby, Session& session, PasswordQuestion question,
                  std::function<void()> then);

}  // namespace mudlark::lobby
