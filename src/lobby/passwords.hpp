#pragma once

#include <optional>
#include <string>
#include <string_view>

// Hashes and checks passwords.
namespace mudlark::lobby {

// A password is the bytes that were typed. A stored hash says by its prefix how it was made.
// Making one, or trying one, takes about 25 ms, so a server does that on a worker.

/// Argon2id, salted. Empty if there was no memory for it.
std::string hash_password(std::string_view password);
bool password_matches(std::string_view hash, std::string_view password);

// CircleMUD and tbaMUD hashed with DES `crypt`, which is quickly broken. Such a hash is stored only
// inside one of Argon2id, and only until its owner logs in.

/// Our form of the hash in an old player file, if it is one. It is bare: not yet wrapped in
/// Argon2id.
std::optional<std::string> old_hash(std::string_view field);
/// Whether bare or wrapped.
bool is_old_hash(std::string_view hash);
bool is_bare_hash(std::string_view hash);
/// The same passwords match it. Empty if there was no memory.
std::string wrap_hash(std::string_view bare);
/// Whether a password has 8 characters or more. DES ignores the rest, so a match does not prove it.
bool exceeds_old_hash_length(std::string_view password);
/// For a password that an old server kept in the clear. Empty if there was no memory.
std::string hash_old_password(std::string_view field);

// An account of version 1 has a hash of its password as `printable` left it.

/// The present form of such an account's hash.
std::string from_version_1(std::string_view hash);
/// Whether the hash could not tell this password from others, and so is never matched by it.
bool needs_reset(std::string_view hash, std::string_view password);

/// Why a password will not do for that account, if it will not.
std::optional<std::string_view> password_problem(std::string_view password, std::string_view name);

/// A secret that is easy to copy by hand, such as "k3fq-82mx-rw7d".
std::string random_code();
/// What is stored of such a code. It is too random to need a slow hash.
std::string digest_of_code(std::string_view code);
/// Takes the same time wherever the two differ.
bool secrets_equal(std::string_view a, std::string_view b);

}  // namespace mudlark::lobby
