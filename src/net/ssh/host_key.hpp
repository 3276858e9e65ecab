#pragma once

#include <memory>
#include <string>

#include "session/hub.hpp"

// The key by which SSH clients know this server.
struct ssh_bind_struct;
struct ssh_session_struct;

namespace mudlark::net::ssh {

class HostKey {
 public:
  /// Reads it from the ledger, or makes one there, so that backups have it. Throws Failure.
  explicit HostKey(Hub& hub);

  /// As a client shows it at the first connection.
  const std::string& fingerprint() const { return fingerprint_; }
  /// Gives a new session the key and a connected descriptor. Returns whether it could.
  bool accept(ssh_session_struct* session, int descriptor) const;

 private:
  std::unique_ptr<ssh_bind_struct, void (*)(ssh_bind_struct*)> bind_;
  std::string fingerprint_;
};

}  // namespace mudlark::net::ssh
