#include "net/web/http_connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/chrono.h>

#include "net/web/browser.hpp"

// Beast is slow to compile, so this is the only file that uses it, and the routing is in site.cpp.
namespace mudlark::net {

// Beast finds these two by their arguments.
// NOLINTBEGIN(misc-use-internal-linkage)

void beast_close_socket(Socket& socket) { socket.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type, Socket& socket, Handler&& handler) {
  socket.stop_sending();
  asio::post(socket.get_executor(),
             boost::beast::bind_front_handler(std::forward<Handler>(handler), error_code()));
}

// NOLINTEND(misc-use-internal-linkage)

namespace web {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using HttpRequest = http::request<http::empty_body>;

constexpr std::uint32_t max_header_bytes = 16 * 1024;
// For pacing: what a message or a request costs beyond its bytes, and how many bytes of a reply
// cost as much as one that is read.
constexpr std::size_t message_charge = 256;
constexpr std::size_t reply_bytes_per_charge = 16;

class WebSocketConnection : public Connection {
 public:
  WebSocketConnection(const Socket& socket, std::string address, const ConnectionContext& context,
                      Pace& pace, bool is_studio)
      : Connection(socket, std::move(address), context.hub, pace),
        limits_(context.hub.limits),
        stream_(socket),
        browser_(*this, context, is_studio) {
    stream_.auto_fragment(false);
    // Beast pings when half of the idle time has passed.
    stream_.set_option(
        websocket::stream_base::timeout{limits_.peer_time, 2 * limits_.peer_time, true});
  }

  void start(const HttpRequest& request) {
    stream_.async_accept(request, [this, alive = shared_from_this()](error_code error) {
      if (!error) read();
    });
  }

 private:
  void read() {
    stream_.read_message_max(static_cast<std::size_t>(
        browser_.sends_files ? limits_.studio_bytes : limits_.websocket_bytes));
    stream_.async_read(input_, [this, alive = shared_from_this()](error_code error, std::size_t) {
      catch_up();
      if (error) {
        abort();
        return browser_.hang_up();
      }
      // The time allowed for the request runs on until the first message.
      if (!browser_.has_said_hello()) socket().expire_after(std::nullopt);
      browser_.receive({static_cast<const char*>(input_.data().data()), input_.size()});
      answer();
      input_.clear();
      socket().charge(message_charge);
      read();
    });
  }

  void write(asio::const_buffer bytes, Socket::Done done) override {
    stream_.async_write(bytes, std::move(done));
  }

  void finish() override {
    stream_.async_close(websocket::close_code::normal, [alive = shared_from_this()](error_code) {});
  }

  const Limits& limits_;
  websocket::stream<Socket, false> stream_;
  beast::flat_buffer input_;
  Browser browser_;
};

/// A header's values, on however many lines they came.
std::string values_of(const HttpRequest& request, beast::string_view name) {
  std::string values;
  for (auto [field, end] = request.equal_range(name); field != end; ++field)
    values.append(values.empty() ? "" : ",").append(field->value());
  return values;
}

/// RFC 9112, 3.2. HTTP/1.0 had no need of one.
bool has_proper_host(const HttpRequest& request) {
  constexpr unsigned version_1_1 = 11;
  const std::size_t hosts = request.count(http::field::host);
  return hosts == 1 || (hosts == 0 && request.version() < version_1_1);
}

/// RFC 9110, 5.6.7. Without a locale, fmt names days and months in English.
std::string http_date(Instant time) {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT",
                     fmt::gmtime(static_cast<std::time_t>(to_millis(time) / 1000)));
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, const Site& site, const ConnectionContext& context, Pace& pace)
      : socket_(std::move(socket)), site_(site), context_(context), pace_(pace) {}

  void read() {
    parser_.emplace().header_limit(max_header_bytes);
    socket_.expire_after(context_.hub.limits.peer_time);
    http::async_read(socket_, input_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) {
                       if (!error) return self->answer(self->parser_->get());
                       if (error == http::error::header_limit)
                         return self->write({431}, false, false);
                       const bool malformed =
                           error.category() == make_error_code(http::error::bad_target).category();
                       if (malformed && error != http::error::end_of_stream)
                         self->write({400}, false, false);
                     });
  }

 private:
  void answer(const HttpRequest& message) {
    if (!has_proper_host(message)) {
      return write({400, "A request needs one Host header.\n"},
                   message.method() == http::verb::head, false);
    }
    const Request request{socket_.address(),
                          message.method_string(),
                          message.target(),
                          websocket::is_upgrade(message),
                          values_of(message, "Host"),
                          values_of(message, "Origin"),
                          values_of(message, "X-Forwarded-Host"),
                          values_of(message, "X-Forwarded-For"),
                          values_of(message, "If-None-Match")};
    const Response response = site_.respond(request);
    if (response.status != Response::switching_protocols)
      return write(response, message.method() == http::verb::head, message.keep_alive());

    std::string address = site_.client_address(request);
    if (site_.proxies().contains(request.peer) &&
        !socket_.permit().claim(address, context_.hub.limits))
      return write({503, ConnectionLimiter::crowded}, false, false);
    std::make_shared<WebSocketConnection>(socket_, std::move(address), context_, pace_,
                                          response.is_studio)
        ->start(message);
  }

  void write(const Response& response, bool only_head, bool keep_alive) {
    reply_ = {};
    made_body_ = response.made_body;
    socket_.charge(message_charge + response.body.size() / reply_bytes_per_charge);
    reply_.result(response.status);
    reply_.set(http::field::date, http_date(pace_.now()));
    for (const auto& [name, value] : response.headers) reply_.set(name, value);
    if (reply_.result() != http::status::not_modified) reply_.content_length(response.body.size());
    if (!only_head) reply_.body() = {response.body.data(), response.body.size()};
    reply_.keep_alive(keep_alive);
    socket_.expire_after(context_.hub.limits.peer_time);
    http::async_write(socket_, reply_,
                      [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                        if (!error) keep_alive ? self->read() : self->socket_.stop_sending();
                      });
  }

  Socket socket_;
  const Site& site_;
  const ConnectionContext& context_;
  Pace& pace_;
  beast::flat_buffer input_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> reply_;
  std::shared_ptr<const std::string> made_body_;
};

}  // namespace

void serve(const Socket& socket, const Site& site, const ConnectionContext& context, Pace& pace) {
  std::make_shared<HttpConnection>(socket, site, context, pace)->read();
}

}  // namespace web
}  // namespace mudlark::net
