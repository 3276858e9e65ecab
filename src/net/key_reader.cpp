#include "net/key_reader.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net {
namespace {

constexpr std::size_t longest_sequence = 16;

constexpr auto named_keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\r", "enter"},
    {"\n", "enter"},
    {"\t", "tab"},
    {"\b", "backspace"},
    {"\x7f", "backspace"},
    {"\x1b[A", "up"},
    {"\x1b[B", "down"},
    {"\x1b[C", "right"},
    {"\x1b[D", "left"},
    {"\x1b[H", "home"},
    {"\x1b[1~", "home"},
    {"\x1b[F", "end"},
    {"\x1b[4~", "end"},
    {"\x1b[5~", "page up"},
    {"\x1b[6~", "page down"},
});

bool is_whole(std::string_view bytes) {
  if (bytes[0] != '\x1b') return is_whole_character(bytes);
  // An old terminal reports the mouse so, and its three bytes must not be taken for keys.
  if (bytes.starts_with("\x1b[M")) return bytes.size() == 6;
  return bytes.size() > 2 && (bytes.back() >= '@' || bytes.size() >= longest_sequence);
}

/// xterm's SGR report of the first button going down, which counts from 1.
std::optional<std::string> click_in(std::string_view bytes) {
  constexpr std::string_view start = "\x1b[<0;";
  if (!bytes.starts_with(start) || !bytes.ends_with('M')) return std::nullopt;
  const std::string_view place = bytes.substr(start.size(), bytes.size() - start.size() - 1);
  const std::size_t split = place.find(';');
  if (split == std::string_view::npos) return std::nullopt;
  const int column = parse_int(place.substr(0, split)).value_or(0);
  const int row = parse_int(place.substr(split + 1)).value_or(0);
  if (column < 1 || row < 1) return std::nullopt;
  return fmt::format("click {} {}", column - 1, row - 1);
}

}  // namespace

std::string KeyReader::feed(char next) {
  if (line_ends_.is_dropped(next)) return {};
  if (is_unsure() && next != '[' && next != 'O') {
    pending_ = next == '\x1b' ? "\x1b" : "";
    return "escape";
  }
  pending_ += is_unsure() ? '[' : next;  // A keypad may send O for [.
  if (!is_whole(pending_)) return {};

  std::string bytes = std::exchange(pending_, {});
  for (const auto& [sent, name] : named_keys) {
    if (bytes == sent) return std::string(name);
  }
  return click_in(bytes).value_or(bytes);
}

std::string KeyReader::settle() {
  if (!is_unsure()) return {};
  pending_.clear();
  return "escape";
}

}  // namespace mudlark::net
