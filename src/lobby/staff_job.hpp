#pragma once

#include <span>

#include "lobby/lobby.hpp"
#include "lobby/staff_actions.hpp"

// What each staff action is given, and how it is declared.
namespace mudlark::lobby {

/// One use of an action, which has passed its checks.
struct StaffJob {
  Lobby& lobby;
  const StaffActor& actor;
  Authority authority;
  const StaffRequest& request;
  std::string account;  ///< The target's, if the action has one.
  /// An action that finishes in a later turn takes this, and what it returns is not shown.
  StaffReply reply;

  std::string actor_name() const { return actor.account.empty() ? "(console)" : actor.account; }
  /// The request's duration and reason.
  Sanction terms() const;
  /// A refusal, unless the account is of a lower rank than the actor.
  std::optional<StaffOutcome> refusal_to_act_on(const std::string& other) const;
};

template <class... Args>
StaffOutcome done(fmt::format_string<Args...> format, Args&&... args) {
  return {true, Text().line(fmt::format(format, std::forward<Args>(args)...))};
}

template <class... Args>
StaffOutcome refused(fmt::format_string<Args...> format, Args&&... args) {
  return {false, Text().line(fmt::format(format, std::forward<Args>(args)...))};
}

/// What the target of an action must be.
enum class Target : std::uint8_t {
  other,        ///< It is not an account, or the action checks it itself.
  subordinate,  ///< An account of a lower rank.
  up_to_equal,  ///< An account of no higher rank. Only for looking.
};

struct StaffAction {
  std::string_view name;
  StaffPermission needs;
  Target target = Target::other;
  StaffOutcome (*run)(StaffJob&);
  bool is_logged = true;
};

// Each file of actions has its own rows.
std::span<const StaffAction> moderation_actions();
std::span<const StaffAction> administration_actions();
std::span<const StaffAction> inquiry_actions();

/// The same as the other `perform`, for an action that needs more than the lobby has. `run` takes
/// the place of the action's own.
void perform(Lobby& lobby, const StaffActor& actor, const StaffRequest& request,
             const StaffAction& action, const std::function<StaffOutcome(StaffJob&)>& run,
             const StaffReply& reply);

}  // namespace mudlark::lobby
