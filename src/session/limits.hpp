#pragma once

#include "base/time.hpp"

// The limits on connections, input, output and accounts.
namespace mudlark {

/// What one connection, or all of them, may ask of the server. docs/operating.md lists the names.
struct Limits {
  int line_bytes = 4 * 1024;
  int subnegotiation_bytes = 16 * 1024;
  int websocket_bytes = 64 * 1024;
  int studio_bytes = 2 * 1024 * 1024;  ///< The same, once someone has signed in to the studio.
  int commands_per_second = 10;
  int command_burst = 30;
  int queued_commands = 100;
  int unsent_bytes = 1024 * 1024;
  int connections = 20'000;
  int connections_per_address = 32;
  Duration login_time = 2min;
  /// For a TLS handshake, a web request or its reply; and for a browser to answer a ping.
  Duration peer_time = 30s;
  /// How long after its link drops a browser may come back without the password.
  Duration resume_time = 5min;
  /// An account's wait after a wrong password starts at a second, and doubles up to this.
  Duration password_delay = 30s;
  /// How long output that a player did not ask for is buffered, so that it goes in fewer packets.
  Duration gather = 40ms;

  int characters_per_account = 5;
  int new_accounts_per_address = 32;  ///< In any one day.
  /// What came to and left a player is kept until there is this much that is newer, or for so long.
  int trail_entries = 5000;
  Duration trail_time = 24h * 90;
};

}  // namespace mudlark
