#include "lobby/passwords.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <crypt.h>
#include <fmt/core.h>
#include <sodium.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::lobby {
namespace {

constexpr int min_password_length = 8;
constexpr std::size_t des_significant_bytes = 8;
constexpr std::size_t circle_hash_bytes = 10;
constexpr std::size_t tba_hash_bytes = 13;

// Argon2id's costs.
constexpr unsigned passes = 2;
constexpr std::size_t memory_bytes = std::size_t{19} << 20;

void start_sodium() {
  if (sodium_init() < 0) throw Failure("libsodium cannot start");
}

constexpr std::string_view argon_prefix = "$argon2id$";
constexpr std::string_view bare_prefix = "$des$";
/// Then the old hash's salt, its length in two digits, and a hash of it: "$wrapped$Wr13$argon2id$".
constexpr std::string_view wrapped_prefix = "$wrapped$";
/// Then a hash of cleaned text.
constexpr std::string_view cleaned_prefix = "$cleaned";

/// The old servers doubled each dollar sign in a line before anything else saw it.
std::string as_old_servers_read(std::string_view typed) {
  std::string read;
  for (const char next : typed) read.append(next == '$' ? 2 : 1, next);
  return read;
}

bool argon_matches(std::string_view hash, std::string_view bytes) {
  return crypto_pwhash_str_verify(std::string(hash).c_str(), bytes.data(), bytes.size()) == 0;
}

/// CircleMUD kept only the first ten characters of a hash, and tbaMUD all thirteen.
std::string des_hash(const std::string& password, std::string_view salt, std::size_t length) {
  const auto scratch = std::make_unique<crypt_data>();
  const char* whole =
      crypt_rn(password.c_str(), std::string(salt).c_str(), scratch.get(), sizeof *scratch);
  return whole ? std::string(whole).substr(0, length) : "";
}

bool old_hash_matches(std::string_view hash, const std::string& password) {
  if (is_bare_hash(hash)) {
    hash.remove_prefix(bare_prefix.size());
    return !hash.empty() && secrets_equal(des_hash(password, hash.substr(0, 2), hash.size()), hash);
  }
  hash.remove_prefix(wrapped_prefix.size());
  if (hash.size() < 4) return false;
  const auto length = static_cast<std::size_t>(parse_int(hash.substr(2, 2)).value_or(0));
  return argon_matches(hash.substr(4), des_hash(password, hash.substr(0, 2), length));
}

bool has_replacements(std::string_view bytes) {
  return bytes.find(replacement_character) != std::string_view::npos;
}

}  // namespace

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  const int status = crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                                passes, memory_bytes);
  return status == 0 ? hash.data() : "";
}

bool password_matches(std::string_view hash, std::string_view password) {
  start_sodium();
  if (is_old_hash(hash)) {
    const std::string doubled = as_old_servers_read(password);
    return old_hash_matches(hash, doubled) ||
           (doubled != password && old_hash_matches(hash, std::string(password)));
  }
  if (!hash.starts_with(cleaned_prefix)) return argon_matches(hash, password);

  hash.remove_prefix(cleaned_prefix.size());
  const auto matches = [&](std::string_view form) {
    return !has_replacements(form) && argon_matches(hash, form);
  };
  // A password that was imported in the clear was not cleaned.
  const std::string cleaned = printable(password);
  return matches(cleaned) || (cleaned != password && matches(password));
}

std::optional<std::string> old_hash(std::string_view field) {
  const auto is_of_hash = [](char c) {
    return is_letter(c) || is_digit(c) || c == '.' || c == '/';
  };
  if ((field.size() != circle_hash_bytes && field.size() != tba_hash_bytes) ||
      !std::ranges::all_of(field, is_of_hash))
    return std::nullopt;
  return std::string(bare_prefix).append(field);
}

bool is_old_hash(std::string_view hash) {
  return is_bare_hash(hash) || hash.starts_with(wrapped_prefix);
}

bool is_bare_hash(std::string_view hash) { return hash.starts_with(bare_prefix); }

std::string wrap_hash(std::string_view bare) {
  bare.remove_prefix(bare_prefix.size());
  const std::string hash = hash_password(bare);
  if (hash.empty()) return {};
  return fmt::format("{}{}{:02}{}", wrapped_prefix, bare.substr(0, 2), bare.size(), hash);
}

bool exceeds_old_hash_length(std::string_view password) {
  return as_old_servers_read(password).size() >= des_significant_bytes;
}

std::string hash_old_password(std::string_view field) {
  std::string typed;
  for (; !field.empty(); field.remove_prefix(field.starts_with("$$") ? 2 : 1)) typed += field[0];
  return hash_password(typed);
}

std::string from_version_1(std::string_view hash) {
  return std::string(hash.starts_with(argon_prefix) ? cleaned_prefix : "").append(hash);
}

bool needs_reset(std::string_view hash, std::string_view password) {
  return hash.starts_with(cleaned_prefix) && has_replacements(printable(password));
}

std::optional<std::string_view> password_problem(std::string_view password, std::string_view name) {
  if (display_width(printable(password)) < min_password_length)
    return "A password needs at least 8 characters.";
  if (iequals(password, name)) return "Your name is too easy to guess.";
  return std::nullopt;
}

std::string random_code() {
  start_sodium();
  constexpr std::string_view unmistakable = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string code;
  for (int i = 0; i < 12; ++i) {
    if (i > 0 && i % 4 == 0) code += '-';
    code += unmistakable[randombytes_uniform(unmistakable.size())];
  }
  return code;
}

std::string digest_of_code(std::string_view code) {
  start_sodium();
  const std::string plain = lowered(trim(code));
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(plain.data()), plain.size(), nullptr,
                     0);
  std::array<char, 2 * crypto_generichash_BYTES + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

bool secrets_equal(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace mudlark::lobby
