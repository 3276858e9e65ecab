#pragma once

#include <memory>
#include <string>

// Loads the TLS certificate and its key.

namespace boost::asio::ssl {
class context;
}

namespace mudlark::net {

/// What TLS connections are served with: two PEM files.
class Certificate {
 public:
  /// Throws Failure.
  Certificate(std::string chain_file, std::string key_file);

  /// Connections made from now on use what the files hold now. After a Failure, nothing has
  /// changed.
  void reread();
  const std::shared_ptr<boost::asio::ssl::context>& context() const { return context_; }

 private:
  std::string chain_file_;
  std::string key_file_;
  std::shared_ptr<boost::asio::ssl::context> context_;
};

}  // namespace mudlark::net
