#include "net/door/door_game.hpp"

#include "base/cp437.hpp"
#include "base/failure.hpp"
#include "base/flags.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/door/child_process.hpp"
#include "net/door/door_users.hpp"
#include "session/charset.hpp"
#include "session/question.hpp"
#include "session/talk_line.hpp"

namespace mudlark::net::door {
namespace {

/// Added to the time limit, so that a door which enforces the limit itself can end first.
constexpr Duration overtime = 2s;
constexpr std::string_view notices_file = "NOTICES.TXT";
constexpr int max_notices = 100;
constexpr std::size_t max_notice_bytes = 500;
constexpr char talk_key = '\x14';  // Ctrl-T.
constexpr std::size_t max_tail_bytes = 200;

TerminalFeatures features_of(const Console& console) {
  // The console converts from UTF-8. Art reads better in ASCII than as rows of question marks.
  const bool has_art = !console.charset() || console.charset()->encode("═") != "?";
  return {has_art ? Encoding::utf8 : Encoding::ascii, console.colour(), console.can_show_screens()};
}

std::string filled_in(std::string word, const std::map<std::string, std::string>& values) {
  for (const auto& [name, value] : values) {
    for (auto at = word.find(name); at != std::string::npos;
         at = word.find(name, at + value.size()))
      word.replace(at, name.size(), value);
  }
  return word;
}

/// Writes the drop file, and says how to run the door.
ProcessSpec prepare(const DoorSettings& door, const std::filesystem::path& folder, int node,
                    const DoorUser& user, bool is_muted, const Console& console) {
  const std::string name = cp437::from_utf8(user.name);
  const drop::Caller caller{
      .name = name,
      .alias = name,
      .time_left = door.time_limit,
      .ansi = console.colour(),
      .node = node,
      .socket = door.on_socket ? std::optional(inherited_socket) : std::nullopt,
      .number = user.number};
  const std::string drop_file = folder / drop::file_names.at(ordinal(door.drop_file));
  make_folder(folder);
  std::filesystem::remove(folder / notices_file);
  write_bytes(drop_file, drop::write(door.drop_file, caller));

  const std::map<std::string, std::string> values{
      {"{drop}", drop_file},
      {"{drop_folder}", folder},
      {"{node}", std::to_string(node)},
      {"{muted}", is_muted ? "yes" : "no"},
      {"{notices}", folder / notices_file},
      {"{columns}", std::to_string(console.columns() > 0 ? console.columns() : 80)},
      {"{input}", console.can_show_screens() ? "keys" : "lines"}};
  ProcessSpec program{
      .folder = door.folder.empty() ? folder.string() : door.folder,
      .stdio = door.on_socket ? ProcessSpec::Stdio::socket : ProcessSpec::Stdio::terminal,
      .echoes = console.can_show_screens(),
      .environment = {console.can_show_screens() ? "TERM=ansi" : "TERM=dumb"}};
  for (const std::string& word : door.command) program.command.push_back(filled_in(word, values));
  return program;
}

}  // namespace

/// One run of the door. It outlasts its caller, until the process has gone too.
class DoorGame::RunningDoor : public std::enable_shared_from_this<RunningDoor> {
 public:
  RunningDoor(DoorGame& door, int node, Session& session, Console& console,
              const ProcessSpec& program)
      : door_(door),
        node_(node),
        account_(session.account),
        session_(session.id),
        console_(console),
        child_(program),
        input_(Encoding::utf8, door.settings_.encoding),
        output_(door.settings_.encoding, features_of(console)),
        plain_output_(door.settings_.encoding, {Encoding::utf8, false, false}),
        time_limit_(door.hub_.timers),
        reader_alarm_(door.hub_.timers),
        wants_keys_(console.can_show_screens()) {
    input_.feed("\r");  // The Enter that chose the door may have a line feed to come.
  }

  void start() {
    take_keys();
    time_limit_.set(door_.hub_.timers.now() + door_.settings_.time_limit + overtime, [this] {
      out_of_time_ = true;
      child_.hang_up();
    });
    when_readable(child_.stream(), &RunningDoor::listen);
    when_readable(child_.control_socket(), &RunningDoor::finish);
  }

  void type(std::string_view keys) { write_keys(child_.stream(), input_.feed(keys)); }

  /// A line that starts with a slash is talk, if it can be.
  void type_line(std::string_view line) {
    if (line.starts_with('/') &&
        door_.lobby_.run_command(*session_.get(), line.substr(1), HostCommands::quick))
      return;
    tail_.clear();
    // To a door that takes keys, an Enter after one would be the answer to its next question.
    type(std::string(line) + (wants_keys_ && line.size() == 1 ? "" : "\r"));
  }

  /// The door cannot be told, so what it draws is made plain on the way.
  void follow_screen_reader() {
    if (!wants_keys_ || !session_ || is_on_screen_ == console_.can_show_screens()) return;
    reader_alarm_.set(door_.hub_.timers.now(), [this] {
      if (!session_ || is_talking_) return;
      is_on_screen_ = console_.can_show_screens();
      output_ = OutputFilter(door_.settings_.encoding, features_of(console_));
      is_on_screen_ ? take_keys() : console_.end_passthrough();
      session_.get()->send_line(
          is_on_screen_
              ? "Keys go straight to the game again."
              : "Type a key or an answer, and Enter. Enter alone ends an answer of one letter.",
          style::notice);
    });
  }

  /// For after talk has interrupted the door: how to answer, and the question that it had asked.
  Text reminder() const {
    if (tail_.empty()) return {};
    Text text;
    if (!console_.token)
      text.line(style::exits, console_.can_show_screens()
                                  ? "(Ctrl-T opens a line for talk.)"
                                  : "(To talk, start the line with a slash: /reply WORDS)");
    return std::move(text.add(printable(tail_)));
  }

  Session* caller() const { return session_.get(); }

  void hang_up() {
    if (std::exchange(session_, {})) console_.end_passthrough();
    child_.hang_up();
  }

 private:
  void when_readable(int descriptor, void (RunningDoor::*then)()) {
    door_.server_.when_readable(descriptor, [weak = weak_from_this(), then] {
      if (const auto running = weak.lock()) (*running.*then)();
    });
  }

  void take_keys() {
    if (!wants_keys_) return;
    console_.start_passthrough(
        [this](char key) { key == talk_key ? open_talk_line() : type({&key, 1}); });
  }

  /// The door's output waits until the line has been typed.
  void open_talk_line() {
    Session& session = *session_.get();
    const auto answer = [weak = weak_from_this()](std::string_view line) {
      if (const auto running = weak.lock()) running->close_talk_line(line);
    };
    door_.hub_.turn(&session, [&] {
      session.push<Question>(session, "Talk> ", answer);
      console_.end_passthrough();
      is_talking_ = true;
    });
  }

  void close_talk_line(std::string_view line) {
    is_talking_ = false;
    input_.feed("\r");
    take_keys();
    if (std::exchange(has_output_waiting_, false))
      when_readable(child_.stream(), &RunningDoor::listen);
    run_talk(door_.lobby_, *session_.get(), line);
    follow_screen_reader();
  }

  void show(std::string_view bytes) {
    if (!session_) return;
    console_.pass_through(output_.feed(bytes));
    for (const char next : plain_output_.feed(bytes)) {
      if (next == '\n' || next == '\r') {
        tail_.clear();
      } else if (next == '\b') {
        tail_.resize(std::max<std::size_t>(tail_.size(), 1) - 1);
      } else if (tail_.size() < max_tail_bytes) {
        tail_ += next;
      }
    }
  }

  void listen() {
    has_output_waiting_ = is_talking_ && session_;
    if (has_output_waiting_) return;
    const std::optional<std::string> bytes = read_some(child_.stream());
    if (!bytes) return;
    show(*bytes);
    when_readable(child_.stream(), &RunningDoor::listen);
  }

  void finish() {
    const std::string trouble = child_.finish();
    for (std::string rest; !(rest = read_some(child_.stream()).value_or("")).empty();) show(rest);
    if (!trouble.empty())
      door_.hub_.log.warning("the door {}, run for {}, {}", door_.key(), account_, trouble);
    door_.hub_.turn(nullptr, [this] { door_.pass_on_notices(node_); });
    door_.running_doors_.erase(node_);

    Session* session = session_.get();
    if (!session) return;
    door_.hub_.turn(session, [&] {
      hang_up();
      if (out_of_time_) {
        session->send_line("Your time in that game is up.", style::notice);
      } else if (!trouble.empty()) {
        session->send_line("That game stopped unexpectedly. It has been logged.", style::harm);
      }
      door_.lobby_.leave(*session, {});
    });
  }

  DoorGame& door_;
  int node_;
  std::string account_;
  Id<Session> session_;  ///< `console_` is valid only while this is not null.
  Console& console_;
  ChildProcess child_;
  InputFilter input_;
  OutputFilter output_;
  OutputFilter plain_output_;
  std::string tail_;  ///< The door's last line, if it is unfinished.
  Alarm time_limit_;
  Alarm reader_alarm_;
  const bool wants_keys_;  ///< What the door was told as it started.
  bool is_on_screen_ = wants_keys_;
  bool out_of_time_ = false;
  bool is_talking_ = false;
  bool has_output_waiting_ = false;
};

/// Keys go straight to the door. This is for clients that send whole lines.
class DoorGame::LineMode : public Mode {
 public:
  explicit LineMode(std::weak_ptr<RunningDoor> running) : running_(std::move(running)) {}

  void on_line(std::string_view line) override {
    if (const auto running = running_.lock()) running->type_line(line);
  }
  void on_hang_up() override {
    if (const auto running = running_.lock()) running->hang_up();
  }
  Prompt prompt() const override {
    const auto running = running_.lock();
    return {running ? running->reminder() : Text()};
  }
  void report(Client&) const override {
    if (const auto running = running_.lock()) running->follow_screen_reader();
  }

 private:
  std::weak_ptr<RunningDoor> running_;
};

DoorGame::DoorGame(DoorSettings settings, const std::filesystem::path& drop_folder, Server& server,
                   Hub& hub, Host& lobby)
    : settings_(std::move(settings)),
      drop_folder_(absolute(drop_folder)),
      server_(server),
      hub_(hub),
      lobby_(lobby) {}

Text DoorGame::greeting() const {
  return std::move(
      Text().line().line(style::place, printable(settings_.name)).line(settings_.pitch));
}

std::optional<int> DoorGame::free_node() const {
  for (int node = 1; node <= settings_.nodes; ++node) {
    if (!running_doors_.contains(node)) return node;
  }
  return std::nullopt;
}

std::filesystem::path DoorGame::folder_of(int node) const {
  return drop_folder_ / fmt::format("node{}", node);
}

bool DoorGame::holds_the_muted() const {
  return std::ranges::any_of(settings_.command, [](const std::string& word) {
    return word.find("{muted}") != std::string::npos;
  });
}

/// A door is told only as it starts, so a call that began before a mute must end.
void DoorGame::on_standing_changed(const Standing& before, const Standing& now) {
  if (before.is_muted || !now.is_muted) return;
  for (const auto& [node, running] : running_doors_) {
    if (Session* session = running->caller(); session && session->account == now.account)
      return lobby_.leave(*session, {});
  }
}

void DoorGame::pass_on_notices(int node) {
  const std::string text = read_bytes(folder_of(node) / notices_file).value_or("");
  std::string_view rest = text;
  for (int count = 0; count < max_notices && !rest.empty(); ++count) {
    const std::string_view line = take_line(rest);
    const std::size_t tab = line.find('\t');
    const auto account =
        lobby_.account_named(DoorUsers(hub_.ledger).account_of(line.substr(0, tab)));
    if (account && tab != std::string_view::npos)
      lobby_.notify(*account,
                    printable(fmt::format("From {}: {}", name(),
                                          cut_to(trim(line.substr(tab)), max_notice_bytes))));
  }
}

void DoorGame::enter(Session& session, const Identity& who) {
  const auto refuse = [&](std::string_view why) {
    session.send_line(why, style::notice);
    lobby_.leave(session, {});
  };
  const std::optional<int> node = free_node();
  if (!node) return refuse("Every node of that game is in use. Try again in a few minutes.");

  auto& console = dynamic_cast<Console&>(session.client());
  std::shared_ptr<RunningDoor> running;
  try {
    make_folder(drop_folder_.parent_path(), std::filesystem::perms::owner_all);
    const DoorUser user = DoorUsers(hub_.ledger).user_of(who.name);
    running = std::make_shared<RunningDoor>(
        *this, *node, session, console,
        prepare(settings_, folder_of(*node), *node, user, who.standing->is_muted, console));
  } catch (const std::runtime_error& error) {
    hub_.log.error("the door {} would not open: {}", key(), error.what());
    return refuse("That game would not start. It has been logged.");
  }
  running_doors_[*node] = running;
  session.push<LineMode>(running);
  running->start();
}

}  // namespace mudlark::net::door
