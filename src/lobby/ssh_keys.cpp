#include "lobby/ssh_keys.hpp"

#include <algorithm>
#include <array>

#include <sodium.h>

namespace mudlark::lobby {
namespace {

/// With how many fields each has, its type among them: RFC 8709, RFC 5656 and RFC 4253.
constexpr auto ssh_key_types = std::to_array<std::pair<std::string_view, std::size_t>>({
    {"ssh-ed25519", 2},
    {"ecdsa-sha2-nistp256", 3},
    {"ecdsa-sha2-nistp384", 3},
    {"ecdsa-sha2-nistp521", 3},
    {"ssh-rsa", 3},
});

/// Empty if it is not base 64.
std::vector<unsigned char> from_base64(std::string_view text) {
  std::vector<unsigned char> bytes(text.size());
  std::size_t length = 0;
  const bool is_whole = !text.empty() && sodium_base642bin(bytes.data(), bytes.size(), text.data(),
                                                           text.size(), nullptr, &length, nullptr,
                                                           sodium_base64_VARIANT_ORIGINAL) == 0;
  bytes.resize(is_whole ? length : 0);
  return bytes;
}

/// Each follows its length, in four bytes. There are none if the last is cut short.
std::vector<std::string> fields_of_key(std::span<const unsigned char> bytes) {
  constexpr std::size_t length_bytes = 4;
  std::vector<std::string> fields;
  while (bytes.size() >= length_bytes) {
    std::size_t length = 0;
    for (const unsigned char byte : bytes.first(length_bytes)) length = length << 8 | byte;
    if (length > bytes.size() - length_bytes) break;
    const auto field = bytes.subspan(length_bytes, length);
    fields.emplace_back(field.begin(), field.end());
    bytes = bytes.subspan(length_bytes + length);
  }
  if (!bytes.empty()) fields.clear();
  return fields;
}

}  // namespace

std::optional<std::string> fingerprint_of(std::string_view base64) {
  const std::vector<unsigned char> key = from_base64(base64);
  if (key.empty()) return std::nullopt;
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), key.data(), key.size());
  std::array<char, 2 * digest.size()> text{};
  return std::string("SHA256:") + sodium_bin2base64(text.data(), text.size(), digest.data(),
                                                    digest.size(),
                                                    sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
}

bool is_ssh_key_of_type(std::string_view base64, std::string_view type) {
  const std::vector<std::string> fields = fields_of_key(from_base64(base64));
  return std::ranges::count(ssh_key_types, std::pair(type, fields.size())) > 0 && fields[0] == type;
}

bool has_ssh_key(const Account& account, std::string_view fingerprint) {
  return std::ranges::count(account.ssh_keys, fingerprint, &SshKey::fingerprint) > 0;
}

}  // namespace mudlark::lobby
