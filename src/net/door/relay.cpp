#include "net/door/relay.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include "base/failure.hpp"
#include "net/clock.hpp"

namespace mudlark::net::door {
namespace {

constexpr char stop_key = '\x18';
/// A program that has shown nothing by then is taken to be stuck.
constexpr Duration time_to_start = 15s;
/// DOSBox cannot pass on a hang-up, so its program gets a moment to finish what it is writing.
constexpr Duration dos_grace = 1s;

/// Raises DTR, which opens DOSBox's link, and waits a quarter of a second.
constexpr auto dtr_com = std::to_array<unsigned char>({
    0xBA, 0xFC, 0x03,        //       mov dx, 3FCh    ; COM1's modem control
    0xB0, 0x03,              //       mov al, 3       ; DTR and RTS
    0xEE,                    //       out dx, al
    0x31, 0xC0,              //       xor ax, ax
    0x8E, 0xD8,              //       mov ds, ax
    0x8B, 0x1E, 0x6C, 0x04,  //       mov bx, [46Ch]  ; the BIOS's ticks
    0xA1, 0x6C, 0x04,        // wait: mov ax, [46Ch]
    0x29, 0xD8,              //       sub ax, bx
    0x83, 0xF8, 0x04,        //       cmp ax, 4
    0x72, 0xF6,              //       jb wait
    0xC3,                    //       ret
});

// The second DTR.COM is there for its wait, in which the last of the output gets away.
constexpr std::string_view dosbox_settings = R"([cpu]
cycles=fixed 10000
[mixer]
nosound=true
[midi]
mpu401=none
mididevice=none
[serial]
serial1=nullmodem server:127.0.0.1 port:{port} transparent:1 usedtr:1
serial2=disabled
[autoexec]
mount c "{drive}"
config -securemode
c:
cd {folder}
{folder}\DTR.COM
{fossil}
{command}
{folder}\DTR.COM
exit
)";

struct Ending {
  std::string why;        ///< It is to be stopped. Empty if it has ended, or the call has.
  bool was_mute = false;  ///< It ended, or was given up on, before it had sent a byte.
};

/// Carries bytes both ways.
Ending pump_bytes(CallerConnection& caller, const ChildProcess& child, int stream,
                  Timeouts timeouts) {
  const Clock clock;
  const Instant end = clock.now() + timeouts.total;
  Instant quiet_until = clock.now() + std::min(time_to_start, timeouts.idle);
  bool started = false;
  char last_key = 0;
  while (!caller.has_hung_up() && clock.now() < end) {
    if (clock.now() >= quiet_until) return {"fell silent, and was stopped", !started};
    // Keys that are typed ahead wait until the program is there to take them.
    while (const std::optional<char> key = started ? caller.take_key() : std::nullopt) {
      if (std::exchange(last_key, *key) == stop_key && key == stop_key)
        return {"was stopped by its caller"};
      write_keys(stream, {&*key, 1});
      quiet_until = clock.now() + timeouts.idle;
    }
    const auto ready =
        caller.wait(std::min(end, quiet_until) - clock.now(), {stream, child.control_socket()});
    if (ready == child.control_socket()) return {.was_mute = !started};
    if (!ready) continue;
    if (const auto bytes = read_some(stream)) {
      caller.write(*bytes);
      started = true;
      quiet_until = clock.now() + timeouts.idle;
    } else {
      stream = -1;
    }
  }
  return {};
}

std::string end(ChildProcess& child, const std::string& why) {
  child.hang_up();
  const std::string trouble = child.finish();
  return why.empty() ? trouble : why;
}

std::pair<FileDescriptor, int> listen_on_loopback() {
  FileDescriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const general = reinterpret_cast<sockaddr*>(&address);
  socklen_t length = sizeof address;
  if (bind(listener.number(), general, length) != 0 || listen(listener.number(), 1) != 0 ||
      getsockname(listener.number(), general, &length) != 0)
    throw_errno("listen for DOSBox");
  return {std::move(listener), ntohs(address.sin_port)};
}

}  // namespace

std::string relay(CallerConnection& caller, const ProcessSpec& program, Timeouts timeouts) {
  ChildProcess child(program);
  return end(child, pump_bytes(caller, child, child.stream(), timeouts).why);
}

std::string relay(CallerConnection& caller, const DosProgram& program, Timeouts timeouts) {
  if (program.drive.find_first_of("\"%\r\n") != std::string::npos)
    throw Failure("DOSBox cannot mount a folder with a name like " + program.drive);
  const auto [listener, port] = listen_on_loopback();
  write_bytes(program.folder + "/DTR.COM", std::string(dtr_com.begin(), dtr_com.end()));
  write_bytes(
      program.folder + "/DOSBOX.CFG",
      fmt::format(dosbox_settings, fmt::arg("port", port), fmt::arg("drive", program.drive),
                  fmt::arg("folder", program.dos_folder), fmt::arg("fossil", program.fossil),
                  fmt::arg("command", program.command)));
  ChildProcess dosbox({.command = {"dosbox", "-conf", "DOSBOX.CFG"},
                       .folder = program.folder,
                       .stdio = ProcessSpec::Stdio::none,
                       .environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"},
                       .error_file = "/dev/null"});

  std::array<pollfd, 2> watched{{{listener.number(), POLLIN}, {dosbox.control_socket(), POLLIN}}};
  poll(watched.data(), watched.size(), time_to_start / 1ms);
  if (watched[0].revents == 0) {
    const std::string trouble = end(dosbox, "");
    return "needs DOSBox, which " + (trouble.empty() ? "never opened its serial port" : trouble);
  }
  FileDescriptor serial(accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
  const Ending ending = pump_bytes(caller, dosbox, serial.number(), timeouts);
  serial = {};
  poll(&watched[1], 1, dos_grace / 1ms);
  std::string trouble = end(dosbox, ending.why);
  if (!ending.was_mute) return trouble;
  return fmt::format("{}; it sent nothing to COM1, so {}", trouble.empty() ? "ended" : trouble,
                     program.fossil.empty() ? "it may need a FOSSIL driver: see docs/igms.md"
                                            : "check its settings and the FOSSIL driver's");
}

}  // namespace mudlark::net::door
