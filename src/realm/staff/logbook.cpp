#include "realm/staff/logbook.hpp"

#include <algorithm>
#include <deque>

#include "base/unicode.hpp"
#include "realm/commands/lobby_commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/staff/scripting.hpp"

namespace mudlark::realm {
namespace {

constexpr std::size_t max_log_lines = 300;
constexpr int usual_log_lines = 15;
constexpr std::size_t longest_log_line = 200;

enum class Topic : std::uint8_t { levels, rip, players, syslog, help, logins };
constexpr Names<6> topic_names{"levels", "rip", "players", "syslog", "help", "logins"};

/// The latest lines on each topic, since the server started.
class Logbook {
 public:
  struct Line {
    Instant when;
    int min_level;
    std::string text;
    std::string address;  ///< For the senior staff alone.
  };

  explicit Logbook(World& world) : world_(world) {}

  void add(Topic topic, std::string_view text, int min_level = 0, std::string address = {}) {
    std::deque<Line>& lines = topics_.at(ordinal(topic));
    if (lines.size() == max_log_lines) lines.pop_front();
    lines.push_back(
        {world_.now(), min_level, std::string(cut_to(text, longest_log_line)), std::move(address)});
    world_.undo.record([&lines] {
      if (!lines.empty()) lines.pop_back();
    });
  }

  void show(const Character& reader, Topic topic, int count) const {
    std::vector<std::string> shown;
    const std::deque<Line>& lines = topics_.at(ordinal(topic));
    for (auto at = lines.rbegin(); at != lines.rend() && std::ssize(shown) < count; ++at) {
      if (at->min_level > reader.command_level()) continue;
      const bool has_address = !at->address.empty() && reader.command_rank() >= Rank::greater_god;
      shown.push_back(fmt::format("{}  {}{}", describe(at->when), at->text,
                                  has_address ? ", from " + at->address : ""));
    }
    if (shown.empty()) return reader.tell("There has been nothing since the server started.");
    std::ranges::reverse(shown);
    reader.page(Text().line(join(shown, "\n")));
  }

 private:
  World& world_;
  std::array<std::deque<Line>, topic_names.size()> topics_;
};

void keep_logbook(Events& events, const std::shared_ptr<Logbook>& book) {
  events.staff_news.listen([book](const event::StaffNews& news) {
    book->add(Topic::syslog, news.text, news.min_level);
  });
  events.did_gain_level.listen([book](const event::Someone& gain) {
    book->add(Topic::levels,
              fmt::format("{} reached level {}", gain.actor.name(), gain.actor.level));
  });
  events.is_dying.listen([book](const event::Death& death) {
    if (!death.victim.player) return;
    const bool is_killed = death.killer && death.killer != &death.victim;
    book->add(Topic::rip,
              fmt::format("{} was killed by {} in room {}", death.victim.name(),
                          is_killed ? death.killer->name() : "wounds", death.victim.room->vnum()));
  });
  events.did_miss_help.listen([book](const event::Speech& miss) {
    book->add(Topic::help, fmt::format("{} found no help on {}", miss.actor.name(), miss.words));
  });
  events.did_log_in.listen([book](const event::Someone& login) {
    const Player& player = *login.actor.player;
    const bool is_new = player.born == player.last_seen;
    const std::string text = login.actor.name() + (is_new ? ", who is new" : "");
    book->add(Topic::logins, text, player.invisibility, player.last_address);
    if (is_new) book->add(Topic::players, text, player.invisibility, player.last_address);
  });
}

/// Takes a number of lines, if there is one. Explains a mistake.
std::optional<int> take_line_count(Call& call, int usual) {
  const auto count = call.rest().empty() ? usual : parse_int(call.rest());
  if (count > 0) return count;
  call.usage();
  return std::nullopt;
}

void do_recent(Call& call, const Logbook& book) {
  if (const auto count = take_line_count(call, max_log_lines))
    book.show(call.actor, Topic::logins, *count);
}

void do_changelog(Call& call, const MessageStore& messages) {
  if (call.rest().empty()) return call.usage();
  MessageList changes = messages.reports("change");
  if (changes.is_full()) changes.remove(0);
  changes.add(
      {call.player().number, call.actor.name(), call.world.now(), "", std::string(call.rest())});
  call.reply("Noted. 'file changelog' shows it.");
}

void show_changes(Call& call, const MessageStore& messages, int count) {
  const MessageList changes = messages.reports("change");
  Text text;
  for (auto at = changes.messages().rbegin(); at != changes.messages().rend() && count-- > 0; ++at)
    text.line(fmt::format("{}  {}: {}", describe(at->sent), at->author_name, at->body));
  text.empty() ? call.reply("No changes have been noted.") : call.actor.page(text);
}

void do_file(Call& call, Host& host, const Logbook& book, const ScriptEngine& scripts,
             const MessageStore& messages) {
  constexpr Names<8> kept_elsewhere{"xnames",   "rentgone", "crash",  "deletes",
                                    "restarts", "usage",    "badpws", "olc"};
  const std::string_view name = call.word();
  const auto count = take_line_count(call, usual_log_lines);
  if (!count) return;
  if (const auto topic = find_abbreviation(name, topic_names))
    return book.show(call.actor, static_cast<Topic>(*topic), *count);
  if (abbreviates(name, "changelog")) return show_changes(call, messages, *count);
  if (abbreviates(name, "errors") || abbreviates(name, "trigger"))
    return call.actor.page(script_errors(scripts));
  if (abbreviates(name, "godcmds")) {
    if (!pass_to_lobby(call, host, "stafflog")) call.reply("You may not read the staff's log.");
  } else if (find_abbreviation(name, kept_elsewhere)) {
    call.reply(
        "That cannot be read from inside the game. The operator has the server's log and files.");
  } else {
    call.reply("The files are: {}, changelog, errors and godcmds.", join(topic_names, ", "));
  }
}

}  // namespace

void add_logbook(Interpreter& interpreter, Host& host, const ScriptEngine& scripts,
                 const MessageStore& messages) {
  const auto book = std::make_shared<Logbook>(interpreter.world);  // The listeners own it.
  keep_logbook(interpreter.world.events, book);
  interpreter.commands.add({
      {.names = "file",
       .who = Who::gods,
       .run = with(do_file, host, *book, scripts, messages),
       .usage = " | NAME | NAME LINES",
       .help = "Shows the end of one of the logs, such as that of deaths (rip), or lists them."},
      {.names = "recent",
       .who = Who::immortals,
       .run = with(do_recent, *book),
       .usage = " | COUNT",
       .help = "Lists who has entered the realm since the server started."},
      {.names = "changelog",
       .who = Who::implementors,
       .run = with(do_changelog, messages),
       .usage = "WORDS",
       .help = "Notes a change to the game, for 'file changelog'. The latest 200 are kept.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
