#include "session/charset.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

constexpr int first_beyond_ascii = 128;

std::string without_punctuation(std::string_view name) {
  std::string plain = lowered(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return plain;
}

}  // namespace

Charset::Charset(std::string name, std::string_view other_name)
    : name_(std::move(name)), other_name_(other_name) {
  if (is_utf8() || name_ == "ASCII") return;
  for (int code = first_beyond_ascii; code < 2 * first_beyond_ascii; ++code) {
    const Decoded one = mudlark::decode({static_cast<char>(code)}, name_);
    upper_half_.push_back(one.text);
    if (one.bad_bytes == 0) bytes_.emplace(one.text, static_cast<char>(code));
  }
}

const std::vector<Charset>& Charset::all() {
  static const auto sets = [] {
    constexpr auto names = std::to_array<std::pair<const char*, std::string_view>>({
        {"UTF-8", ""},
        {"ASCII", "usascii"},
        {"CP437", "ibm437"},
        {"CP850", "ibm850"},
        {"CP866", "ibm866"},
        {"ISO-8859-1", "latin1"},
        {"ISO-8859-2", "latin2"},
        {"ISO-8859-15", "latin9"},
        {"KOI8-R", ""},
        {"WINDOWS-1250", "cp1250"},
        {"WINDOWS-1251", "cp1251"},
        {"WINDOWS-1252", "cp1252"},
    });
    std::vector<Charset> made;
    for (const auto& [name, other] : names) {
      if (is_known_encoding(name)) made.push_back({name, other});
    }
    return made;
  }();
  return sets;
}

const Charset* Charset::named(std::string_view name) {
  const std::string wanted = without_punctuation(name);
  if (wanted.empty()) return nullptr;
  const auto found = std::ranges::find_if(all(), [&](const Charset& set) {
    return wanted == without_punctuation(set.name_) || wanted == set.other_name_;
  });
  return found == all().end() ? nullptr : &*found;
}

std::string Charset::encode(std::string_view text) const {
  if (is_utf8()) return std::string(text);
  std::string bytes;
  while (!text.empty()) {
    const std::string_view character = take_glyph(text);
    if (is_ascii(character[0])) {
      bytes += character;
    } else if (const auto found = bytes_.find(character); found != bytes_.end()) {
      bytes += found->second;
    } else {
      bytes.append(static_cast<std::size_t>(display_width(character)), '?');
    }
  }
  return bytes;
}

// What is only thought to be an ASCII terminal often sends UTF-8, so that is let through.
std::string Charset::decode(std::string_view bytes) const {
  if (upper_half_.empty()) return std::string(bytes);
  std::string text;
  for (const char byte : bytes) {
    is_ascii(byte) ? text += byte
                   : text += upper_half_[static_cast<unsigned char>(byte) - first_beyond_ascii];
  }
  return text;
}

}  // namespace mudlark
