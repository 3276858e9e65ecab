#include "base/strings.hpp"
#include "lobby/remembered_browsers.hpp"
#include "lobby/staff_job.hpp"

// Staff actions that keep order: mutes, freezes, kicks and bans.
namespace mudlark::lobby {
namespace {

/// `state` is what they now are: "muted".
StaffOutcome impose(StaffJob& job, Sanctions& sanctions, std::string_view state) {
  const Sanction terms = job.terms();
  sanctions.impose(job.account, terms);
  job.lobby.refresh(job.account);
  if (Session* session = job.lobby.session_of(job.account)) {  // Otherwise the login says so.
    session->send_line(fmt::format("By order of the staff, you are {}{}.{}", state,
                                   terms.describe_end(), terms.describe_reason()),
                       style::notice);
  }
  return done("{} is {}{}.", job.account, state, terms.describe_end());
}

StaffOutcome lift(StaffJob& job, Sanctions& sanctions, std::string_view state,
                  std::string_view lifted) {
  if (!sanctions.on(job.account)) return refused("{} is not {}.", job.account, state);
  sanctions.lift(job.account);
  job.lobby.notify(job.account, fmt::format("By order of the staff, you are {}.", lifted));
  job.lobby.refresh(job.account);
  return done("{} is {}.", job.account, lifted);
}

StaffOutcome mute(StaffJob& job) { return impose(job, job.lobby.directory.mutes, "muted"); }
StaffOutcome freeze(StaffJob& job) { return impose(job, job.lobby.directory.freezes, "frozen"); }
StaffOutcome unmute(StaffJob& job) {
  return lift(job, job.lobby.directory.mutes, "muted", "no longer muted");
}
StaffOutcome thaw(StaffJob& job) {
  return lift(job, job.lobby.directory.freezes, "frozen", "thawed");
}

StaffOutcome kick(StaffJob& job) {
  Bans& bans = job.lobby.directory.bans;
  const Sanction terms = job.terms();
  if (!terms.until && !job.lobby.session_of(job.account))
    return refused("{} is not connected.", job.account);
  // It must not cut short a ban that is in force.
  const Ban* longer = bans.against(job.account, job.lobby.authority_of(job.account));
  if (terms.until && !(longer && longer->terms.holds_at(*terms.until)))
    bans.impose(job.account, {.rank = job.authority.rank, .terms = terms});
  const std::string wait = terms.until ? ", and may not come back" + terms.describe_end() : "";
  job.lobby.disconnect(job.account, fmt::format("You are disconnected by the staff{}.{}", wait,
                                                terms.describe_reason()));
  return done("{} is disconnected{}.", job.account, wait);
}

std::optional<StaffOutcome> refusal_of_ban(const StaffJob& job, const std::string& pattern,
                                           const Ban& ban) {
  const Lobby& lobby = job.lobby;
  // A proxy on this machine need not have been named in the settings.
  std::set<std::string> shared = lobby.options.proxies;
  shared.insert({"127.0.0.1", "::1"});
  for (const std::string& address : shared) {
    if (pattern_covers(pattern, address))
      return refused("That would ban {}, and so everyone who comes through a proxy there.",
                     address);
  }
  const StaffActor& actor = job.actor;
  if (!actor.account.empty() && !ban.newcomers_only &&
      (pattern_covers(pattern, actor.account) || pattern_covers(pattern, actor.address)))
    return refused("That would ban you too.");
  for (const std::string& one : lobby.directory.staff()) {
    Session* session = lobby.session_of(one);
    const bool is_covered = pattern_covers(pattern, one) ||
                            (session && pattern_covers(pattern, session->client().address()));
    if (is_covered && !ban.newcomers_only && lobby.authority_of(one).rank >= ban.rank)
      return refused("That would ban {0}, and {0} is not below you in rank.", one);
  }
  return std::nullopt;
}

/// Returns how many were connected.
int expel_the_banned(Lobby& lobby, const Sanction& terms) {
  const std::string farewell = fmt::format("You are banned from this server{}.{}",
                                           terms.describe_end(), terms.describe_reason());
  std::vector<Session*> banned;
  lobby.hub.sessions.each([&](Session& session) {
    if (session.is_open() && !session.account.empty() &&
        lobby.why_banned(session.account, session.client().address()))
      banned.push_back(&session);
  });
  for (const Session* session : banned) lobby.take_out_of_play(session->account, farewell);
  return static_cast<int>(banned.size());
}

StaffOutcome ban(StaffJob& job) {
  constexpr auto scopes = std::to_array<std::string_view>({"all", "new", "select"});
  const StaffRequest& request = job.request;
  const std::string scope = request.value.empty() ? "all" : lowered(request.value);
  if (!position_of(scope, scopes)) return refused("A ban is of all, new or select.");
  const Ban made{.newcomers_only = scope == "new",
                 .spares_site_ok = scope == "select",
                 .rank = job.authority.rank,
                 .terms = job.terms()};

  std::string pattern = request.target;
  if (pattern.empty() || (!is_name_pattern(pattern) && !is_address_pattern(pattern)))
    return refused("Give a name or an IP address. A final * matches any ending.");
  if (is_name_pattern(pattern) && !pattern.ends_with('*') && !made.newcomers_only) {
    pattern = job.account = job.lobby.directory.owner_of(pattern).value_or("");
    if (pattern.empty())
      return refused(
          "There is no player of that name. To keep a name from being taken, ban it for new "
          "accounts.");
  }
  if (auto refusal = refusal_of_ban(job, pattern, made)) return *refusal;
  job.lobby.directory.bans.impose(pattern, made);
  if (!job.account.empty() && !made.newcomers_only) forget_all_browsers(job.lobby, job.account);
  const int closed = expel_the_banned(job.lobby, made.terms);
  return done("The ban is in force{}.{}", made.terms.describe_end(),
              closed > 0 ? fmt::format(" It has closed {}.", counted(closed, "connection")) : "");
}

StaffOutcome unban(StaffJob& job) {
  Bans& bans = job.lobby.directory.bans;
  const std::string& given = job.request.target;
  const std::string pattern =
      bans.find(given) ? given : job.lobby.directory.owner_of(given).value_or(given);
  if (!bans.find(pattern)) return refused("There is no such ban.");
  if (const auto account = job.lobby.account_named(pattern)) {
    if (auto refusal = job.refusal_to_act_on(*account)) return *refusal;
  }
  bans.lift(pattern);
  return done("The ban is lifted.");
}

StaffOutcome close_complaint(StaffJob& job) {
  const int number = parse_int(job.request.target).value_or(0);
  const Complaint* complaint = job.lobby.complaints.find(number);
  if (!complaint || !may_see_complaint(job.authority, job.lobby.authority_of(complaint->account)))
    return refused("There is no complaint with that number.");
  if (complaint->closed) return refused("{} has closed that already.", complaint->closed->by);
  job.account = complaint->account;
  job.lobby.notify(
      complaint->by,
      fmt::format("The staff have dealt with your report of {}. Thank you.", complaint->about));
  job.lobby.complaints.close(number,
                             {job.lobby.hub.timers.now(), job.actor_name(), job.request.reason});
  return done("Complaint {} is closed.", number);
}

constexpr auto moderation_table = std::to_array<StaffAction>({
    {.name = "mute", .needs = StaffPermission::mute, .target = Target::subordinate, .run = mute},
    {.name = "unmute",
     .needs = StaffPermission::mute,
     .target = Target::subordinate,
     .run = unmute},
    {.name = "freeze",
     .needs = StaffPermission::freeze,
     .target = Target::subordinate,
     .run = freeze},
    {.name = "thaw", .needs = StaffPermission::freeze, .target = Target::subordinate, .run = thaw},
    {.name = "kick", .needs = StaffPermission::kick, .target = Target::subordinate, .run = kick},
    {.name = "ban", .needs = StaffPermission::ban, .run = ban},
    {.name = "unban", .needs = StaffPermission::ban, .run = unban},
    {.name = "close-complaint", .needs = StaffPermission::complaints, .run = close_complaint},
});

}  // namespace

std::span<const StaffAction> moderation_actions() { return moderation_table; }

}  // namespace mudlark::lobby
