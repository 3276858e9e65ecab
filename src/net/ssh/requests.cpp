#include "net/ssh/requests.hpp"

#include <algorithm>
#include <cstring>

#include <libssh/server.h>

// libssh would rather call back, but a callback must answer at once, and a password is hashed on a
// worker. Its messages can wait.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace mudlark::net::ssh {
namespace {

/// The most that telnet can report.
constexpr int max_window_extent = 0xFFFF;

std::string text_or_empty(const char* text) { return text ? text : ""; }

}  // namespace

std::optional<SignIn::Attempt> attempt_in(ssh_message request) {
  using enum SignIn::Attempt::Kind;
  const std::string name = text_or_empty(ssh_message_auth_user(request));
  const int method = ssh_message_subtype(request);
  if (method == SSH_AUTH_METHOD_NONE) return {{name_only, name}};
  if (method == SSH_AUTH_METHOD_PASSWORD)
    return {{password, name, text_or_empty(ssh_message_auth_password(request))}};
  if (method != SSH_AUTH_METHOD_PUBLICKEY) return std::nullopt;

  const ssh_publickey_state_e signature = ssh_message_auth_publickey_state(request);
  if (signature != SSH_PUBLICKEY_STATE_NONE && signature != SSH_PUBLICKEY_STATE_VALID)
    return std::nullopt;
  char* base64 = nullptr;
  ssh_pki_export_pubkey_base64(ssh_message_auth_pubkey(request), &base64);
  return {{signature == SSH_PUBLICKEY_STATE_VALID ? key : key_offer, name, take_text(base64)}};
}

Window window_in(ssh_message request) {
  return {text_or_empty(ssh_message_channel_request_pty_term(request)),
          std::min(ssh_message_channel_request_pty_width(request), max_window_extent),
          std::min(ssh_message_channel_request_pty_height(request), max_window_extent)};
}

// libssh 0.10 takes 10 from the size, and then loops until all is sent in pieces of what is left.
// It has no call that gives the size, so that is read from its channel, where eight numbers follow
// a pointer. Later versions take nothing off, and refuse a size of 0 themselves.
bool has_unusable_packet_size(ssh_channel channel) {
  if (ssh_version(SSH_VERSION_INT(0, 11, 0))) return false;
  constexpr std::uint32_t overhead = 10;
  struct {
    ssh_session session;
    std::array<std::uint32_t, 7> others;
    std::uint32_t remote_maxpacket;
  } start{};
  std::memcpy(&start, channel, sizeof start);
  return start.remote_maxpacket <= overhead;
}

}  // namespace mudlark::net::ssh

#pragma GCC diagnostic pop
