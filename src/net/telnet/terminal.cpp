#include "net/telnet/terminal.hpp"

#include <boost/json/serialize.hpp>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/charset.hpp"

namespace mudlark::net::telnet {
namespace {

using Side = Options::Side;

/// The client's name, its terminal, and its MTTS number.
constexpr int max_terminal_types = 3;
enum class Mtts : std::uint8_t {
  ansi = 0,
  vt100 = 1,
  utf8 = 2,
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

/// The names in a request, which follow a separator of the client's choosing.
std::vector<std::string_view> charsets_offered(std::string_view request) {
  constexpr std::string_view table_mark = "[TTABLE]";
  if (request.starts_with(table_mark))
    request.remove_prefix(std::min(table_mark.size() + 1, request.size()));
  std::vector<std::string_view> names;
  while (!request.empty()) {
    names.push_back(request.substr(1, request.find(request[0], 1) - 1));
    request.remove_prefix(1 + names.back().size());
  }
  return names;
}

/// Whether a single read is a word that leaves a full screen, and a line's end. Fingers cannot send
/// that, so it comes from a client that has agreed to send keys and still sends lines.
bool is_way_out(std::string_view bytes) {
  const std::string_view word = bytes.substr(0, bytes.find_first_of("\r\n"));
  return word != bytes && (iequals(word, "lines") || iequals(word, "quit"));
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
  claims_cursor_ = has_cursor;
  if (has_cursor) sends_keys_ = true;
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

bool Terminal::needs_encoding(std::string_view text) const {
  return charset() && !charset()->is_utf8() && !std::ranges::all_of(text, is_ascii);
}

void Terminal::hold_text(std::string_view ansi) {
  if (!needs_encoding(ansi)) return hold(ansi);
  std::string bytes;
  // Byte 255 is a character in most encodings, though not in UTF-8.
  for (const char next : encoded(ansi)) bytes.append(next == iac ? 2 : 1, next);
  hold(bytes);
}

void Terminal::hold_rendered(const Text& text) {
  needs_encoding(text.str()) ? hold_text(render(text, palette())) : hold(text);
}

void Terminal::hold_prompt(std::string_view ansi, bool secret) {
  // While we claim to echo, and do not, the client hides what is typed.
  if (std::exchange(asked_secret_, secret) || secret)
    hold(options_.request(Side::ours, Option::echo, secret));
  hold_text(ansi);
  if (chosen.prompt_marks.value_or(true))
    hold(std::string{iac, byte(ends_records_ ? Command::end_of_record : Command::go_ahead)});
}

void Terminal::hold_key_mode(bool on) {
  for (const Option option : {Option::echo, Option::suppress_go_ahead})
    hold(options_.request(Side::ours, option, on));
}

void Terminal::event(std::string_view name, const boost::json::value& value) {
  if (is_enabled(Option::gmcp) && gmcp_.admits(name))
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
  bool is_line = shows_screen() && is_way_out(bytes);
  for (; !bytes.empty(); bytes.remove_prefix(1)) {
    // TinTin++ sends an extra CR at the end of its first line after a full screen.
    if (bytes.starts_with("\r\r\n")) continue;
    // This is done here, since half of an Enter may begin or end full-screen play.
    if (line_ends_.is_dropped(bytes[0])) continue;
    const char next = bytes[0] == '\n' ? '\r' : bytes[0];
    if (takes_keys() && has_cursor && !is_line) {
      type_key(next);
      continue;
    }
    const LineReader::Result result = lines_.feed(next);
    if (result == LineReader::Result::pending) continue;
    is_line = false;
    const std::string line = lines_.take();
    if (!session()) continue;
    result == LineReader::Result::line ? type_line(line) : session()->refuse_long_line();
  }
}

void Terminal::on_command(Command command) {
  if (command == Command::are_you_there) send("\r\n[Mudlark is here.]\r\n");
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
  if (option == Option::suppress_go_ahead) note_key_answer(verb);
  if (option == Option::charset && verb == Command::dont && !reported_charset)
    guess_charset("ASCII");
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
  if (option == Option::window_size && payload.size() == window_size_bytes) {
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

void Terminal::guess_charset(std::string_view name) {
  if (!charset_is_settled_) reported_charset = Charset::named(name);
}

void Terminal::negotiate_charset(std::string_view payload) {
  if (payload[0] == charset_accepted || payload[0] == charset_rejected) {
    charset_is_settled_ = true;
    reported_charset = Charset::named(payload[0] == charset_accepted ? "UTF-8" : "ASCII");
  }
  if (payload[0] != charset_request) return;

  const Charset* best = nullptr;
  std::string reply{charset_rejected};
  for (const std::string_view name : charsets_offered(payload.substr(1))) {
    const Charset* known = Charset::named(name);
    if (!known || (best && !known->is_utf8())) continue;
    best = known;
    reply = std::string{charset_accepted}.append(name);
  }
  charset_is_settled_ = true;
  reported_charset = best ? best : Charset::named("ASCII");
  send(subnegotiation(Option::charset, reply));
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
  // A repeat ends the list.
  if (std::exchange(last_terminal_type_, name) == name) return ask_about_keys();
  if (!abbreviates("MTTS ", name)) {
    claims_cursor_ = believe_terminal_name(name);
    has_cursor = claims_cursor_ && sends_keys_.value_or(false);
    return terminal_types_asked_ < max_terminal_types ? ask_terminal_type() : ask_about_keys();
  }
  const auto claims =
      Flags<Mtts>::from_bits(static_cast<std::uint64_t>(parse_int(name.substr(5)).value_or(0)));
  reported.colour = claims.has(Mtts::ansi);
  reported.screen_reader = claims.has(Mtts::screen_reader);
  set_palette(claims.has(Mtts::colours_256) ? Palette::indexed : Palette::sixteen);
  if (claims.has(Mtts::true_colour)) set_palette(Palette::true_colour);
  guess_charset(claims.has(Mtts::utf8) ? "UTF-8" : "ASCII");
  claims_cursor_ = claims.has(Mtts::vt100);
  has_cursor = claims_cursor_ && sends_keys_.value_or(false);
  ask_about_keys();
}

/// A name proves nothing: many clients that work only in lines call themselves ANSI or xterm. So
/// SGA is offered once, to hear the answer, and is then withdrawn until a game needs it.
void Terminal::ask_about_keys() {
  if (!claims_cursor_ || sends_keys_ || std::exchange(is_asking_about_keys_, true)) return;
  send(options_.request(Side::ours, Option::suppress_go_ahead, true));
}

void Terminal::note_key_answer(Command verb) {
  // At any other time, a DONT only acknowledges that a full screen has ended.
  const bool is_refusal =
      verb == Command::dont && options_.is_refused(Side::ours, Option::suppress_go_ahead);
  if (verb != Command::do_ && !is_refusal) return;
  sends_keys_ = !is_refusal;
  has_cursor = claims_cursor_ && *sends_keys_;
  if (std::exchange(is_asking_about_keys_, false))
    send(options_.request(Side::ours, Option::suppress_go_ahead, false));
}

}  // namespace mudlark::net::telnet
