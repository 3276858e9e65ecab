#pragma once

#include <array>
#include <optional>

#include <termios.h>

#include "base/file_descriptor.hpp"
#include "base/time.hpp"
#include "net/door/translation.hpp"
#include "net/telnet/parser.hpp"

// How a door program talks to its caller.
namespace mudlark::net::door {

/// A door's end of its caller's connection. Whatever that is, the door reads and writes CP437 and
/// ANSI. The end of input, a failed write, SIGHUP, SIGINT and SIGTERM are all a hang-up.
class CallerConnection : private telnet::Parser::Listener {
 public:
  enum class Telnet : std::uint8_t {
    off,
    ignore,     ///< Its commands are skipped: the BBS has done the negotiating.
    negotiate,  ///< The same, but we ask for character mode.
  };
  static constexpr std::array<std::string_view, 3> telnet_names{"off", "ignore", "negotiate"};

  struct Options {
    std::optional<int> socket;  ///< In place of standard input and output.
    Telnet telnet = Telnet::off;
    TerminalFeatures caller;
    bool is_local = false;  ///< Ctrl-C works.
    Duration timeout;       ///< For a caller who has stopped reading.
  };

  /// A terminal is made raw while this lasts.
  explicit CallerConnection(const Options& options);
  CallerConnection(const CallerConnection&) = delete;
  CallerConnection& operator=(const CallerConnection&) = delete;
  ~CallerConnection() override;

  void write(std::string_view bytes);
  /// Waits up to `timeout` for the caller to type or hang up, or for one of `others` to become
  /// readable. Returns the first of those that is.
  std::optional<int> wait(Duration timeout, std::initializer_list<int> others = {});
  /// No more is read until these are all taken, so the end of input comes after them.
  std::optional<char> take_key();
  bool has_hung_up() const { return hung_up_; }

 private:
  void send(std::string_view bytes);

  void on_text(std::string_view bytes) override;
  void on_command(telnet::Command) override {}
  void on_negotiation(telnet::Command, telnet::Option) override {}
  void on_subnegotiation(telnet::Option, std::string_view) override {}

  Options options_;
  int in_;
  int out_;
  FileDescriptor signals_;
  std::optional<termios> modes_found_;
  telnet::Parser parser_{0};
  InputFilter input_;
  OutputFilter output_;
  std::string keys_;
  bool hung_up_ = false;
  bool unwritable_ = false;
};

/// Whether a descriptor is a socket with someone at its other end.
bool is_connected_socket(int descriptor);
/// Throws Failure.
FileDescriptor connect_to_loopback(int port);

}  // namespace mudlark::net::door
