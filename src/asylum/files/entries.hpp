#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lunatix/date.hpp"

// The form of CASE.n and SCHEME.DAT: each line is a key, a space and a value.
namespace mudlark::asylum {

/// A number for each alias. It takes a line each, with the number first.
using Tally = std::map<std::string, int>;

/// Takes entries out of a file. The last readable line of a key gives its value, if there is one.
class EntryReader {
 public:
  explicit EntryReader(std::string_view file);

  void operator()(std::string_view key, int& value);
  void operator()(std::string_view key, std::string& value);
  void operator()(std::string_view key, std::optional<lunatix::Date>& value);
  void operator()(std::string_view key, Tally& value);

  /// The lines that nothing has taken.
  const std::vector<std::string>& rest() const { return lines_; }

 private:
  template <class Accept>
  void take(std::string_view key, Accept accept);

  std::vector<std::string> lines_;
};

/// Leaves out whatever is zero or empty.
class EntryWriter {
 public:
  void operator()(std::string_view key, int value);
  void operator()(std::string_view key, const std::string& value);
  void operator()(std::string_view key, const std::optional<lunatix::Date>& value);
  void operator()(std::string_view key, const Tally& value);

  /// The file. It starts with the lines that could not be read, so that they can still be mended.
  std::string file(const std::vector<std::string>& unread) const;

 private:
  std::vector<std::string> lines_;
};

}  // namespace mudlark::asylum
