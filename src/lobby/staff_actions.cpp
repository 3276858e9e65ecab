#include "lobby/staff_actions.hpp"

#include "base/strings.hpp"
#include "lobby/staff_job.hpp"

namespace mudlark::lobby {
namespace {

constexpr Duration longest_sanction = 24h * 3650;
constexpr std::size_t max_reason_bytes = 500;

const StaffAction* action_named(std::string_view name) {
  for (const auto rows : {moderation_actions(), administration_actions(), inquiry_actions()}) {
    const auto found = std::ranges::find(rows, name, &StaffAction::name);
    if (found != rows.end()) return &*found;
  }
  return nullptr;
}

std::string log_line(const StaffJob& job) {
  const StaffRequest& request = job.request;
  std::string line = request.action;
  if (!request.target.empty()) line += " " + request.target;
  if (!job.account.empty() && !iequals(job.account, request.target))
    line += fmt::format(" (of {})", job.account);
  if (!request.value.empty()) line += " " + request.value;
  if (request.duration) line += " for " + describe(*request.duration);
  return request.reason.empty() ? line : line + ": " + request.reason;
}

/// Also finds the target's account.
std::optional<StaffOutcome> refusal_of(StaffJob& job, const StaffAction& action) {
  const StaffRequest& request = job.request;
  const Directory& directory = job.lobby.directory;
  if (!job.authority.may(action.needs))
    return refused("That needs the permission '{}', which you do not have.",
                   permission_names.at(ordinal(action.needs)));
  if (directory.freezes.on(job.actor.account)) return refused("{}", frozen_refusal);
  if (directory.mutes.on(job.actor.account)) return refused("{}", muted_refusal);
  if (request.duration && (*request.duration < 1s || *request.duration > longest_sanction))
    return refused("A duration is from 1s to 3650d.");
  if (request.reason.size() > max_reason_bytes)
    return refused("A reason is at most {} bytes.", max_reason_bytes);
  if (action.target == Target::other) return std::nullopt;

  job.account = directory.owner_of(request.target).value_or("");
  if (job.account.empty()) return refused("There is no player of that name.");
  if (action.target == Target::subordinate) return job.refusal_to_act_on(job.account);
  if (directory.authority_of(job.account).rank > job.authority.rank)
    return refused("{} is above you in rank.", proper_name(request.target));
  return std::nullopt;
}

void carry_out(Lobby& lobby, const StaffActor& actor, const StaffRequest& request,
               const StaffAction& action, const std::function<StaffOutcome(StaffJob&)>& run,
               const StaffReply& reply) {
  const Authority authority = actor.account.empty() ? Authority{operator_rank, all_permissions}
                                                    : lobby.authority_of(actor.account);
  StaffJob job{
      .lobby = lobby, .actor = actor, .authority = authority, .request = request, .reply = reply};
  if (const auto refusal = refusal_of(job, action)) return reply(*refusal);
  const StaffOutcome outcome = run(job);
  if (outcome.is_done && action.is_logged) lobby.staff_log.add(job.actor_name(), log_line(job));
  if (job.reply) reply(outcome);
}

}  // namespace

Sanction StaffJob::terms() const {
  return {
      actor_name(), request.reason,
      request.duration ? std::optional(lobby.hub.timers.now() + *request.duration) : std::nullopt};
}

std::optional<StaffOutcome> StaffJob::refusal_to_act_on(const std::string& other) const {
  if (other == actor.account) return refused("You cannot do that to yourself.");
  if (lobby.authority_of(other).rank >= authority.rank)
    return refused("{} is not below you in rank.", other);
  return std::nullopt;
}

void perform(Lobby& lobby, const StaffActor& actor, const StaffRequest& request,
             const StaffReply& reply) {
  if (const StaffAction* action = action_named(request.action))
    return perform(lobby, actor, request, *action, action->run, reply);
  lobby.hub.turn(actor.session.get(),
                 [&] { reply(refused("The server has no action called '{}'.", request.action)); });
}

void perform(Lobby& lobby, const StaffActor& actor, const StaffRequest& request,
             const StaffAction& action, const std::function<StaffOutcome(StaffJob&)>& run,
             const StaffReply& reply) {
  const std::string subject =
      lobby.directory.owner_of(request.target).value_or(proper_name(request.target));
  lobby.hub.ledger.prefetch(lobby.directory.records_of(subject), [&lobby, actor, request, action,
                                                                  run, reply] {
    bool was_undone = false;
    lobby.hub.turn(actor.session.get(), [&] {
      was_undone =
          !lobby.hub.undo.attempt([&] { carry_out(lobby, actor, request, action, run, reply); });
    });
    if (was_undone)
      reply(refused("That went wrong inside the server, so it was not done. It has been logged."));
  });
}

}  // namespace mudlark::lobby
