#include "lobby/passwords.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <crypt.h>
#include <sodium.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::lobby {
namespace {

constexpr unsigned passes = 2;
constexpr std::size_t memory_bytes = std::size_t{19} << 20;

void start_sodium() {
  if (sodium_init() < 0) throw Failure("libsodium cannot start");
}

constexpr std::string_view old_prefix = "$des$";

/// The old servers doubled each dollar sign in a line before anything else saw it.
std::string as_old_servers_read(std::string_view typed) {
  std::string read;
  for (const char next : typed) read.append(next == '$' ? 2 : 1, next);
  return read;
}

/// CircleMUD kept only the first ten characters of a hash.
bool des_matches(std::string_view hash, const std::string& password) {
  const auto scratch = std::make_unique<crypt_data>();
  const std::string salt(hash.substr(0, 2));
  const char* whole = crypt_rn(password.c_str(), salt.c_str(), scratch.get(), sizeof *scratch);
  return whole != nullptr && secrets_equal(std::string_view(whole).substr(0, hash.size()), hash);
}

}  // namespace

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  const int status = crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                                passes, memory_bytes);
  return status == 0 ? hash.data() : "";
}

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  if (is_old_hash(hash)) {
    const std::string_view des = std::string_view(hash).substr(old_prefix.size());
    return des_matches(des, std::string(password)) ||
           des_matches(des, as_old_servers_read(password));
  }
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::optional<std::string> old_hash(std::string_view field) {
  const auto is_of_hash = [](char c) {
    return is_letter(c) || is_digit(c) || c == '.' || c == '/';
  };
  if ((field.size() != 10 && field.size() != 13) || !std::ranges::all_of(field, is_of_hash))
    return std::nullopt;
  return std::string(old_prefix).append(field);
}

bool is_old_hash(std::string_view hash) { return hash.starts_with(old_prefix); }

bool outruns_old_hash(std::string_view password) {
  return as_old_servers_read(password).size() >= 8;
}

std::string hash_old_password(std::string_view field) {
  std::string typed;
  for (; !field.empty(); field.remove_prefix(field.starts_with("$$") ? 2 : 1)) typed += field[0];
  std::string hash = hash_password(typed);
  if (hash.empty()) throw std::bad_alloc();
  return hash;
}

std::optional<std::string_view> password_problem(std::string_view password, std::string_view name) {
  if (display_width(password) < 8) return "A password needs at least 8 characters.";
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

bool secrets_equal(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace mudlark::lobby
