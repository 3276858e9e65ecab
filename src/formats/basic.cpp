#include "formats/basic.hpp"

#include <algorithm>
#include <charconv>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::basic {

std::optional<int> val(std::string_view text) {
  std::string packed;
  for (const char c : text) {
    if (c != '\0' && !is_space(c)) packed += to_upper(c) == 'D' ? 'E' : c;
  }
  if (packed.empty()) return 0;
  if (packed[0] == '+') packed.erase(0, 1);
  packed.resize(std::min(packed.size(), packed.find_first_not_of("0123456789.+-Ee")));

  double value = 0;
  if (std::from_chars(packed.data(), packed.data() + packed.size(), value).ec != std::errc())
    return std::nullopt;
  return static_cast<int>(std::clamp(value, -1e9, 1e9));
}

std::string lset(std::string_view text, std::size_t width) {
  std::string field(text);
  field.resize(width, ' ');
  return field;
}

std::string unpadded(std::string_view field) {
  std::string text(field);
  std::ranges::replace(text, '\0', ' ');
  return std::string(trim(text));
}

std::string_view before_end_mark(std::string_view file) {
  return file.substr(0, file.find('\x1a'));
}

std::vector<std::string> read_lines(std::string_view file) {
  std::string whole(before_end_mark(file));
  // To BASIC it is the CR that ends a line, and the LF is optional.
  if (whole.find('\n') == std::string::npos) std::ranges::replace(whole, '\r', '\n');
  remove_byte_order_mark(whole);
  std::string_view text = whole;
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string line(take_line(text));
    std::ranges::replace(line, '\0', ' ');
    lines.emplace_back(trim_end(line));
  }
  return lines;
}

std::string write_lines(const std::vector<std::string>& lines) {
  std::string file;
  for (const std::string& line : lines) file.append(line).append("\r\n");
  return file;
}

}  // namespace mudlark::basic
