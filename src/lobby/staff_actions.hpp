#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/time.hpp"
#include "session/document.hpp"
#include "session/session.hpp"

// The one way in for all that staff do to accounts and to the server, wherever they ask for it.
namespace mudlark::lobby {

class Lobby;

struct StaffRequest {
  /// mute, unmute, freeze, thaw, kick, ban, unban, bans, password, reset-code, grant, revoke,
  /// rename, delete, delete-character, undelete, deleted, list, show, announce, reload, log,
  /// complaints or close-complaint.
  std::string action;
  std::string target;  ///< An account or a character, a ban's pattern, or what to look for.
  std::string value;   ///< A role, a new name, a ban's scope, or words.
  std::optional<Duration> duration;
  std::string reason;
  std::string password_hash;
};

struct StaffOutcome {
  bool is_done = false;
  Text text;
  document::object data;  ///< For programs: what a listing found, or a reset code.
};

struct StaffActor {
  std::string account;  ///< Empty for the operator, at the command line.
  std::string address;
  Id<Session> session;  ///< If they are in a game.
};

using StaffReply = std::function<void(const StaffOutcome&)>;

/// Fetches what the action needs. Then, in a turn of its own, it checks the actor's permission and
/// rank, acts, and writes the staff log. `reply` is called once, in that turn or a later one; or,
/// if the turn is undone, outside it.
void perform(Lobby& lobby, const StaffActor& actor, const StaffRequest& request,
             const StaffReply& reply);

}  // namespace mudlark::lobby
