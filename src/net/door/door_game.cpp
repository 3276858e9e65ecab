#include "net/door/door_game.hpp"

#include "base/cp437.hpp"
#include "base/failure.hpp"
#include "base/flags.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/door/child_process.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::net::door {
namespace {

/// Added to the time limit, so that a door which enforces the limit itself can end first.
constexpr Duration overtime = 2s;

TerminalFeatures features_of(const Console& console) {
  return {console.rendering().only_ascii ? Encoding::ascii : Encoding::utf8, console.colour(),
          console.can_show_screens()};
}

std::string filled_in(std::string word, const std::map<std::string, std::string>& values) {
  for (const auto& [name, value] : values) {
    for (auto at = word.find(name); at != std::string::npos;
         at = word.find(name, at + value.size()))
      word.replace(at, name.size(), value);
  }
  return word;
}

struct DoorUser {
  int number = 0;
};

struct DoorUserForm {
  static void fields(document::Is<DoorUser> auto& user, auto&& field) {
    field("number", user.number);
  }
};

/// Many doors know a caller by their user number. These start at 2, since a BBS's 1 is its sysop.
int user_number(Ledger& ledger, const std::string& account) {
  constexpr document::RecordKind numbers{"door.user", 1};
  const std::string key = lowered(account);
  DoorUser user;
  document::decode<DoorUserForm>(numbers.get(ledger, key), user);
  if (user.number == 0) user.number = static_cast<int>(ledger.shelf(numbers.name).size()) + 2;
  numbers.put(ledger, key, document::encode<DoorUserForm>(user));
  return user.number;
}

/// Writes the drop file, and says how to run the door.
ProcessSpec prepare(const DoorSettings& door, const std::filesystem::path& folder, int node,
                    const std::string& account, int number, const Console& console) {
  const std::string name = cp437::from_utf8(account);
  const drop::Caller caller{
      .name = name,
      .alias = name,
      .time_left = door.time_limit,
      .ansi = console.colour(),
      .node = node,
      .socket = door.on_socket ? std::optional(inherited_socket) : std::nullopt,
      .number = number};
  const std::string drop_file = folder / drop::file_names.at(ordinal(door.drop_file));
  make_folder(folder);
  write_bytes(drop_file, drop::write(door.drop_file, caller));

  const std::map<std::string, std::string> values{
      {"{drop}", drop_file},
      {"{drop_folder}", folder},
      {"{node}", std::to_string(node)},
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
        time_limit_(door.hub_.timers) {
    input_.feed("\r");  // The Enter that chose the door may have a line feed to come.
  }

  void start() {
    console_.start_passthrough([this](char key) { type({&key, 1}); });
    time_limit_.set(door_.hub_.timers.now() + door_.settings_.time_limit + overtime, [this] {
      out_of_time_ = true;
      child_.hang_up();
    });
    when_readable(child_.stream(), &RunningDoor::listen);
    when_readable(child_.control_socket(), &RunningDoor::finish);
  }

  void type(std::string_view keys) { write_keys(child_.stream(), input_.feed(keys)); }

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

  void show(std::string_view bytes) {
    if (session_) console_.pass_through(output_.feed(bytes));
  }

  void listen() {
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
  Alarm time_limit_;
  bool out_of_time_ = false;
};

/// Keys go straight to the door. This is for clients that send whole lines.
class DoorGame::LineMode : public Mode {
 public:
  explicit LineMode(std::weak_ptr<RunningDoor> running) : running_(std::move(running)) {}

  void on_line(std::string_view line) override {
    if (const auto running = running_.lock()) running->type(std::string(line) + "\r");
  }
  void on_hang_up() override {
    if (const auto running = running_.lock()) running->hang_up();
  }
  Prompt prompt() const override { return {}; }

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
    const auto folder = drop_folder_ / fmt::format("node{}", *node);
    running = std::make_shared<RunningDoor>(
        *this, *node, session, console,
        prepare(settings_, folder, *node, who.name, user_number(hub_.ledger, who.name), console));
  } catch (const std::runtime_error& error) {
    hub_.log.error("the door {} would not open: {}", key(), error.what());
    return refuse("That game would not start. It has been logged.");
  }
  running_doors_[*node] = running;
  session.push<LineMode>(running);
  running->start();
}

}  // namespace mudlark::net::door
