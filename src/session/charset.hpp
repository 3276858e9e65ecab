#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The encodings in which a terminal may be spoken to.
namespace mudlark {

/// UTF-8, or an encoding of one byte a character that agrees with ASCII.
class Charset {
 public:
  static const std::vector<Charset>& all();
  /// By any of its names, in any case and with any punctuation. Null if there is none.
  static const Charset* named(std::string_view name);

  /// As iconv knows it.
  std::string_view name() const { return name_; }
  bool is_utf8() const { return name_ == "UTF-8"; }
  /// From valid UTF-8. Question marks fill the columns of a character that the set lacks.
  std::string encode(std::string_view text) const;
  /// Typed bytes as UTF-8, which may yet be invalid.
  std::string decode(std::string_view bytes) const;

 private:
  Charset(std::string name, std::string_view other_name);

  std::string name_;
  std::string_view other_name_;
  std::vector<std::string> upper_half_;  ///< By byte, from 128. Empty for UTF-8 and ASCII.
  std::map<std::string, char, std::less<>> bytes_;
};

}  // namespace mudlark
