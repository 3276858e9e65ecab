#pragma once

#include <optional>

#include "net/ssh/handles.hpp"
#include "session/sign_in.hpp"

// Reads what an SSH client asks for.
namespace mudlark::net::ssh {

/// From a request to log in. Nothing, if its method is not served or its signature is false.
std::optional<SignIn::Attempt> attempt_in(ssh_message request);

struct Window {
  std::string terminal;  ///< Empty for a change of size.
  int columns;
  int rows;
};
/// From a request for a terminal, or news of its size.
Window window_in(ssh_message request);

/// Whether the client has asked for packets so small that libssh would never finish a write.
bool has_unusable_packet_size(ssh_channel channel);

}  // namespace mudlark::net::ssh
