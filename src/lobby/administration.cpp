#include "base/article.hpp"
#include "base/strings.hpp"
#include "lobby/passwords.hpp"
#include "lobby/staff_job.hpp"
#include "session/player_name.hpp"
#include "session/reports.hpp"

// Staff actions on accounts, and on the server as a whole.
namespace mudlark::lobby {
namespace {

constexpr Duration reset_code_time = 24h;

StaffOutcome replace_password(StaffJob& job) {
  if (job.request.password_hash.empty()) return refused("No password was given.");
  // Whoever is there now may be the reason for the change.
  job.lobby.disconnect(job.account,
                       "The staff have changed your password, so this connection is closing.");
  job.lobby.set_password(job.account, job.request.password_hash);
  return done("{} has a new password.", job.account);
}

StaffOutcome issue_reset_code(StaffJob& job) {
  Account account = job.lobby.accounts.find(job.account).value();
  const std::string code = random_code();
  account.reset_code = {digest_of_code(code), job.lobby.hub.timers.now() + reset_code_time};
  job.lobby.accounts.save(account);
  StaffOutcome outcome = done(
      "{} can type {} in place of the password, and choose a new one. It works once, within {}.",
      job.account, code, describe(reset_code_time));
  outcome.data["code"] = code;
  return outcome;
}

/// A character's level must not keep what its account's role has lost.
void change_role(StaffJob& job, StaffRole role) {
  Account account = job.lobby.accounts.find(job.account).value();
  account.role = role;
  job.lobby.accounts.save(account);
  for (AccountData* data : job.lobby.directory.games_data())
    data->demote(job.account, rank_of(role));
  job.lobby.refresh(job.account);
}

StaffOutcome grant_role(StaffJob& job) {
  const auto position = position_of(job.request.value, role_names);
  if (position.value_or(0) == 0) return refused("A role is owner, admin, moderator or builder.");
  const auto role = static_cast<StaffRole>(*position);
  Permissions together = job.lobby.directory.permissions_of(role);
  together |= job.authority.permissions;
  const bool is_at_top = job.authority.rank >= rank_of(StaffRole::owner);
  if (!is_at_top && (rank_of(role) > job.authority.rank || together != job.authority.permissions))
    return refused("You cannot give more than you have.");
  change_role(job, role);
  const std::string title = with_article(role_names.at(*position));
  const bool has_wizhelp = job.lobby.authority_of(job.account).may(StaffPermission::immortal);
  job.lobby.notify(job.account, fmt::format("You are now {} here. 'help' at the menu, and "
                                            "'{}' in the realm, list your commands.",
                                            title, has_wizhelp ? "wizhelp" : "commands"));
  return done("{} is now staff. Their role is {}.", job.account, role_names.at(*position));
}

StaffOutcome revoke_role(StaffJob& job) {
  if (job.lobby.authority_of(job.account).rank == 0)
    return refused("{} is not staff.", job.account);
  change_role(job, StaffRole::none);
  job.lobby.notify(job.account, "You are no longer staff here.");
  return done("{} is no longer staff.", job.account);
}

StaffOutcome rename_player(StaffJob& job) {
  Directory& directory = job.lobby.directory;
  const std::string from = proper_name(job.request.target);
  const std::string to = proper_name(job.request.value);
  if (const auto problem = player_name_problem(to)) return refused("{}", *problem);
  if (directory.owner_of(to)) return refused("The name {} is in use.", to);
  if (const auto why = job.lobby.why_not_name(to, job.account)) return refused("{}", *why);
  if (const auto why = directory.why_busy(job.account)) return refused("{}", *why);
  std::vector<AccountData*> with_character = directory.games_data();
  std::erase_if(with_character,
                [&](const AccountData* data) { return data->owner_of(from) != job.account; });
  for (const AccountData* data : with_character) {
    if (const auto why = data->why_not_rename(from, to)) return refused("{}", *why);
  }

  const std::string news = fmt::format("The staff have renamed {} as {}.", from, to);
  job.lobby.take_out_of_play(job.account, news + " Please log in again.");
  for (AccountData* data : with_character) data->rename_character(from, to);
  if (from == job.account) job.lobby.transfer(from, to);
  job.lobby.notify(from == job.account ? to : job.account, news);
  return done("{} is now called {}.", from, to);
}

StaffOutcome delete_account(StaffJob& job) {
  if (!iequals(job.request.target, job.account))
    return refused("{} is a character of the account {}.", proper_name(job.request.target),
                   job.account);
  if (const auto why = job.lobby.directory.why_busy(job.account)) return refused("{}", *why);
  job.lobby.take_out_of_play(
      job.account, "The staff have deleted your account." + job.terms().describe_reason());
  job.lobby.directory.erase(job.account);
  return done(
      "The account {} is deleted. For 30 days, 'undelete' can bring back its realm characters.",
      job.account);
}

StaffOutcome delete_character(StaffJob& job) {
  const std::string name = proper_name(job.request.target);
  for (AccountData* data : job.lobby.directory.games_data()) {
    if (!data->names_log_in() || data->owner_of(name) != job.account) continue;
    const std::string news = fmt::format("The staff have deleted your character {}.{}", name,
                                         job.terms().describe_reason());
    job.lobby.take_out_of_play(job.account, news);
    data->delete_character(name);
    job.lobby.notify(job.account, news);
    return done("The character {0} is deleted. For 30 days, 'undelete {0}' can undo that.", name);
  }
  return refused("The realm has no character of that name.");
}

StaffOutcome bring_back(StaffJob& job, AccountData& data, const DeletedCharacter& character) {
  Directory& directory = job.lobby.directory;
  const std::string& name = character.name;
  const bool needs_account = character.account.empty();
  job.account = needs_account ? name : character.account;
  if (character.rank >= job.authority.rank) return refused("{} was not below you in rank.", name);
  if (auto refusal = job.refusal_to_act_on(job.account)) return *refusal;
  const std::optional<std::string> user = directory.owner_of(name);
  if (data.owner_of(name) || (user && (needs_account || user != job.account)))
    return refused("The name {} is in use again. Rename or delete the newer one first.", name);

  if (needs_account) directory.accounts.save({name});
  data.undelete(name, job.account);
  job.lobby.notify(job.account,
                   fmt::format("The staff have brought back your character {}.", name));
  return done(
      "{}, the {}, is back.{}", name, character.summary,
      needs_account ? " Its account is new, and has no password until you issue a code." : "");
}

StaffOutcome undelete(StaffJob& job) {
  for (AccountData* data : job.lobby.directory.games_data()) {
    for (const DeletedCharacter& character : data->deleted()) {
      if (iequals(character.name, job.request.target)) return bring_back(job, *data, character);
    }
  }
  return refused("No character of that name was deleted in the last 30 days.");
}

StaffOutcome announce(StaffJob& job) {
  if (job.request.value.empty()) return refused("There is nothing to announce.");

  if (job.lobby.games().empty()) return refused("The server is not running, so nobody would hear.");
  int reached = 0;
  for (const auto& [account, player] : job.lobby.online()) {
    Session* session = job.lobby.session_of(account);
    if (!session) continue;
    const std::string line = "From the staff: " + job.request.value;
    session->send_line(line, style::notice);
    report_talk(*session, "announce", "the staff", line);
    ++reached;
  }
  return done("It was shown to {}.", counted(reached, "player"));
}

StaffOutcome reload(StaffJob& job) {
  const auto report = [reply = job.reply](bool is_done, const Text& text) {
    reply({is_done, text});
  };
  for (Game* game : job.lobby.games()) {
    if (!game->reload(report)) continue;
    job.reply = nullptr;
    return {.is_done = true};
  }
  return refused("No realm is running, so there is nothing to reload.");
}

constexpr auto administration_table = std::to_array<StaffAction>({
    {.name = "password",
     .needs = StaffPermission::password,
     .target = Target::subordinate,
     .run = replace_password},
    {.name = "reset-code",
     .needs = StaffPermission::password,
     .target = Target::subordinate,
     .run = issue_reset_code},
    {.name = "grant",
     .needs = StaffPermission::grant,
     .target = Target::subordinate,
     .run = grant_role},
    {.name = "revoke",
     .needs = StaffPermission::grant,
     .target = Target::subordinate,
     .run = revoke_role},
    {.name = "rename",
     .needs = StaffPermission::rename,
     .target = Target::subordinate,
     .run = rename_player},
    {.name = "delete",
     .needs = StaffPermission::erase,
     .target = Target::subordinate,
     .run = delete_account},
    {.name = "delete-character",
     .needs = StaffPermission::erase,
     .target = Target::subordinate,
     .run = delete_character},
    {.name = "undelete", .needs = StaffPermission::erase, .run = undelete},
    {.name = "announce", .needs = StaffPermission::announce, .run = announce},
    {.name = "reload", .needs = StaffPermission::reload, .run = reload},
});

}  // namespace

std::span<const StaffAction> administration_actions() { return administration_table; }

}  // namespace mudlark::lobby
