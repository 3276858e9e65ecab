#include "net/web/browser.hpp"

#include <utility>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "session/document.hpp"

namespace mudlark::net::web {
namespace {

using namespace document;

std::string record(const object& fields) { return serialize(fields) + "\n"; }

}  // namespace

Browser::Browser(Transport& transport, const ConnectionContext& context, bool is_studio)
    : Console(transport, context), is_studio_(is_studio) {
  reported.colour = has_cursor = scrolls = takes_data = takes_links = true;
  set_palette(Palette::true_colour);
}

void Browser::receive(std::string_view message) {
  try {
    handle(boost::json::parse(message).as_object(), message);
  } catch (const std::exception&) {
    transport().abort();  // Not JSON, or a field of the wrong type.
  }
}

void Browser::handle(const object& message, std::string_view text) {
  const std::string type = text_at(message, "type");
  if (!has_said_hello()) {
    if (type != "hello") return transport().abort();
    set_display(message);
    token = text_at(message, "token");
    return connect(is_studio_ ? context().greet_studio : context().greet);
  }
  if (!session()) return;
  if (type == "line" || type == "command" || type == "talk") {
    const std::string line = text_at(message, "text");
    const bool fits = std::cmp_less_equal(line.size(), context().hub.limits.line_bytes);
    LineOptions options{.only_as_command = type == "command",
                        .as_talk = type == "talk",
                        .follows = bool_at(message, "follows")};
    if (message.contains("id")) options.receipt = long_at(message, "id");
    fits ? type_line(line, options) : session()->refuse_long_line();
  } else if (type == "request" && is_studio_) {
    session()->receive_request(text);
  } else if (type == "keys") {
    for (const char next : text_at(message, "data")) type_key(next);
  } else if (type == "display") {
    set_display(message);
  } else if (type == "ping") {
    send(record({{"type", "pong"}}));
  }
}

void Browser::set_display(const object& message) {
  reported.screen_reader = bool_at(message, "screen_reader");
  set_window(int_at(message, "columns"), int_at(message, "rows"));
}

void Browser::event(std::string_view name, const value& value) {
  hold(record({{"type", "data"}, {"name", name}, {"value", value}}));
}

void Browser::hold_text(std::string_view ansi) { hold(record({{"type", "text"}, {"text", ansi}})); }

void Browser::hold_rendered(const Text& text) {
  if (text.links().empty()) return hold_text(render(text, palette()));
  std::string ansi;
  std::size_t done = 0;
  const auto render_up_to = [&](std::size_t end) {
    render(Text().add(text, std::exchange(done, end), end), palette(), ansi);
    return ansi.size();
  };
  array links;
  for (const Text::Link& link : text.links()) {
    const std::size_t begin = render_up_to(link.begin);
    links.push_back(object{{"begin", begin},
                           {"end", render_up_to(link.end)},
                           {"offers", array(link.offers.begin(), link.offers.end())}});
  }
  render_up_to(text.str().size());
  hold(record({{"type", "text"}, {"text", ansi}, {"links", std::move(links)}}));
}

void Browser::hold_prompt(std::string_view ansi, bool secret) {
  hold(record({{"type", "prompt"}, {"text", ansi}, {"secret", secret}}));
}

void Browser::hold_key_mode(bool on) { hold(record({{"type", "keys"}, {"on", on}})); }

/// Without a goodbye, the page takes the link to be lost, and comes back with its token.
void Browser::on_close() {
  if (!is_restarting()) send(record({{"type", "bye"}}));
}

}  // namespace mudlark::net::web
