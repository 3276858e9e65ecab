#include "lobby/passwords.hpp"

#include <array>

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
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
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
