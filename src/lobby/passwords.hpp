#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mudlark::lobby {

// These two take about 25 ms, so they run on a worker.

/// Argon2id, salted. Empty if there was no memory for it.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

// CircleMUD and tbaMUD hashed with DES `crypt`. Such a hash is kept only until its owner logs in.
/// Our form of the hash in an old player file, if it is one.
std::optional<std::string> old_hash(std::string_view field);
bool is_old_hash(std::string_view hash);
/// Whether the old hash stopped short of, or just at, the end of a password that matched it.
bool outruns_old_hash(std::string_view password);
/// For a password that an old server kept in the clear. Throws if there is no memory.
std::string hash_old_password(std::string_view field);

/// Why a password will not do for that account, if it will not.
std::optional<std::string_view> password_problem(std::string_view password, std::string_view name);

/// A secret that is easy to copy by hand, such as "k3fq-82mx-rw7d".
std::string random_code();
/// Takes the same time wherever the two differ.
bool secrets_equal(std::string_view a, std::string_view b);

}  // namespace mudlark::lobby
