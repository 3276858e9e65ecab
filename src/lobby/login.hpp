#pragma once

// The dialogues for logging in and for changing a password.
namespace mudlark {
class Session;
}

namespace mudlark::lobby {

class Lobby;

/// The first two questions are always name and password, since clients type those unasked.
void start_login(Lobby& lobby, Session& session);
void start_password_change(Lobby& lobby, Session& session);

}  // namespace mudlark::lobby
