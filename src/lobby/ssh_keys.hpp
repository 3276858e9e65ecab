#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lobby/accounts.hpp"

// Public keys, in the base 64 of a .pub file. Only the transport checks signatures.
namespace mudlark::lobby {

/// As `ssh-keygen -l` shows it; or nothing, if that is not base 64.
std::optional<std::string> fingerprint_of(std::string_view base64);
/// Whether it is whole, and of that type, and the type is one that can log in.
bool is_ssh_key_of_type(std::string_view base64, std::string_view type);
bool has_ssh_key(const Account& account, std::string_view fingerprint);

}  // namespace mudlark::lobby
