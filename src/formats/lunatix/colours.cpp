#include "formats/lunatix/colours.hpp"

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/strings.hpp"

namespace mudlark::lunatix {
namespace {

// The first seven are dim, and the rest bold. Under each is its last digit in SGR.
constexpr std::string_view codes = "1234567890!@#$%";
constexpr std::string_view digit = "426153704261537";
constexpr std::size_t dim_codes = 7;

std::string translated(std::string_view text, bool with_colour) {
  std::string out;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text[0] == '`' ? 2 : 1);
    text.remove_prefix(piece.size());
    const std::size_t code = piece.size() == 2 ? codes.find(piece[1]) : std::string_view::npos;
    if (code == std::string_view::npos) {
      for (const char c : piece) {
        if (!cp437::is_control(c)) out += c;
      }
    } else if (with_colour) {
      out += fmt::format("\x1b[{};3{}m", code < dim_codes ? 0 : 1, digit[code]);
    }
  }
  return out;
}

}  // namespace

std::string coloured(std::string_view text) { return translated(text, true); }

std::string uncoloured(std::string_view text) { return translated(text, false); }

bool same_name(std::string_view a, std::string_view b) {
  return iequals(trim(uncoloured(a)), trim(uncoloured(b)));
}

}  // namespace mudlark::lunatix
