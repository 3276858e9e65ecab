#pragma once

#include "net/console.hpp"
#include "net/pace.hpp"
#include "net/socket.hpp"
#include "net/ssh/host_key.hpp"

// Joins a socket to a Shell, through libssh.
namespace mudlark::net::ssh {

/// Speaks SSH on a socket until it closes. It serves one shell, and nothing else.
void serve(const Socket& socket, const HostKey& key, const ConnectionContext& context, Pace& pace);

}  // namespace mudlark::net::ssh
