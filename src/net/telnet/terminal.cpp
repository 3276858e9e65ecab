#include "net/telnet/terminal.hpp"

#include <boost/json/serialize.hpp>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net::telnet {
namespace {

using Side = Options::Side;

/// The client's name, its terminal, and its MTTS number.
constexpr int max_terminal_types = 3;
enum class Mtts : std::uint8_t {
  ansi = 0,
  vt100 = 1,
  colours_256 = 3,
  screen_reader = 6,
  true_colour = 8
};

// The first byte of a CHARSET message (RFC 2066).
constexpr char charset_request = 1;
constexpr char charset_accepted = 2;
constexpr char charset_rejected = 3;

int sixteen_bits(std::string_view bytes) {
  return static_cast<unsigned char>(bytes[0]) << 8 | static_cast<unsigned char>(bytes[1]);
}

bool mentions(std::string_view text, std::string_view word) {
  return lowered(text).find(word) != std::string::npos;
}

}  // namespace

Terminal::Terminal(Transport& transport, const ConnectionContext& context)
    : Console(transport, context),
      parser_(static_cast<std::size_t>(context.hub.limits.subnegotiation_bytes)),
      lines_(static_cast<std::size_t>(context.hub.limits.line_bytes)) {}

void Terminal::start() {
  using enum Option;
  for (const Option option : {end_of_record, charset, gmcp, msdp, mssp, compression})
    hold(options_.request(Side::ours, option, true));
  for (const Option option : {window_size, terminal_type})
    hold(options_.request(Side::theirs, option, true));
  connect(context().greet);
}

document::object Terminal::pack(std::string_view unread) {
  // Half a password must not become a command: the question will not be asked again.
  const std::string typed = asked_secret_ ? "" : lines_.take().append(unread);
  document::array bytes;
  for (const char next : typed) bytes.emplace_back(static_cast<int>(next));
  return {{"display", pack_display()},
          {"options", options_.pack()},
          {"types_asked", terminal_types_asked_},
          {"gmcp", gmcp_.subscription()},
          {"msdp", msdp_.subscription()},
          {"typed", std::move(bytes)}};
}

void Terminal::resume(const document::object& packed, const std::string& account) {
  using namespace document;
  unpack_display(object_at(packed, "display"));
  options_.unpack(list_at(packed, "options"));
  terminal_types_asked_ = int_at(packed, "types_asked");
  gmcp_.receive(text_at(packed, "gmcp"));
  msdp_.receive(text_at(packed, "msdp"));
  note_agreements();
  asked_secret_ = true;  // So that the next prompt turns echo back on, if it was off.
  if (is_enabled(Option::compression)) start_compressing();
  reconnect(account);

  std::string typed;
  for (const value& next : list_at(packed, "typed")) typed += static_cast<char>(next.as_int64());
  receive(typed);
}

void Terminal::hold_prompt(std::string_view ansi, bool secret) {
  // While we claim to echo, and do not, the client hides what is typed.
  if (std::exchange(asked_secret_, secret) || secret)
    hold(options_.request(Side::ours, Option::echo, secret));
  hold(ansi);
  if (chosen.prompt_marks.value_or(true))
    hold(std::string{iac, byte(ends_records_ ? Command::end_of_record : Command::go_ahead)});
}

void Terminal::hold_key_mode(bool on) {
  for (const Option option : {Option::echo, Option::suppress_go_ahead})
    hold(options_.request(Side::ours, option, on));
}

void Terminal::event(std::string_view name, const boost::json::value& value) {
  if (is_enabled(Option::gmcp) && gmcp_.wants(name))
    hold(subnegotiation(Option::gmcp, fmt::format("{} {}", name, serialize(value))));
  if (!is_enabled(Option::msdp)) return;
  if (const std::string changes = msdp_.update(name, value); !changes.empty())
    hold(subnegotiation(Option::msdp, changes));
}

void Terminal::transmit(std::string_view bytes) {
  compressor_ ? transport().send(compressor_->compress(bytes)) : transport().send(bytes);
}

void Terminal::start_compressing() {
  send(subnegotiation(Option::compression, ""));
  compressor_ = std::make_unique<Compressor>();
}

void Terminal::stop_compressing() {
  if (compressor_) transport().send(std::exchange(compressor_, nullptr)->finish());
}

void Terminal::on_text(std::string_view bytes) {
  for (; !bytes.empty(); bytes.remove_prefix(1)) {
    const char next = bytes[0];
    // TinTin++ sends an extra CR at the end of its first line after a full screen.
    if (bytes.starts_with("\r\r\n")) continue;
    // A CR may begin or end full-screen play. Its LF still belongs with it, and is no second Enter.
    if (!std::exchange(after_return_, next == '\r') || next != '\n') reading_keys_ = takes_keys();
    if (reading_keys_) {
      type_key(next);
      continue;
    }
    const LineReader::Result result = lines_.feed(next);
    if (result == LineReader::Result::pending) continue;
    const std::string line = lines_.take();
    if (!session()) continue;
    result == LineReader::Result::line ? type_line(line) : session()->refuse_long_line();
  }
}

void Terminal::on_command(Command command) {
  if (command == Command::erase_character) lines_.erase_character();
  if (command == Command::erase_line) lines_.take();
}

void Terminal::on_negotiation(Command verb, Option option) {
  const bool was_on = is_enabled(option);
  const std::string reply = options_.receive(verb, option);
  // The client that asks for an end to compression must be able to read the reply.
  if (option == Option::compression && !is_enabled(option)) stop_compressing();
  send(reply);
  if (is_enabled(option) != was_on) on_agreement(option, !was_on);
  if (terminal_types_asked_ == 0 && options_.is_agreed(Side::theirs, Option::terminal_type))
    ask_terminal_type();
}

void Terminal::note_agreements() {
  takes_data = is_enabled(Option::gmcp) || is_enabled(Option::msdp);
  ends_records_ = is_enabled(Option::end_of_record);
}

void Terminal::on_agreement(Option option, bool on) {
  note_agreements();
  if (!on) return;
  if (option == Option::gmcp || option == Option::msdp) resend_state();
  if (option == Option::mssp) send_mssp();
  if (option == Option::charset)
    send(subnegotiation(option, std::string{charset_request} + ";UTF-8"));
  if (option == Option::compression) start_compressing();
}

void Terminal::on_subnegotiation(Option option, std::string_view payload) {
  if (option == Option::window_size && payload.size() == 4) {
    set_window(sixteen_bits(payload), sixteen_bits(payload.substr(2)));
  } else if (option == Option::terminal_type && payload.starts_with('\0')) {
    learn_terminal_type(payload.substr(1, 64));
  } else if (!is_enabled(option) || !session() || payload.empty()) {
    return;
  } else if (option == Option::charset) {
    negotiate_charset(payload);
  } else if (option == Option::gmcp) {
    handle(gmcp_.receive(payload));
  } else if (option == Option::msdp) {
    // These replies reveal the game's state, so they are held like any other output.
    if (const std::string reply = msdp_.receive(payload); !reply.empty())
      hold(subnegotiation(option, reply));
    session()->refresh();
  }
}

void Terminal::handle(const Gmcp::Request& request) {
  if (request.ping) send(subnegotiation(Option::gmcp, "Core.Ping"));
  if (request.resubscribed) resend_state();
  if (request.credentials) session()->receive(*request.credentials);
}

void Terminal::negotiate_charset(std::string_view payload) {
  if (payload[0] != charset_request) return set_only_ascii(payload[0] == charset_rejected);
  const bool offered = mentions(payload, "utf-8");
  set_only_ascii(!offered);
  send(subnegotiation(Option::charset, offered ? std::string{charset_accepted} + "UTF-8"
                                               : std::string{charset_rejected}));
}

void Terminal::send_mssp() {
  std::string pairs;
  for (const auto& [name, value] : context().listing())
    pairs += fmt::format("\1{}\2{}", printable(name), printable(value));
  send(subnegotiation(Option::mssp, pairs));
}

void Terminal::ask_terminal_type() {
  ++terminal_types_asked_;
  send(subnegotiation(Option::terminal_type, "\1"));
}

void Terminal::learn_terminal_type(std::string_view name) {
  if (name == last_terminal_type_) return;  // A repeat ends the list.
  last_terminal_type_ = name;
  if (!abbreviates("MTTS ", name)) {
    reported.colour = !iequals(name, "dumb") && !iequals(name, "unknown");
    has_cursor = *reported.colour && !mentions(name, "mudlet");
    if (mentions(name, "256color")) set_palette(Palette::indexed);
    if (mentions(name, "truecolor") || mentions(name, "direct")) set_palette(Palette::true_colour);
    if (terminal_types_asked_ < max_terminal_types) ask_terminal_type();
    return;
  }
  const auto claims =
      Flags<Mtts>::from_bits(static_cast<std::uint64_t>(parse_int(name.substr(5)).value_or(0)));
  reported.colour = claims.has(Mtts::ansi);
  reported.screen_reader = claims.has(Mtts::screen_reader);
  has_cursor = claims.has(Mtts::vt100);
  set_palette(claims.has(Mtts::colours_256) ? Palette::indexed : Palette::sixteen);
  if (claims.has(Mtts::true_colour)) set_palette(Palette::true_colour);
}

}  // namespace mudlark::net::telnet
