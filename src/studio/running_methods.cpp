#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "studio/page.hpp"
#include "studio/studio.hpp"

// Requests about the running server, and what players have reported.
namespace mudlark::studio {
namespace {

using lobby::StaffJob;
using lobby::StaffOutcome;

constexpr Names<3> report_kinds{"bug", "typo", "idea"};
constexpr std::size_t max_players_listed = 200;

array who_is_on(const Studio& studio, const Authority& viewer) {
  array players;
  for (const auto& [account, online] : studio.lobby.online()) {
    if (!studio.lobby.session_of(account) ||
        (studio.lobby.is_concealed(account) &&
         studio.lobby.authority_of(account).rank > viewer.rank))
      continue;
    if (players.size() == max_players_listed) break;
    object& one = players
                      .emplace_back(object{{"account", account},
                                           {"game", online.game ? online.game->key() : "menu"}})
                      .get_object();
    if (const realm::Character* body = studio.realm.logins().body_of(account))
      one.insert(
          {{"character", body->name()},
           {"level", body->level},
           {"room", link_to(studio.realm.world().lib(), RecordType::room, body->room->vnum())}});
  }
  return players;
}

void show_vitals(const Request& request) {
  const Studio& studio = request.studio();
  const Authority& viewer = request.page.session.standing->authority;
  if (!viewer.may(StaffPermission::inspect))
    throw Failure("that needs the permission 'inspect', which you do not have");
  array errors;
  for (const auto& [site, error] : studio.realm.scripts().errors) {
    if (errors.size() < max_players_listed)
      errors.emplace_back(
          object{{"record", link_to(studio.realm.world().lib(), RecordType::trigger, site.first)},
                 {"message", printable(error.message)},
                 {"count", error.count}});
  }
  object view{{"samples", studio.vitals.samples()},
              {"players", who_is_on(studio, viewer)},
              {"script_errors", errors}};
  if (const auto backup = studio.services.last_backup()) view["last_backup"] = to_millis(*backup);
  request.reply(view);
}

/// Bugs, typos and ideas. As in the game, any builder may read them, and so may whoever reads
/// complaints.
void require_reports(const Request& request) {
  if (!request.page.builds() && !request.page.session.standing->may(StaffPermission::complaints))
    throw Failure("reports are for builders and moderators");
}

void list_reports(const Request& request) {
  require_reports(request);
  realm::Realm& game = request.studio().realm;
  array reports;
  for (const std::string_view kind : report_kinds) {
    const realm::MessageList filed = game.messages().reports(kind);
    for (const realm::Message& one : filed.messages())
      reports.emplace_back(object{{"kind", kind},
                                  {"author", one.author_name},
                                  {"when", to_millis(one.sent)},
                                  {"text", one.body},
                                  {"room", link_to(game.world().lib(), RecordType::room,
                                                   parse_int(one.subject).value_or(no_vnum))}});
  }
  request.reply(object{{"reports", reports}});
}

/// By what it says, since its number changes when another is crossed off.
void close_report(const Request& request) {
  require_reports(request);
  const std::string kind = request.text("kind");
  if (std::ranges::count(report_kinds, kind) == 0)
    throw Failure("a report is a bug, a typo or an idea");
  realm::MessageList filed = request.studio().realm.messages().reports(kind);
  const auto found = std::ranges::find_if(filed.messages(), [&](const realm::Message& one) {
    return to_millis(one.sent) == document::long_at(request.params, "when") &&
           one.author_name == request.text("author") && one.body == request.text("text");
  });
  if (found == filed.messages().end()) throw Failure("someone has crossed that off already");
  request.studio().lobby.log_staff_action(
      request.page.account(), fmt::format("crossed off a {} from {}", kind, found->author_name));
  filed.remove(static_cast<std::size_t>(found - filed.messages().begin()));
  request.reply(object());
}

/// For what the server does to itself, and answers later.
void run_task(const Request& request, std::string_view name, StaffPermission needs,
              const Services::Task& task, std::string_view when_done) {
  const auto begin = [task, when_done](StaffJob& job) {
    if (!task) return lobby::refused("This server cannot do that.");
    job.lobby.hub.undo.barrier();
    task([reply = std::exchange(job.reply, nullptr), when_done](const std::string& problem) {
      reply(problem.empty() ? lobby::done("{}", when_done) : lobby::refused("{}", problem));
    });
    return StaffOutcome{.is_done = true};
  };
  perform(request.studio().lobby, request.staff_actor(), {.action = std::string(name)},
          {name, needs}, begin, request.staff_reporter());
}

void back_up(const Request& request) {
  run_task(request, "backup", StaffPermission::reload, request.studio().services.back_up,
           "The backup is taken.");
}

/// The page learns that it worked by losing its connection.
void restart(const Request& request) {
  run_task(request, "restart", StaffPermission::reload, request.studio().realm.restart, "");
}

constexpr auto running_table = std::to_array<Method>({
    {"vitals", show_vitals, false},
    {"reports", list_reports, false},
    {"reports.close", close_report, false},
    {"backup", back_up, false},
    {"restart", restart, false},
});

}  // namespace

std::span<const Method> running_methods() { return running_table; }

}  // namespace mudlark::studio
