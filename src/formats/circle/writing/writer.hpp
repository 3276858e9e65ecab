#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "formats/circle/records.hpp"

// The output buffer that every record's writer uses.
namespace mudlark::circle {

namespace codes {
// What writing can find. docs/maps-and-export.md explains each.
// clang-format off
inline constexpr Code left_out{"left-out", Severity::warning, "Keep the original world: the export does not have this."};
inline constexpr Code altered{"altered", Severity::warning, "Check that the nearest thing that the target has will do."};
inline constexpr Code server_setting{"server-setting", Severity::note, "Add the line to the server's own etc/config."};
// clang-format on
}  // namespace codes

/// Builds the text of world files for CircleMUD 3.1 or tbaMUD, and reports what will not go in.
class Writer {
 public:
  Writer(Dialect source, Dialect target, Diagnostics& diagnostics)
      : source_(source), target_(target), diagnostics_(diagnostics) {}

  bool is_tba() const { return target_ == Dialect::tba; }
  std::string_view server() const { return is_tba() ? "tbaMUD" : "CircleMUD 3.1"; }
  Vnum max_vnum() const { return is_tba() ? 65534 : 32767; }

  /// Names the record, or the line, that the next findings are about.
  void set_record(std::string_view kind, Vnum vnum, SourceLocation location);
  void report(const Code& code, std::string_view message);
  /// For what may recur throughout a world: `what` is counted, and completes "the server has no".
  void report_unsupported(std::string_view what);

  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    text_ += fmt::format(format, std::forward<Args>(args)...) + '\n';
  }
  /// A string, and the tilde that ends it.
  void string(std::string_view text);
  void extras(const std::vector<ExtraDescription>& all);
  void triggers(const std::vector<Vnum>& vnums);
  /// All that has been written since the last call.
  std::string take() { return std::exchange(text_, {}); }

  /// Free text that is to share a line with numbers, cut so that the line fits.
  std::string clipped(std::string_view text);
  /// Whether the server can number it. If not, that is reported.
  bool can_name(Vnum vnum);
  Vnum reference(Vnum vnum) { return can_name(vnum) ? vnum : no_vnum; }

  /// One word of letters for CircleMUD, four for tbaMUD.
  std::string flag_words(std::uint64_t bits) const;
  std::string affect_words(Flags<AffectFlag> affects);

  /// Takes out, and reports, the flags that only tbaMUD has, unless it is the target.
  template <class Enum>
  Flags<Enum> supported_flags(Flags<Enum> flags, std::initializer_list<Enum> only_tba,
                              std::span<const std::string_view> names) {
    for (const Enum flag : only_tba) {
      if (is_tba() || !flags.has(flag)) continue;
      report_unsupported(fmt::format("{} flag `{}`", kind_, names[ordinal(flag)]));
      flags.clear(flag);
    }
    return flags;
  }

 private:
  bool replace_tildes(std::string& text) const;

  Dialect source_;
  Dialect target_;
  Diagnostics& diagnostics_;
  std::string text_;
  std::string_view kind_;
  Vnum vnum_ = no_vnum;
  SourceLocation location_;
};

/// Bits 0 to 31 as a flag word.
std::string letters(std::uint64_t bits);

}  // namespace mudlark::circle
