#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/staff_job.hpp"
#include "session/table.hpp"

// Staff actions that only look.
namespace mudlark::lobby {
namespace {

/// More would hold up the game, and a longer start of a name finds the rest.
constexpr std::size_t max_accounts_listed = 1000;
constexpr std::size_t max_log_entries_shown = 40;
constexpr std::size_t max_neighbours_shown = 20;

StaffOutcome listing(const Table& table, std::string_view if_empty, std::string_view key,
                     document::array rows) {
  return {
      true, table.rows.empty() ? Text().line(if_empty) : lay_out(table), {{key, std::move(rows)}}};
}

document::value json_of(const Sanction* sanction) {
  if (!sanction) return nullptr;
  return document::object{
      {"by", sanction->by},
      {"reason", sanction->reason},
      {"until", sanction->until ? document::value(to_millis(*sanction->until)) : nullptr}};
}

/// The key of their game, or "menu". Empty if they are away, or hidden from the actor.
std::string whereabouts(const StaffJob& job, const std::string& account) {
  const Lobby& lobby = job.lobby;
  const bool is_hidden =
      lobby.is_concealed(account) && lobby.authority_of(account).rank > job.authority.rank;
  if (!lobby.session_of(account) || is_hidden) return {};
  const Game* game = lobby.online().at(account).game;
  return std::string(game ? game->key() : "menu");
}

/// What is known of an account without reading it.
struct Overview {
  Overview(const StaffJob& job, const std::string& account)
      : name(account),
        role(role_names.at(ordinal(job.lobby.accounts.role_of(account)))),
        authority(job.lobby.authority_of(account)),
        where(whereabouts(job, account)),
        sanctions(job.lobby.directory.sanctions_on(account)) {}

  std::string describe_rank() const {
    const std::string_view rank = role_names.at(static_cast<std::size_t>(authority.rank));
    return rank == role ? std::string(authority.rank > 0 ? role : "")
                        : fmt::format("{}, by level", rank);
  }

  document::object json() const {
    document::object fields{{"name", name},
                            {"role", role},
                            {"rank", authority.rank},
                            {"playing", where.empty() ? nullptr : document::value(where)}};
    for (const auto& [state, sanction] : sanctions) fields[state] = json_of(sanction);
    return fields;
  }

  std::string name;
  std::string_view role;
  Authority authority;
  std::string where;
  Directory::SanctionsByState sanctions;
};

/// Those whose latest login was from such an address. A superior's address is not the actor's to
/// know.
std::vector<std::string> accounts_at(const StaffJob& job,
                                     const std::function<bool(const std::string&)>& is_wanted) {
  std::vector<std::string> names;
  for (const auto& [account, address] : job.lobby.accounts.addresses()) {
    if (names.size() > max_accounts_listed) break;
    if (is_wanted(address) && job.lobby.authority_of(account).rank <= job.authority.rank)
      names.push_back(account);
  }
  return names;
}

std::vector<std::string> accounts_wanted(const StaffJob& job) {
  std::vector<std::string> names;
  if (job.request.value == "staff") {
    std::ranges::copy(job.lobby.directory.staff(), std::back_inserter(names));
  } else if (job.request.value == "online") {
    for (const auto& [account, player] : job.lobby.online()) {
      if (!whereabouts(job, account).empty()) names.push_back(account);
    }
  } else if (is_address_pattern(job.request.target)) {
    names = accounts_at(job, [&](const std::string& address) {
      return pattern_covers(job.request.target, address);
    });
  } else {
    const auto& all = job.lobby.accounts.names();
    const std::string& start = job.request.target;
    for (auto at = all.lower_bound(start); at != all.end() && names.size() <= max_accounts_listed &&
                                           (start.empty() || abbreviates(start, *at));
         ++at)
      names.push_back(*at);
  }
  return names;
}

StaffOutcome list_accounts(StaffJob& job) {
  std::vector<std::string> names = accounts_wanted(job);
  const bool has_more = names.size() > max_accounts_listed;
  if (has_more) names.resize(max_accounts_listed);
  Table table{{{"Account"}, {"Rank"}, {"Playing"}, {"Marks"}}};
  document::array rows;
  for (const std::string& name : names) {
    const Overview one(job, name);
    table.rows.push_back(
        {name, one.describe_rank(), one.where, job.lobby.directory.marks_on(name)});
    rows.emplace_back(one.json());
  }
  StaffOutcome outcome = listing(table, "There are no such accounts.", "accounts", std::move(rows));
  outcome.data["more"] = has_more;
  if (has_more)
    outcome.text.line(fmt::format("Those are the first {}. Give the start of a name for others.",
                                  max_accounts_listed));
  return outcome;
}

bool may_read(const StaffJob& job, const Complaint& complaint) {
  return may_see_complaint(job.authority, job.lobby.authority_of(complaint.account));
}

void add_complaints_of_account(const StaffJob& job, StaffOutcome& outcome) {
  std::vector<std::string> numbers;
  for (const auto& [number, one] : job.lobby.complaints.all()) {
    if (one.account == job.account && may_read(job, one))
      numbers.push_back(fmt::format("{}{}", number, one.closed ? " (closed)" : ""));
  }
  if (!numbers.empty()) outcome.text.line("Complaints about them: " + join(numbers, ", "));
}

/// The other accounts that were last at an address of these logins: first, any under a sanction.
void add_neighbours(const StaffJob& job, const std::vector<LoginRecord>& logins,
                    StaffOutcome& outcome) {
  const Directory& directory = job.lobby.directory;
  std::vector<std::string> names = accounts_at(job, [&](const std::string& address) {
    return std::ranges::count(logins, address, &LoginRecord::address) > 0;
  });
  std::erase(names, job.account);
  std::ranges::stable_partition(
      names, [&](const std::string& name) { return !directory.marks_on(name).empty(); });
  const bool has_more = names.size() > max_neighbours_shown;
  if (has_more) names.resize(max_neighbours_shown);
  document::array rows;
  for (std::string& name : names) {
    rows.emplace_back(Overview(job, name).json());
    if (const std::string marks = directory.marks_on(name); !marks.empty())
      name += fmt::format(" ({})", marks);
  }
  if (!names.empty())
    outcome.text.line(
        fmt::format("At the same address: {}{}", join(names, ", "), has_more ? ", and more" : ""));
  outcome.data["same_address"] = std::move(rows);
}

StaffOutcome show_account(StaffJob& job) {
  const Overview one(job, job.account);
  StaffOutcome outcome{true, {}, one.json()};
  Text& text = outcome.text;
  text.line(style::heading, one.name).line(one.where.empty() ? "Away" : "Playing: " + one.where);
  if (one.authority.rank > 0) text.line("Rank: " + one.describe_rank());
  for (const auto& [state, sanction] : one.sanctions) {
    if (sanction)
      text.line(fmt::format("{} by {}{}.{}", capitalised(state), sanction->by,
                            sanction->describe_end(), sanction->describe_reason()));
  }
  document::array characters;
  for (const std::string& character : job.lobby.directory.characters_of(job.account)) {
    text.line("Plays " + character);
    characters.emplace_back(character);
  }
  document::array logins;
  const Account account = job.lobby.accounts.find(job.account).value_or(Account{});
  for (const LoginRecord& login : account.logins) {
    text.line(fmt::format("Logged in at {} from {}", describe(login.when), login.address));
    logins.emplace_back(
        document::object{{"when", to_millis(login.when)}, {"address", login.address}});
  }
  outcome.data["characters"] = std::move(characters);
  outcome.data["logins"] = std::move(logins);
  add_neighbours(job, account.logins, outcome);
  add_complaints_of_account(job, outcome);
  return outcome;
}

StaffOutcome list_bans(StaffJob& job) {
  Table table{{{"Banned"}, {"From"}, {"By"}, {"Until"}, {"Reason"}}};
  document::array rows;
  for (const auto& [pattern, ban] : job.lobby.directory.bans.all()) {
    const Sanction& terms = ban.terms;
    if (!terms.holds_at(job.lobby.hub.timers.now())) continue;
    table.rows.push_back({pattern, std::string(ban.describe_scope()), terms.by,
                          terms.until ? describe(*terms.until) : "", terms.reason});
    document::object& row = rows.emplace_back(json_of(&terms)).as_object();
    row["pattern"] = pattern;
    row["from"] = ban.describe_scope();
  }
  return listing(table, "Nobody is banned.", "bans", std::move(rows));
}

StaffOutcome list_deleted(StaffJob& job) {
  Table table{{{"Character"}, {"Was"}, {"Account"}, {"Deleted"}}};
  document::array rows;
  for (const AccountData* data : job.lobby.directory.games_data()) {
    for (const DeletedCharacter& one : data->deleted()) {
      table.rows.push_back({one.name, one.summary, one.account, describe(one.when)});
      rows.emplace_back(document::object{{"name", one.name},
                                         {"was", one.summary},
                                         {"account", one.account},
                                         {"when", to_millis(one.when)}});
    }
  }
  return listing(table, "No character was deleted in the last 30 days.", "deleted",
                 std::move(rows));
}

StaffOutcome search_log(StaffJob& job) {
  const auto show = [&hub = job.lobby.hub,
                     reply = std::exchange(job.reply, nullptr)](const auto& found) {
    hub.turn(nullptr, [&] {
      if (!found) return reply(refused("The log could not be read."));
      Text text;
      document::array rows;
      for (const StaffLog::Entry& entry : *found) {
        text.add(style::exits, describe(entry.when))
            .line(printable(fmt::format("  {} {}", entry.actor, entry.action)));
        rows.emplace_back(document::object{
            {"when", to_millis(entry.when)}, {"actor", entry.actor}, {"action", entry.action}});
      }
      if (found->empty()) text.line("The log has nothing with those words.");
      if (found->size() == max_log_entries_shown)
        text.line(
            fmt::format("Those are the latest {}. For earlier ones, add a name or a date, or -WORD "
                        "to leave some out.",
                        max_log_entries_shown));
      reply({true, text, {{"entries", std::move(rows)}}});
    });
  };
  job.lobby.staff_log.search(job.request.target, max_log_entries_shown, show);
  return {.is_done = true};
}

StaffOutcome list_complaints(const StaffJob& job, bool closed) {
  constexpr std::size_t max_words_bytes = 28;
  Table table{{{"No.", true}, {"When"}, {"By"}, {"About"}, {closed ? "Closed by" : "Words"}}};
  document::array rows;
  for (const auto& [number, one] : job.lobby.complaints.all()) {
    if (one.closed.has_value() != closed || !may_read(job, one)) continue;
    table.rows.push_back(
        {std::to_string(number), describe(one.when), one.by, one.about,
         one.closed ? one.closed->by : std::string(cut_to(one.words, max_words_bytes))});
    rows.emplace_back(document::encode<ComplaintForm>(one)).as_object()["number"] = number;
  }
  return listing(table,
                 closed ? "No complaint has been closed lately." : "There are no complaints.",
                 "complaints", std::move(rows));
}

StaffOutcome show_complaints(StaffJob& job) {
  const std::string& wanted = job.request.target;
  if (wanted.empty() || iequals(wanted, "closed")) return list_complaints(job, !wanted.empty());
  const Complaint* one = job.lobby.complaints.find(parse_int(wanted).value_or(0));
  if (!one || !may_read(job, *one)) return refused("There is no complaint with that number.");
  const std::string owner = one->about == one->account ? "" : fmt::format(" (of {})", one->account);
  Text text;
  text.line(style::heading,
            fmt::format("{} reported {}{} at {}", one->by, one->about, owner, describe(one->when)))
      .line(one->words);
  text.line(style::heading, one->lines.empty() ? "They had been shown no talk since they connected."
                                               : "The talk that they had been shown:");
  for (const std::string& line : one->lines) text.line("  " + line);
  if (const auto& closed = one->closed)
    text.line(style::heading,
              fmt::format("{} closed it at {}{}", closed->by, describe(closed->when),
                          closed->note.empty() ? "." : ": " + closed->note));
  return {true, text, document::encode<ComplaintForm>(*one)};
}

constexpr auto inquiry_table = std::to_array<StaffAction>({
    {.name = "list", .needs = StaffPermission::inspect, .run = list_accounts, .is_logged = false},
    {.name = "show",
     .needs = StaffPermission::inspect,
     .target = Target::up_to_equal,
     .run = show_account},
    {.name = "bans", .needs = StaffPermission::ban, .run = list_bans, .is_logged = false},
    {.name = "deleted", .needs = StaffPermission::erase, .run = list_deleted, .is_logged = false},
    {.name = "log", .needs = StaffPermission::log, .run = search_log, .is_logged = false},
    {.name = "complaints",
     .needs = StaffPermission::complaints,
     .run = show_complaints,
     .is_logged = false},
});

}  // namespace

std::span<const StaffAction> inquiry_actions() { return inquiry_table; }

}  // namespace mudlark::lobby
