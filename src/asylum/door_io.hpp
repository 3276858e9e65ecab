#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "asylum/files/paths.hpp"
#include "base/time.hpp"
#include "formats/lunatix/date.hpp"

// The interface between the game and its caller, the clock and IGMs.
namespace mudlark::asylum {

/// Thrown from wherever the game is waiting for a key, when none will come.
struct CallerGone : std::exception {
  enum class Why : std::uint8_t { hung_up, out_of_time, idle };

  explicit CallerGone(Why cause) : why(cause) {}
  Why why;
};

/// An IGM that is ready to run.
struct IgmLaunch {
  Path node;
  std::vector<std::string> command;
  Duration time_left;
  Path log;  ///< For its errors.

  struct Dos {
    Path drive;
    std::string node;
  };
  std::optional<Dos> dos;
};

/// All that the game has of the world outside its files: a caller, a clock and other programs.
/// The game is a process of its own, so unlike the others it simply waits for each key.
class DoorIo {
 public:
  virtual ~DoorIo() = default;

  /// CP437 and ANSI.
  virtual void write(std::string_view bytes) = 0;
  /// Nothing, if no key came in time or the caller has hung up. Enter is CR.
  virtual std::optional<char> read(Duration timeout) = 0;
  virtual bool has_hung_up() const = 0;

  virtual Instant now() const = 0;
  /// In the local time zone.
  virtual lunatix::Date today() const = 0;

  /// Runs an IGM with this caller. Returns what went wrong, or nothing. Throws Failure.
  virtual std::string run(const IgmLaunch& igm) = 0;
  /// For the sysop.
  virtual void log(std::string_view entry) = 0;
  /// Leaves news for another of the host's accounts, if the host takes any.
  virtual void notify(std::string_view /*account*/, std::string_view /*news*/) {}
};

}  // namespace mudlark::asylum
