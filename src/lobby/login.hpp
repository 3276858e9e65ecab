#pragma once

// The dialogue for logging in, and for making an account.
namespace mudlark {
class Session;
}

namespace mudlark::lobby {

class Lobby;

/// The first two questions are always name and password, since clients type those unasked.
void start_login(Lobby& lobby, Session& session);

}  // namespace mudlark::lobby
