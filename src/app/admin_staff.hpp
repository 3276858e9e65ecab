#pragma once

#include "lobby/lobby.hpp"
#include "lobby/staff_actions.hpp"
#include "net/admin_socket.hpp"
#include "tools/report.hpp"

// Staff actions from the command line: through the running server, or else on the data folder
// itself.
namespace mudlark::app {

/// Prints what came of it. Throws Failure.
tools::ExitStatus request_staff_action(const std::string& data, const lobby::StaffRequest& request,
                                       tools::OutputFormat format);
/// Reads a new password from standard input, and returns its hash. Throws Failure.
std::string read_new_password(const std::string& account);

/// The server's end. It answers only once what was done is stored.
void answer_admin(lobby::Lobby& lobby, const std::string& request,
                  const net::AdminSocket::Answer& answer);

}  // namespace mudlark::app
