#pragma once

#include <string>
#include <vector>

#include "net/telnet/protocol.hpp"
#include "session/document.hpp"

// Negotiates telnet options.
namespace mudlark::net::telnet {

/// Which options are in force on each side. It never answers an answer, so no two parties can
/// loop (RFC 1143). Each call returns the bytes to send, if there are any.
class Options {
 public:
  enum class Side : std::uint8_t { ours, theirs };

  /// Asks to turn an option on or off. The client may turn it on later only while we want it.
  std::string request(Side side, Option option, bool on);
  std::string receive(Command verb, Option option);

  bool is_agreed(Side side, Option option) const;
  /// Whether we want it, and the client's last word was no.
  bool is_refused(Side side, Option option) const;

  // For a restart, which the client knows nothing of.
  document::array pack() const;
  void unpack(const document::array& packed);

 private:
  struct State {
    Side side;
    Option option;
    bool wanted = false;
    bool announced = false;  ///< What we last told the client, or it told us.
    bool agreed = false;
    int unanswered = 0;
  };

  State* find(Side side, Option option);

  std::vector<State> states_;  ///< Only those that we have asked about.
};

}  // namespace mudlark::net::telnet
