#pragma once

#include <map>
#include <set>
#include <string>

#include "session/client.hpp"

// MSDP, which sends named variables to MUD clients.
namespace mudlark::net::telnet {

/// One client's side of MSDP, whose variables are fields of the GMCP messages. Each call returns
/// the payload to send, if there is any.
class Msdp {
 public:
  std::string update(std::string_view message, const boost::json::value& fields);
  std::string receive(std::string_view payload);
  /// A payload that would make a new Msdp report the same variables.
  std::string subscription() const;

 private:
  std::string handle(std::string_view command, std::string_view argument);
  std::string list(std::string_view which) const;

  std::map<std::string_view, std::string> values_;  ///< Encoded.
  std::set<std::string_view> reported_;
};

}  // namespace mudlark::net::telnet
