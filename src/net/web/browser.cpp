#include "net/web/browser.hpp"

#include <utility>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "session/document.hpp"
#include "session/json_writer.hpp"

namespace mudlark::net::web {
namespace {

using namespace document;

/// One line of the protocol. `write_fields` adds what follows the type.
template <class WriteFields>
std::string record(std::string_view type, WriteFields write_fields) {
  JsonWriter json;
  json.open('{');
  json.plain_key("type").text(type);
  write_fields(json);
  json.close('}');
  return json.finish() + '\n';
}

std::string record(std::string_view type) {
  return record(type, [](JsonWriter&) {});
}

/// Where a link's words lie in the rendered text.
struct RenderedLink {
  std::size_t begin;
  std::size_t end;
  const Offers* offers;
};

void write_link(JsonWriter& json, const RenderedLink& link) {
  json.open('{');
  json.plain_key("begin").number(static_cast<std::int64_t>(link.begin));
  json.plain_key("end").number(static_cast<std::int64_t>(link.end));
  json.plain_key("offers").open('[');
  for (const std::string& offer : *link.offers) json.text(offer);
  json.close(']');
  json.close('}');
}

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
    send(record("pong"));
  }
}

void Browser::set_display(const object& message) {
  reported.screen_reader = bool_at(message, "screen_reader");
  set_window(int_at(message, "columns"), int_at(message, "rows"));
}

void Browser::event(std::string_view name, const value& value) {
  hold(record("data", [&](JsonWriter& json) {
    json.plain_key("name").text(name);
    json.plain_key("value").word(serialize(value));
  }));
}

void Browser::hold_text(std::string_view ansi) {
  hold(record("text", [&](JsonWriter& json) { json.plain_key("text").text(ansi); }));
}

void Browser::hold_rendered(const Text& text) {
  if (text.links().empty()) return hold_text(render(text, palette()));
  std::string ansi;
  std::size_t done = 0;
  const auto render_up_to = [&](std::size_t end) {
    render(text, std::exchange(done, end), end, palette(), ansi);
    return ansi.size();
  };
  std::vector<RenderedLink> links;
  links.reserve(text.links().size());
  for (const Text::Link& link : text.links())
    links.push_back({render_up_to(link.begin), render_up_to(link.end), &link.offers});
  render_up_to(text.str().size());
  hold(record("text", [&](JsonWriter& json) {
    json.plain_key("text").text(ansi);
    json.plain_key("links").open('[');
    for (const RenderedLink& link : links) write_link(json, link);
    json.close(']');
  }));
}

void Browser::hold_prompt(std::string_view ansi, bool secret) {
  hold(record("prompt", [&](JsonWriter& json) {
    json.plain_key("text").text(ansi);
    json.plain_key("secret").word(secret ? "true" : "false");
  }));
}

void Browser::hold_key_mode(bool on) {
  hold(record("keys", [&](JsonWriter& json) { json.plain_key("on").word(on ? "true" : "false"); }));
}

/// Without a goodbye, the page takes the link to be lost, and comes back with its token.
void Browser::on_close() {
  if (!is_restarting()) send(record("bye"));
}

}  // namespace mudlark::net::web
