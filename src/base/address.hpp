#pragma once

#include <string>

// Groups IP addresses for limits.
namespace mudlark {

/// An IPv4 address itself, or an IPv6 one's first four groups: a household has that whole /64.
std::string network_of(std::string address);

}  // namespace mudlark
