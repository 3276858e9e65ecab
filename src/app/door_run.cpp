#include "app/door_run.hpp"

#include <csignal>
#include <ctime>
#include <fstream>
#include <random>

#include <sys/stat.h>

#include "asylum/asylum.hpp"
#include "asylum/files/igms.hpp"
#include "asylum/files/permissions.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/clock.hpp"
#include "net/door/relay.hpp"

namespace mudlark::app {
namespace {

using net::door::CallerConnection;
using net::door::Encoding;

void add_to_log(const asylum::Path& file, std::string_view entry) {
  std::ofstream(file, std::ios::app)
      << describe(net::Clock().now()) << ": " << printable(entry) << '\n';
}

/// As DOS would have it typed. Throws Failure.
std::string fossil_command(const asylum::GameFolder& game, std::string_view given) {
  if (trim(given).empty()) return {};
  const asylum::Invocation driver = invocation_of(game, printable(given));
  if (!driver.is_dos || !is_regular_file(driver.program))
    throw Failure(fmt::format("the FOSSIL driver {} is no DOS program on drive C", given));
  const std::string path = game.drive.dos_path(driver.program);
  return fmt::format("{}{} {}", path.ends_with(".BAT") ? "CALL " : "", path,
                     join(driver.arguments, " "));
}

/// The real caller, the real clock and real IGMs.
class LiveIo : public asylum::DoorIo {
 public:
  LiveIo(const CallerConnection::Options& connection, const asylum::GameFolder& game,
         const DoorRun& options)
      : caller_(connection), game_(game), options_(options) {}

  void write(std::string_view bytes) override { caller_.write(bytes); }
  bool has_hung_up() const override { return caller_.has_hung_up(); }
  Instant now() const override { return clock_.now(); }
  void log(std::string_view entry) override { add_to_log(game_.log(), entry); }

  void notify(std::string_view account, std::string_view news) override {
    if (!options_.notices.empty())
      std::ofstream(options_.notices, std::ios::app)
          << account << '\t' << printable(cp437::to_utf8(news)) << '\n';
  }

  std::optional<char> read(Duration timeout) override {
    if (const std::optional<char> key = caller_.take_key()) return key;
    if (!caller_.has_hung_up()) caller_.wait(timeout);
    return caller_.take_key();
  }

  lunatix::Date today() const override {
    const std::time_t time = std::time(nullptr);
    std::tm local{};
    localtime_r(&time, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  }

  std::string run(const asylum::IgmLaunch& igm) override {
    const net::door::Timeouts timeouts{igm.time_left, options_.idle_time};
    if (igm.dos) {
      const net::door::DosProgram program{igm.dos->drive, igm.node, igm.dos->node,
                                          join(igm.command, " "),
                                          fossil_command(game_, options_.fossil)};
      return relay(caller_, program, timeouts);
    }
    const net::door::ProcessSpec program{.command = igm.command,
                                         .folder = igm.node,
                                         .echoes = !options_.whole_lines,
                                         .environment = {"TERM=ansi"},
                                         .error_file = igm.log};
    return relay(caller_, program, timeouts);
  }

 private:
  CallerConnection caller_;
  net::Clock clock_;
  const asylum::GameFolder& game_;
  const DoorRun& options_;
};

std::optional<int> socket_to_use(const DoorRun& options, const drop::Caller& caller) {
  if (options.socket && !net::door::is_connected_socket(*options.socket))
    throw Failure(fmt::format("descriptor {} is not a connected socket", *options.socket));
  if (options.socket || options.stdio) return options.socket;
  // Some hosts name a socket that they have not passed on.
  const bool is_there = caller.socket && net::door::is_connected_socket(*caller.socket);
  return is_there ? caller.socket : std::nullopt;
}

CallerConnection::Options connection_options(const DoorRun& options, const drop::Caller& caller,
                                             const FileDescriptor& dialled) {
  const std::optional<int> socket = dialled ? dialled.number() : socket_to_use(options, caller);
  const Encoding usual = options.local ? Encoding::utf8 : Encoding::cp437;
  return {.socket = socket,
          .telnet = options.telnet.value_or(socket ? CallerConnection::Telnet::ignore
                                                   : CallerConnection::Telnet::off),
          .caller = {options.encoding.value_or(caller.ansi ? usual : Encoding::ascii), caller.ansi,
                     caller.ansi},
          .is_local = options.local,
          .timeout = options.idle_time};
}

void take_call(asylum::GameFolder& game, const DoorRun& options, const std::string& content) {
  const drop::Caller caller =
      options.local ? drop::Caller{.name = cp437::from_utf8(trim(options.name.value_or("Sysop"))),
                                   .host = drop::HostType::local}
                    : find_caller(game, options.drop_file);
  const asylum::Content texts = asylum::Content::load(content + "/asylum");
  const asylum::NodeFolder node(game, options.node ? options.node : caller.node);
  const FileDescriptor dialled =
      options.port ? net::door::connect_to_loopback(*options.port) : FileDescriptor();
  LiveIo io(connection_options(options, caller, dialled), game, options);
  const Duration time = std::min(caller.time_left.value_or(options.time_limit), options.time_limit);
  asylum::DoorScreen screen(io, {time, options.idle_time, options.columns, options.whole_lines});
  Dice dice(options.seed.value_or(std::random_device()()));
  asylum::play({game, node, texts, io, screen, dice, caller, options.is_muted});
}

}  // namespace

tools::ExitStatus run_door(const DoorRun& options, const std::string& content) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  asylum::GameFolder game(options.folder);
  try {
    umask(apply_permissions(game));  // IGMs inherit it.
    take_call(game, options, content);
  } catch (const std::runtime_error& error) {
    // Under a BBS, standard error often goes nowhere.
    add_to_log(game.log(), error.what());
    throw;
  }
  return tools::ExitStatus::ok;
}

}  // namespace mudlark::app
