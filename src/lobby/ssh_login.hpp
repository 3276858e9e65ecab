#pragma once

// Decides who may come in by SSH.
namespace mudlark {
class Session;
}

namespace mudlark::lobby {

class Lobby;

/// Pushes a SignIn. Its bans, throttling and tries are those of a typed login.
void start_ssh_login(Lobby& lobby, Session& session);

}  // namespace mudlark::lobby
