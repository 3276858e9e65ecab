#pragma once

#include <boost/json/object.hpp>

#include "net/console.hpp"

// The server's side of one web client.
namespace mudlark::net::web {

/// A console that speaks the web client's JSON, which docs/browser.md describes.
class Browser : public Console {
 public:
  Browser(Transport& transport, const ConnectionContext& context, bool is_studio = false);

  /// One WebSocket message. Anything that is not of the protocol ends the connection.
  void receive(std::string_view message);
  bool has_said_hello() const { return token.has_value(); }

  void event(std::string_view name, const boost::json::value& value) override;

 private:
  void hold_text(std::string_view ansi) override;
  void hold_rendered(const Text& text) override;
  void hold_prompt(std::string_view ansi, bool secret) override;
  void hold_key_mode(bool on) override;
  void on_close() override;

  void handle(const boost::json::object& message, std::string_view text);
  void set_display(const boost::json::object& message);

  bool is_studio_;
};

}  // namespace mudlark::net::web
