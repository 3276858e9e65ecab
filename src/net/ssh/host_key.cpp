#include "net/ssh/host_key.hpp"

#include <libssh/server.h>

#include "base/failure.hpp"
#include "net/ssh/handles.hpp"
#include "session/record_kind.hpp"

namespace mudlark::net::ssh {
namespace {

constexpr document::RecordKind host_key_kind{"ssh.host_key", 1};
constexpr std::string_view host_key_type = "ed25519";

/// They are worked out on the game's thread, so the large groups are left out.
constexpr const char* key_exchanges =
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,"
    "diffie-hellman-group14-sha256";

std::string new_private_key() {
  ssh_key made = nullptr;
  ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made);
  const KeyHandle key(made);
  char* text = nullptr;
  if (!key || ssh_pki_export_privkey_base64(made, nullptr, nullptr, nullptr, &text) != SSH_OK)
    throw Failure("cannot make an SSH host key");
  return take_text(text);
}

KeyHandle stored_key(Hub& hub) {
  std::string text = document::text_at(host_key_kind.get(hub.ledger, host_key_type), "private");
  if (text.empty()) {
    text = new_private_key();
    hub.turn(nullptr, [&] { host_key_kind.put(hub.ledger, host_key_type, {{"private", text}}); });
  }
  ssh_key key = nullptr;
  if (ssh_pki_import_privkey_base64(text.c_str(), nullptr, nullptr, nullptr, &key) != SSH_OK)
    throw Failure("the SSH host key in the data folder is damaged");
  return KeyHandle(key);
}

std::string fingerprint_of(ssh_key key) {
  unsigned char* digest = nullptr;
  std::size_t length = 0;
  ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &digest, &length);
  std::string text = take_text(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, digest, length));
  ssh_clean_pubkey_hash(&digest);
  return text;
}

}  // namespace

HostKey::HostKey(Hub& hub) : bind_(ssh_bind_new(), ssh_bind_free) {
  KeyHandle key = stored_key(hub);
  fingerprint_ = fingerprint_of(key.get());
  const bool reads_system_settings = false;
  const auto set = [this](ssh_bind_options_e option, const void* value) {
    if (ssh_bind_options_set(bind_.get(), option, value) != SSH_OK)
      throw Failure(fmt::format("cannot set up SSH: {}", ssh_get_error(bind_.get())));
  };
  set(SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_system_settings);
  set(SSH_BIND_OPTIONS_KEY_EXCHANGE, key_exchanges);
  set(SSH_BIND_OPTIONS_IMPORT_KEY, key.release());
}

bool HostKey::accept(ssh_session session, int descriptor) const {
  // Input is limited by its size on the wire, which compression would make meaningless.
  return ssh_bind_accept_fd(bind_.get(), session, descriptor) == SSH_OK &&
         ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") == SSH_OK &&
         ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none") == SSH_OK;
}

}  // namespace mudlark::net::ssh
