#include "app/tty.hpp"

#include <csignal>

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "app/output.hpp"

namespace mudlark::app {
namespace {

// Clicks are reported in xterm's SGR form. Most terminals still select text if Shift is held.
constexpr std::string_view report_clicks = "\x1b[?1006h\x1b[?1000h";
constexpr std::string_view stop_reporting_clicks = "\x1b[?1000l\x1b[?1006l";

/// The signals that matter to a terminal program, as something to poll.
class Signals {
 public:
  Signals() {
    sigset_t signals{};
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGWINCH}) sigaddset(&signals, number);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    descriptor = signalfd(-1, &signals, SFD_CLOEXEC);
  }
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() { close(descriptor); }

  bool next_is_a_resize() const {
    signalfd_siginfo signal{};
    return read(descriptor, &signal, sizeof signal) > 0 && signal.ssi_signo == SIGWINCH;
  }

  int descriptor = -1;
};

}  // namespace

void Stdout::send(std::string_view bytes) { print(bytes); }

Tty::Tty(net::Transport& out, const net::ConnectionContext& context)
    : Console(out, context), lines_(context.hub.limits.line_bytes) {
  termios settings{};
  if (isatty(STDOUT_FILENO) != 0 && tcgetattr(STDIN_FILENO, &settings) == 0) usual_ = settings;
  has_cursor = usual_.has_value();
  reported.colour = wants_colour();
  set_palette(net::Palette::indexed);
  measure();
}

Tty::~Tty() {
  if (takes_keys()) print(net::leave_screen);
  Tty::hold_key_mode(false);
}

void Tty::hold_key_mode(bool on) {
  if (!usual_) return;
  print(on ? report_clicks : stop_reporting_clicks);
  termios settings = *usual_;
  if (on) {
    settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    settings.c_cc[VMIN] = 1;
  }
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void Tty::measure() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) set_window(window.ws_col, window.ws_row);
}

void Tty::receive(std::string_view bytes) {
  for (const char next : bytes) {
    if (!session()) return;
    if (takes_keys()) {
      type_key(next);
    } else if (const auto result = lines_.feed(next); result == net::LineReader::Result::line) {
      session()->receive(lines_.take());
    } else if (result == net::LineReader::Result::too_long) {
      session()->refuse_long_line();
    }
  }
}

void Tty::run(const std::function<Instant()>& now, const std::function<void()>& store) {
  Hub& hub = context().hub;
  const Signals signals;
  connect(context().greet);
  for (store(); session(); store()) {
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals.descriptor, POLLIN, 0}}};
    const Duration patience =
        std::clamp<Duration>(hub.timers.next_due().value_or(now() + 1h) - now(), 0ms, 1h);
    poll(sources.data(), sources.size(), static_cast<int>(patience.count()));
    hub.advance(now());
    if (sources[1].revents != 0)
      signals.next_is_a_resize() ? measure() : hub.stop("Everything is saved.");
    if (sources[0].revents == 0) continue;
    std::array<char, 256> bytes{};
    const ssize_t length = read(STDIN_FILENO, bytes.data(), bytes.size());
    length > 0 ? receive({bytes.data(), static_cast<std::size_t>(length)})
               : hub.stop("Everything is saved.");
  }
}

}  // namespace mudlark::app
