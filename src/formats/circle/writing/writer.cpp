#include "formats/circle/writing/writer.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::circle {
namespace {

/// How many bytes of the text fit a buffer, in which the server makes each line break CR LF.
std::size_t bytes_that_fit(std::string_view text, std::size_t buffer) {
  std::size_t count = 0;
  for (std::size_t used = 0; count < text.size(); ++count) {
    used += text[count] == '\n' ? 2U : 1U;
    if (used > buffer) break;
  }
  return count;
}

}  // namespace

std::string letters(std::uint64_t bits) {
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyzABCDEF";
  std::string word;
  for (std::size_t bit = 0; bit < alphabet.size(); ++bit) {
    if ((bits >> bit & 1U) != 0) word += alphabet[bit];
  }
  return word.empty() ? "0" : word;
}

void Writer::set_record(std::string_view kind, Vnum vnum, SourceLocation location) {
  kind_ = kind;
  vnum_ = vnum;
  location_ = location;
}

void Writer::report(const Code& code, std::string_view message) {
  diagnostics_.report(code, location_, fmt::format("{} {}: {}", kind_, vnum_, message));
}

void Writer::report_unsupported(std::string_view what) {
  diagnostics_.tally(codes::left_out, location_, fmt::format("{} has no {}", server(), what));
}

bool Writer::replace_tildes(std::string& text) const {
  const std::string original = text;
  if (!is_tba()) std::ranges::replace(text, '~', '-');
  // tbaMUD minds only one that ends a line. Our own loader also stops at one that stands alone.
  for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos;
       start = end + 1) {
    const std::string_view line = std::string_view(text).substr(start, end - start);
    if (line.ends_with('~') || trim_end(line) == "~") text[start + line.rfind('~')] = '-';
  }
  return text != original;
}

void Writer::string(std::string_view text) {
  constexpr std::size_t circle_string_bytes = 8191;
  constexpr std::size_t tba_string_bytes = 49151;
  const std::size_t buffer = is_tba() ? tba_string_bytes : circle_string_bytes;
  std::string kept(cut_to(text, bytes_that_fit(text, buffer)));
  if (kept.size() < text.size()) {
    // The server adds to a line that is over 500 bytes, so leave it room.
    kept = std::string(cut_to(text, bytes_that_fit(text, buffer - buffer / 100))) + '\n';
    report(codes::altered,
           fmt::format("a text is cut short, since {} allows {} bytes", server(), buffer));
  }
  if (replace_tildes(kept)) report(codes::altered, "a ~ that would end a text early becomes a -");
  if (is_tba() != (source_ == Dialect::tba) && kept.find('@') != std::string::npos) {
    is_tba() ? report(codes::altered, "tbaMUD takes its @ for a colour code")
             : report_unsupported("colour codes, so they show as text");
  }
  line("{}~", kept);
}

void Writer::extras(const std::vector<ExtraDescription>& all) {
  for (const ExtraDescription& extra : all) {
    line("E");
    string(extra.keywords);
    string(extra.text);
  }
}

void Writer::triggers(const std::vector<Vnum>& vnums) {
  for (const Vnum vnum : vnums) {
    if (!is_tba()) {
      report_unsupported(fmt::format("triggers to attach to {}s", kind_));
    } else if (can_name(vnum)) {
      line("T {}", vnum);
    }
  }
}

std::string Writer::clipped(std::string_view text) {
  constexpr std::size_t max_bytes = 220;
  if (text.size() > max_bytes) report(codes::altered, "a line is cut short to fit 255 bytes");
  return std::string(cut_to(text, max_bytes));
}

bool Writer::can_name(Vnum vnum) {
  // One more than its last vnum is tbaMUD's own word for "none".
  if (vnum <= max_vnum() + (is_tba() ? 1 : 0)) return true;
  report_unsupported(
      fmt::format("vnums over {}, so {}s lose their mentions of them", max_vnum(), kind_));
  return false;
}

std::string Writer::flag_words(std::uint64_t bits) const {
  return letters(bits) + (is_tba() ? " 0 0 0" : "");
}

std::string Writer::affect_words(Flags<AffectFlag> affects) {
  affects = supported_flags(affects, {AffectFlag::flying, AffectFlag::water_breathing},
                            affect_flag_names);
  return flag_words(affects.bits() >> (is_tba() ? 0 : 1));
}

}  // namespace mudlark::circle
