#include "net/door/translation.hpp"

#include <algorithm>
#include <utility>

#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net::door {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 256;
constexpr std::string_view clear_screen = "\x1b[2J\x1b[H";

/// What stands for each of CP437's upper half, where there is only ASCII.
constexpr std::string_view upper_half_in_ascii =
    "CueaaaaceeeiiiAAEaAooouuyOUcLYPfaiounNao?--%%!<>"
    "###|++++++|+++++++++-++++++++=+++++++++++++#####"
    "aBGpSsutFTOd8fen=+><()/~o..vn2# ";
static_assert(upper_half_in_ascii.size() == 128);

/// One character that is not ASCII.
std::string recode(std::string_view character, Encoding from, Encoding to) {
  const bool from_utf8 = from == Encoding::utf8;
  if (to == Encoding::utf8) return from_utf8 ? printable(character) : cp437::to_utf8(character);
  std::string codes = from_utf8 ? cp437::from_utf8(character) : std::string(character);
  for (char& code : codes) {
    if (to != Encoding::cp437 && !is_ascii(code))
      code = upper_half_in_ascii[static_cast<unsigned char>(code) - 0x80];
  }
  return codes;
}

}  // namespace

std::string OutputFilter::feed(std::string_view bytes) {
  if (door_ == Encoding::cp437 && caller_.encoding == door_ && caller_.colour && caller_.cursor)
    return std::string(bytes);

  std::string out;
  for (const char next : bytes) {
    if (!pending_.empty() && pending_[0] != escape && !continues_character(next))
      out += character(std::exchange(pending_, {}));
    pending_ += next;
    if (!is_whole()) continue;
    const std::string whole = std::exchange(pending_, {});
    out += whole[0] == escape ? sequence(whole) : character(whole);
  }
  return out;
}

bool OutputFilter::is_whole() const {
  if (pending_[0] != escape) return door_ != Encoding::utf8 || is_whole_character(pending_);
  if (pending_.size() == 1) return false;
  if (pending_.size() == longest_sequence) return true;
  if (pending_[1] == '[') return pending_.size() > 2 && pending_.back() >= '@';
  // These open a string, which runs to a terminator.
  if (std::string_view("]P^_X").find(pending_[1]) != std::string_view::npos)
    return pending_.ends_with('\a') || pending_.ends_with("\x1b\\");
  return pending_.back() >= '0';
}

std::string OutputFilter::character(std::string_view bytes) const {
  if (!is_ascii(bytes[0])) return recode(bytes, door_, caller_.encoding);
  if (bytes == "\f") return sequence("\x1b[2J");
  const bool wanted = !cp437::is_control(bytes[0]) || bytes.find_first_of("\r\n\t\b\a") == 0;
  return std::string(wanted ? bytes : "");
}

std::string OutputFilter::sequence(std::string_view bytes) const {
  if (!bytes.starts_with("\x1b[")) return {};
  const char command = bytes.back();
  const std::string_view numbers = bytes.substr(2, bytes.size() - 3);
  if (bytes == "\x1b[?25h" || bytes == "\x1b[?25l") return std::string(caller_.cursor ? bytes : "");
  if (numbers.find_first_not_of("0123456789;") != std::string_view::npos) return {};
  if (command == 'm') return std::string(caller_.colour ? bytes : "");

  // ANSI.SYS sends the cursor home as it clears, and other terminals do not.
  if (bytes == "\x1b[2J") return std::string(caller_.cursor ? clear_screen : "\r\n");
  if (caller_.cursor) {
    const bool known = std::string_view("ABCDGHJKfsu").find(command) != std::string_view::npos;
    return std::string(known || bytes == "\x1b[6n" ? bytes : "");
  }
  // Art often moves right in place of writing spaces.
  const int spaces = command == 'C' ? std::clamp(parse_int(numbers).value_or(1), 1, 80) : 0;
  return std::string(static_cast<std::size_t>(spaces), ' ');  // NOLINT(modernize-return-braced-*)
}

std::string InputFilter::feed(std::string_view bytes) {
  std::string out;
  for (; !bytes.empty(); bytes.remove_prefix(1)) {
    const char next = bytes[0];
    if (!continues_character(next)) pending_.clear();
    if (line_ends_.is_dropped(next)) continue;
    if (next == '\n' || next == '\x7f') {
      out += next == '\n' ? '\r' : '\b';
    } else if (is_ascii(next)) {
      out += next;
    } else if (const std::size_t length = first_glyph(bytes).bytes;
               caller_ != Encoding::utf8 && length > 1) {
      // ENiGMA converts a door's output to UTF-8, but leaves its input so. Keys of CP437 come one
      // at a time, and make no sense in the order that UTF-8 needs.
      out += recode(bytes.substr(0, length), Encoding::utf8, door_);
      bytes.remove_prefix(length - 1);
    } else if (pending_ += next; caller_ != Encoding::utf8 || is_whole_character(pending_)) {
      out += recode(std::exchange(pending_, {}), caller_, door_);
    }
  }
  return out;
}

}  // namespace mudlark::net::door
