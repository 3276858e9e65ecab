#pragma once

#include <optional>
#include <string>

#include "lobby/accounts.hpp"

// Tokens that stand in for a password, and outlast the server. Only their digests are stored.
// The account should have been fetched.
namespace mudlark::lobby {

/// Returns the token. The digest is filled in.
std::string save_login(Accounts& accounts, const std::string& account, SavedLogin login);
/// The account that a token claims to be for, which is the one to fetch.
std::string_view account_of_token(std::string_view token);
/// Whose it is, if it is good.
std::optional<std::string> owner_of_token(const Accounts& accounts, std::string_view token,
                                          bool is_for_studio, Instant now);
void revoke_token(Accounts& accounts, std::string_view token);

}  // namespace mudlark::lobby
