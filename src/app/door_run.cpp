#include "app/door_run.hpp"

#include <csignal>
#include <ctime>
#include <fstream>
#include <random>

#include <sys/stat.h>

#include "asylum/asylum.hpp"
#include "asylum/files/access.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/clock.hpp"
#include "net/door/relay.hpp"

namespace mudlark::app {
namespace {

using net::door::Encoding;
using net::door::Link;

void add_to_log(const asylum::Path& file, std::string_view entry) {
  std::ofstream(file, std::ios::app)
      << describe(net::Clock().now()) << ": " << printable(entry) << '\n';
}

/// The real caller, the real clock and real IGMs.
class LiveLine : public asylum::Line {
 public:
  LiveLine(const Link::Options& options, bool echoes, asylum::Path log)
      : link_(options), idle_time_(options.patience), echoes_(echoes), log_(std::move(log)) {}

  void write(std::string_view bytes) override { link_.write(bytes); }
  bool has_hung_up() const override { return link_.has_hung_up(); }
  Instant now() const override { return clock_.now(); }
  void log(std::string_view entry) override { add_to_log(log_, entry); }

  std::optional<char> read(Duration patience) override {
    if (const std::optional<char> key = link_.take_key()) return key;
    if (!link_.has_hung_up()) link_.wait(patience);
    return link_.take_key();
  }

  lunatix::Date today() const override {
    const std::time_t time = std::time(nullptr);
    std::tm local{};
    localtime_r(&time, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  }

  std::string run(const asylum::Launch& igm) override {
    const net::door::Patience patience{igm.time_left, idle_time_};
    if (igm.dos) {
      const net::door::DosProgram program{igm.dos->drive, igm.node, igm.dos->node,
                                          join(igm.command, " ")};
      return relay(link_, program, patience);
    }
    const net::door::Program program{.command = igm.command,
                                     .folder = igm.node,
                                     .echoes = echoes_,
                                     .environment = {"TERM=ansi"},
                                     .error_file = igm.log};
    return relay(link_, program, patience);
  }

 private:
  Link link_;
  net::Clock clock_;
  Duration idle_time_;
  bool echoes_;
  asylum::Path log_;
};

std::optional<int> socket_to_use(const DoorRun& options, const drop::Caller& caller) {
  if (options.socket && !net::door::is_connected_socket(*options.socket))
    throw Failure(fmt::format("descriptor {} is not a connected socket", *options.socket));
  if (options.socket || options.stdio) return options.socket;
  // Some hosts name a socket that they have not passed on.
  const bool is_there = caller.socket && net::door::is_connected_socket(*caller.socket);
  return is_there ? caller.socket : std::nullopt;
}

Link::Options link_options(const DoorRun& options, const drop::Caller& caller,
                           const Descriptor& dialled) {
  const std::optional<int> socket = dialled ? dialled.number() : socket_to_use(options, caller);
  const Encoding usual = options.local ? Encoding::utf8 : Encoding::cp437;
  return {.socket = socket,
          .telnet = options.telnet.value_or(socket ? Link::Telnet::ignore : Link::Telnet::off),
          .caller = {options.encoding.value_or(caller.ansi ? usual : Encoding::ascii), caller.ansi,
                     caller.ansi},
          .is_local = options.local,
          .patience = options.idle_time};
}

void take_call(asylum::Home& home, const DoorRun& options, const std::string& content) {
  const drop::Caller caller =
      options.local ? drop::Caller{.name = cp437::from_utf8(trim(options.name.value_or("Sysop"))),
                                   .host = drop::Host::local}
                    : find_caller(home, options.drop_file);
  const asylum::Book book = asylum::Book::load(content + "/asylum");
  const asylum::Node node(home, options.node ? options.node : caller.node);
  const Descriptor dialled =
      options.port ? net::door::connect_to_loopback(*options.port) : Descriptor();
  LiveLine line(link_options(options, caller, dialled), !options.whole_lines, home.log());
  const Duration time = std::min(caller.time_left.value_or(options.time_limit), options.time_limit);
  asylum::Screen screen(line, {time, options.idle_time, options.columns, options.whole_lines});
  Dice dice(options.seed.value_or(std::random_device()()));
  asylum::play({home, node, book, line, screen, dice, caller});
}

}  // namespace

tools::Status run_door(const DoorRun& options, const std::string& content) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  asylum::Home home(options.folder);
  try {
    umask(settle_access(home));  // IGMs inherit it.
    take_call(home, options, content);
  } catch (const std::runtime_error& error) {
    // Under a BBS, standard error often goes nowhere.
    add_to_log(home.log(), error.what());
    throw;
  }
  return tools::Status::fine;
}

}  // namespace mudlark::app
