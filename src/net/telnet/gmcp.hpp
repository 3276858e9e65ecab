#pragma once

#include <optional>
#include <set>
#include <string>

#include "session/mode.hpp"

// GMCP, which sends JSON to MUD clients.
namespace mudlark::net::telnet {

/// One client's side of GMCP: which modules it wants. Until it says, it gets them all.
class Gmcp {
 public:
  /// What a message from the client calls for.
  struct Request {
    bool resubscribed = false;
    bool ping = false;
    std::optional<Credentials> credentials;
  };

  Request receive(std::string_view message);
  /// Whether to send a message of that name now.
  bool admits(std::string_view name);
  /// A message that would make a new Gmcp want the same.
  std::string subscription() const;

 private:
  bool wants(std::string_view name) const;

  bool has_offered_login_ = false;
  std::optional<std::set<std::string, std::less<>>> modules_;  ///< In lower case.
};

}  // namespace mudlark::net::telnet
