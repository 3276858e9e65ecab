#pragma once

#include "net/connection.hpp"

namespace mudlark::net::telnet {

/// Speaks telnet on a socket until it closes.
void serve(const Socket& socket, const Reception& reception, const Clock& clock);

}  // namespace mudlark::net::telnet
