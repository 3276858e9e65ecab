#include <sstream>

#include <toml++/toml.h>

#include "formats/circle/writing/world.hpp"
#include "formats/circle/writing/writer.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

/// The file without its choices about reading. Unless it has some, its comments are kept too.
std::string without_read_options(const std::string& path, Diagnostics& diagnostics) {
  std::string text = formats::read_text(path, "UTF-8", diagnostics).value_or("");
  try {
    toml::table table = toml::parse(text);
    std::size_t erased = 0;
    for (const char* key : {"dialect", "encoding", "slots", "affects", "files", "diagonals"}) {
      erased += table.erase(key);
    }
    if (erased == 0) return text;
    std::ostringstream rewritten;
    rewritten << table << '\n';
    return rewritten.str();
  } catch (const toml::parse_error&) {
    diagnostics.report(codes::left_out, {path}, "these settings cannot be read");
    return {};
  }
}

}  // namespace

std::string write_world_settings(const Lib& lib, Dialect target, Diagnostics& diagnostics) {
  const WorldSettings& settings = lib.settings;
  std::string text = fmt::format("dialect = \"{}\"\n", dialect_names.at(ordinal(target)));
  // These two followed from the old dialect, and must now be said.
  const bool was_tba = lib.dialect == Dialect::tba;
  if (!settings.preset && was_tba != (target == Dialect::tba)) {
    text += fmt::format("preset = \"{}\"\n", was_tba ? "tba" : "circle");
  }
  if (!settings.darkover_months && lib.has_darkover_zone()) text += "months = \"darkover\"\n";
  return settings.file.empty() ? text : text + without_read_options(settings.file, diagnostics);
}

}  // namespace mudlark::circle
