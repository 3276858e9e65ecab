#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/file_descriptor.hpp"
#include "net/server.hpp"

// A socket in the data folder, through which `mudlark admin` reaches the running server.
//
// Each connection carries one request and one answer. Only the server's user, and root, can
// connect.
namespace mudlark::net {

class AdminSocket {
 public:
  static constexpr std::string_view file_name = "admin.sock";

  using Answer = std::function<void(std::string)>;
  /// It is called on the game's thread, and may answer later.
  using Handler = std::function<void(const std::string& request, const Answer& answer)>;

  /// The caller must have locked the folder. Throws Failure.
  AdminSocket(const std::string& folder, Server& server, Handler handler);
  AdminSocket(const AdminSocket&) = delete;
  AdminSocket& operator=(const AdminSocket&) = delete;
  ~AdminSocket();

 private:
  void accept_next();

  Server& server_;
  Worker& worker_;
  Handler handler_;
  FileDescriptor folder_;
  FileDescriptor listener_;
};

/// The answer of the server that is using a data folder; or nothing, if none is. Throws Failure.
std::optional<std::string> ask_server(const std::string& folder, std::string_view request);

}  // namespace mudlark::net
