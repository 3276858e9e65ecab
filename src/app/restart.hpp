#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "lobby/lobby.hpp"
#include "net/server.hpp"

// Restarts the server without dropping its players (a copyover). `exec` replaces this process with
// whatever program is now at its path. The process id stays the same, and so do the descriptors of
// the ports and of the players' connections.
namespace mudlark::app {

/// What the last process left. It is empty unless this one is a restart. Call it once.
document::object take_handover_state();

/// The ports of the server that is running this process as its check. Nothing, if none is.
std::optional<std::set<int>> ports_held_by_parent();

/// Hands the server over, but only once the next program has shown that it could start.
class Restart {
 public:
  Restart(net::Server& server, Hub& hub, const lobby::Lobby& lobby)
      : server_(server), hub_(hub), lobby_(lobby), worker_(server.start_worker(1)) {}

  /// If the check fails, the log is told why, and so is `refused`.
  void begin(std::function<void(const std::string&)> refused = {});

  /// As it stood before the sessions were closed.
  document::object lobby_state;

 private:
  void finish(const std::function<void(const std::string&)>& refused);

  net::Server& server_;
  Hub& hub_;
  const lobby::Lobby& lobby_;
  Worker& worker_;
  bool checking_ = false;
  std::optional<std::string> problem_;
};

/// Returns only by throwing TemporaryFailure.
[[noreturn]] void exec_restart(const net::HandoverState& handover);

}  // namespace mudlark::app
