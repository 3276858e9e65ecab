#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/time.hpp"
#include "formats/settings/toml_value.hpp"

// Reads typed settings from a TOML table, and reports mistakes.
namespace mudlark::settings {

/// Reads one TOML table strictly. A key that is absent or wrong reads as nothing; a wrong one is
/// reported, and so, when the TomlTable goes, is each key that nobody asked for.
class TomlTable {
 public:
  using Choices = std::span<const std::string_view>;

  TomlTable(const TomlValue& node, std::string_view file, Diagnostics& diagnostics);
  TomlTable(const TomlTable&) = delete;
  TomlTable& operator=(const TomlTable&) = delete;
  ~TomlTable();

  std::optional<int> number(std::string_view key, int min, int max);
  std::optional<bool> boolean(std::string_view key);
  std::optional<std::string> text(std::string_view key);
  std::optional<Duration> duration(std::string_view key);
  /// The position among `choices` of the key's text.
  std::optional<std::size_t> choice(std::string_view key, Choices choices);

  // Where a list is wanted, a single value is a list of one.
  std::vector<int> numbers(std::string_view key, int min, int max);
  std::vector<std::string> texts(std::string_view key);
  std::vector<std::size_t> choices(std::string_view key, Choices choices);
  /// Each `[[key]]`.
  std::vector<const TomlValue*> tables(std::string_view key);
  /// `[key]`, or an empty table.
  TomlTable table(std::string_view key);

  /// The raw value, for a key with a shape of its own.
  const TomlValue* find(std::string_view key);
  /// The raw values of a list.
  std::span<const TomlValue> items(std::string_view key);
  std::optional<int> as_number(const TomlValue& value, int min, int max);
  /// Counts every key as asked for.
  const std::vector<TomlValue>& entries();
  SourceLocation location() const { return {location_of(node_).file, node_.line}; }
  SourceLocation location_of(const TomlValue& value) const {
    return {value.file.empty() ? file_ : value.file, value.line, value.column};
  }
  void reject(const TomlValue& value, std::string_view wanted);
  /// Reports the key if it is absent.
  bool require(std::string_view key);

 private:
  const TomlValue* find(std::string_view key, TomlValue::Kind kind, std::string_view wanted);

  std::optional<std::size_t> as_choice(const TomlValue& value, Choices choices);

  const TomlValue& node_;
  std::string_view file_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> asked_;
  bool takes_any_key_ = false;
};

}  // namespace mudlark::settings
