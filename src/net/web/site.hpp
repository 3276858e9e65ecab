#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

// Routes HTTP requests, and serves the web client's files.
namespace mudlark::net::web {

/// A page of plain text that is made anew for each request.
struct TextResponse {
  unsigned status;
  std::string text;
};
using TextRoutes = std::map<std::string, std::function<TextResponse()>, std::less<>>;

/// How the web client is reached.
struct SiteOptions {
  std::string assets;                ///< The folder of its files.
  std::string path = "/";            ///< Where a proxy that does not strip it has the site.
  std::vector<std::string> origins;  ///< Pages elsewhere that may open the WebSocket.
  std::set<std::string> proxies;     ///< Whose forwarding headers are believed.
  bool has_studio = false;
};

/// What the server needs of an HTTP request.
struct Request {
  std::string peer;
  std::string_view method;
  std::string_view target;
  bool is_upgrade = false;
  std::string host;
  std::string origin;
  std::string forwarded_host;
  std::string forwarded_for;
  std::string if_none_match;
};

struct Response {
  static constexpr unsigned switching_protocols = 101;

  unsigned status;
  std::string_view body;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::shared_ptr<const std::string> made_body;  ///< Owns `body`, if the site does not.
  bool is_studio = false;                        ///< Which page's WebSocket it is.
};

/// Its files are listed at the start, so no request can name any other. Each is read when it is
/// first asked for, and then kept.
class Site {
 public:
  /// Throws Failure for a proxy that is not an IP address.
  explicit Site(SiteOptions options);
  /// A site with only these routes: it has no files, and no way into the games.
  static Site of(TextRoutes routes);

  Response respond(const Request& request) const;
  /// The client's address, taken from X-Forwarded-For if the peer is one of our proxies.
  std::string client_address(const Request& request) const;

  const std::set<std::string>& proxies() const { return options_.proxies; }

 private:
  struct Asset {
    /// Returns whether it could be read.
    bool load();

    std::string path;
    std::string content;
    std::string tag;  ///< Empty until it is read.
  };

  Response route(const Request& request) const;
  bool allows_origin(const Request& request) const;

  SiteOptions options_;
  TextRoutes routes_;
  mutable std::map<std::string, Asset, std::less<>> assets_;
};

}  // namespace mudlark::net::web
