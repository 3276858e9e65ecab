#pragma once

#include "net/connection.hpp"
#include "net/web/site.hpp"

// Serves HTTP and WebSocket on a socket.
namespace mudlark::net::web {

/// Speaks HTTP on a socket, and then perhaps WebSocket, until it closes.
void serve(const Socket& socket, const Site& site, const ConnectionContext& context, Pace& pace);

}  // namespace mudlark::net::web
