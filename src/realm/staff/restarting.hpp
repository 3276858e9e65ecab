#pragma once

#include <functional>
#include <string>

// How staff restart the server.
namespace mudlark::realm {

/// Begins a restart. If the next program could not start, it calls its argument with the reason,
/// outside any turn. It is empty where there is no server to restart, as in `mudlark play`.
using Restarter = std::function<void(std::function<void(const std::string& problem)>)>;

}  // namespace mudlark::realm
