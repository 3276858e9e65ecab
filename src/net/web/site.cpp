#include "net/web/site.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/file_descriptor.hpp"
#include "base/strings.hpp"
#include "net/socket.hpp"

namespace mudlark::net::web {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'self'";

constexpr auto media_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
});

std::string_view media_type(std::string_view name) {
  for (const auto& [ending, type] : media_types) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

Response refusal(unsigned status, std::string_view reason) {
  return {status, reason, {{"Content-Type", std::string(media_type(".txt"))}}};
}

/// Empty if it is not an IP address.
std::string canonical_address(std::string_view text) {
  error_code error;
  const auto address = asio::ip::make_address(std::string(trim(text)), error);
  return error ? "" : text_of(address);
}

/// Removes the last of a header's values, which the nearest proxy added, and returns it.
std::string_view take_last(std::string_view& values) {
  const std::size_t comma = values.rfind(',');
  const std::string_view last = values.substr(comma + 1);
  values = values.substr(0, comma == std::string_view::npos ? 0 : comma);
  return trim(last);
}

/// RFC 9110, 13.1.2: a weak tag matches too, as a proxy that compresses may have made ours one.
bool lists_tag(std::string_view if_none_match, std::string_view tag) {
  if (trim(if_none_match) == "*") return true;
  while (!if_none_match.empty()) {
    std::string_view one = take_last(if_none_match);
    if (one.starts_with("W/")) one.remove_prefix(2);
    if (one == tag) return true;
  }
  return false;
}

/// RFC 9112, 3.2.2: a target may be a whole address, whose host then replaces the Host header.
Request with_plain_target(Request request) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (!abbreviates(scheme, request.target)) continue;
    const std::string_view rest = request.target.substr(scheme.size());
    request.host = rest.substr(0, rest.find_first_of("/?"));
    request.target = rest.substr(request.host.size());
    if (!request.target.starts_with('/')) request.target = "/";
  }
  return request;
}

}  // namespace

Site::Site(SiteOptions options) : options_(std::move(options)) {
  options_.path = fs::path("/" + options_.path + "/").lexically_normal();
  for (const std::string& proxy : std::exchange(options_.proxies, {})) {
    if (canonical_address(proxy).empty())
      throw Failure("the proxy " + proxy + " is not an IP address");
    options_.proxies.insert(canonical_address(proxy));
  }
  std::error_code absent;
  for (const auto& entry : fs::recursive_directory_iterator(options_.assets, absent)) {
    if (!entry.is_regular_file()) continue;

    const std::string name = entry.path().lexically_relative(options_.assets);
    if (name.starts_with("studio/") && !options_.has_studio) continue;
    assets_[name].path = fs::absolute(entry.path());
  }
}

bool Site::Asset::load() {
  if (!tag.empty()) return true;
  try {
    content = read_bytes(path).value();
  } catch (const std::exception&) {
    return false;  // An upgrade may be replacing it.
  }
  tag = fmt::format("\"{:x}\"", std::hash<std::string>()(content));
  return true;
}

Site Site::of(TextRoutes routes) {
  Site site({});
  site.routes_ = std::move(routes);
  return site;
}

Response Site::respond(const Request& request) const {
  Response response = route(with_plain_target(request));
  response.headers.insert(response.headers.end(),
                          {{"Content-Security-Policy", std::string(security_policy)},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "no-referrer"},
                           {"Cache-Control", "no-cache"}});
  return response;
}

Response Site::route(const Request& request) const {
  if (request.method != "GET" && request.method != "HEAD") {
    Response response = refusal(405, "Only GET and HEAD are served.\n");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return response;
  }
  std::string_view name = request.target.substr(0, request.target.find('?'));
  // The page's own links are relative, and need the final slash.
  if (std::string(name) + "/" == options_.path) return {308, "", {{"Location", options_.path}}};
  if (!name.starts_with('/')) return refusal(400, "That is not a path.\n");
  name.remove_prefix(name.starts_with(options_.path) ? options_.path.size() : 1);

  if (const auto found = routes_.find(name); found != routes_.end()) {
    TextResponse response = found->second();
    const auto body = std::make_shared<const std::string>(std::move(response.text));
    // The version is that of Prometheus's format, and means nothing to anyone else.
    return {response.status,
            *body,
            {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}},
            body};
  }
  if (name == "studio" && options_.has_studio) return {308, "", {{"Location", "studio/"}}};
  const bool is_studio = name == "studio/ws" && options_.has_studio;
  if ((name == "ws" && routes_.empty()) || is_studio) {
    if (!request.is_upgrade) {
      Response response = refusal(426, "This is a WebSocket.\n");
      response.headers.insert(response.headers.end(),
                              {{"Upgrade", "websocket"}, {"Connection", "Upgrade"}});
      return response;
    }
    if (!allows_origin(request))
      return refusal(403, "That page may not connect here. See `origins` under [web].\n");
    return {.status = Response::switching_protocols, .is_studio = is_studio};
  }
  const auto found = assets_.find(
      name.empty() || name.ends_with('/') ? std::string(name) + "index.html" : std::string(name));
  if (found == assets_.end()) return refusal(404, "There is no such page.\n");
  Asset& asset = found->second;
  if (!asset.load()) return refusal(503, "That page cannot be read just now.\n");
  if (lists_tag(request.if_none_match, asset.tag)) return {304, "", {{"ETag", asset.tag}}};
  return {200,
          asset.content,
          {{"Content-Type", std::string(media_type(found->first))}, {"ETag", asset.tag}}};
}

bool Site::allows_origin(const Request& request) const {
  // Browsers always send one, and any other program could send what it liked.
  if (request.origin.empty()) return true;
  std::string_view forwarded = request.forwarded_host;
  const std::string_view host =
      proxies().contains(request.peer) && !forwarded.empty() ? take_last(forwarded) : request.host;
  const auto is_origin = [&](std::string_view other) {
    if (other.ends_with('/')) other.remove_suffix(1);
    return iequals(request.origin, other);
  };
  return is_origin(fmt::format("http://{}", host)) || is_origin(fmt::format("https://{}", host)) ||
         std::ranges::any_of(options_.origins, is_origin);
}

std::string Site::client_address(const Request& request) const {
  std::string address = request.peer;
  // Each proxy of ours vouches for the entry before it. The rest could be anybody's invention.
  for (std::string_view rest = request.forwarded_for; proxies().contains(address);) {
    std::string earlier = canonical_address(take_last(rest));
    if (earlier.empty()) break;
    address = std::move(earlier);
  }
  return address;
}

}  // namespace mudlark::net::web
