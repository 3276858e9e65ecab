#pragma once

#include "net/connection.hpp"

// Joins a socket to a telnet Terminal, and keeps it connected through a restart.
namespace mudlark::net::telnet {

/// Speaks telnet on a socket until it closes.
void serve(const Socket& socket, const ConnectionContext& context, Pace& pace);

/// Once a parked connection's output has left, this gives its descriptor and state. It gives
/// nothing if the peer has gone, or has not read it all.
using Parked = std::function<std::optional<document::object>()>;

/// Keeps the transport connected when its console closes, and leaves further input for the next
/// process. Empty unless the transport is plain telnet: the state of TLS cannot be handed over.
Parked park(Transport& transport);

/// Carries on with a connection that the last process parked.
void resume(const Socket& socket, const document::object& parked, const ConnectionContext& context,
            Pace& pace);

}  // namespace mudlark::net::telnet
