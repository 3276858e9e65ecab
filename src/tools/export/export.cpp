#include "tools/export/export.hpp"

#include <filesystem>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/writing/stock_terms.hpp"
#include "formats/circle/writing/writer.hpp"
#include "formats/codes.hpp"
#include "tools/diagnostics_json.hpp"
#include "tools/export/json.hpp"
#include "tools/output_files.hpp"

namespace mudlark::tools {
namespace {

namespace fs = std::filesystem;

bool is_within(const std::string& path, const std::string& folder) {
  const fs::path way = fs::relative(fs::absolute(path), folder);
  return !way.empty() && *way.begin() != "..";
}

void write_json(const circle::Lib& lib, const std::string& output) {
  // No file of a world ends so, which keeps the input safe.
  if (extension_of(output) != ".json")
    throw Failure("JSON goes in a .json file; for a folder, use --to circle or --to tba");
  replace_file(output, world_as_json(lib));
}

void write_folder(const circle::Lib& lib, const WorldSource& world, const ExportOptions& options,
                  Diagnostics& losses) {
  const std::string source = circle::find_folders(world.path).lib;
  if (is_within(options.output, world.path)) {
    throw Failure(options.output + " is inside the world: choose a folder outside it");
  }
  const auto target =
      options.to == ExportTarget::tba ? circle::Dialect::tba : circle::Dialect::circle;
  const std::string encoding =
      world.read_options.encoding.value_or(lib.settings.read_options.encoding.value_or("UTF-8"));
  circle::Files files = write_world(lib, target, losses);
  files.merge(write_prose(lib.prose, source, encoding, target, losses));
  files["world.toml"] = write_world_settings(lib, target, losses);
  fill_folder(options.output, files);
}

/// What the loader passed over is lost too. Returns whether any of it should have been read.
bool report_unread(const Diagnostics& diagnostics, const std::string& world, Diagnostics& losses) {
  bool faulty = diagnostics.count(Severity::error) > 0;
  if (faulty) {
    losses.report(circle::codes::left_out, {world}, "what could not be read is not exported");
  }
  for (const Diagnostic& one : diagnostics.sorted()) {
    const auto is = [&](const Code& code) { return one.code.name == code.name; };
    const SourceLocation location{one.file, one.line};
    if (is(circle::codes::fork_extension) || is(circle::codes::unused_file)) {
      losses.report(circle::codes::left_out, location, one.message);
    } else if (is(formats::codes::wrong_encoding)) {
      losses.report(circle::codes::altered, location, one.message);
      faulty = true;
    }
  }
  return faulty;
}

std::string as_json(const Diagnostics& losses) {
  boost::json::array found;
  for (const Diagnostic& one : losses.sorted()) found.emplace_back(json_of(one));
  return serialize(boost::json::object{{"diagnostics", found}}) + "\n";
}

std::string as_text(const Diagnostics& losses, const std::string& output) {
  std::string text;
  for (const Diagnostic& one : losses.sorted()) text += format_diagnostic(one) + '\n';
  const int warnings = losses.count(Severity::warning);
  return text + fmt::format("Wrote {}, with {}\n", printable(output),
                            warnings == 0 ? "nothing lost" : counted(warnings, "warning"));
}

}  // namespace

Report export_world(const WorldSource& world, const ExportOptions& options,
                    Diagnostics& diagnostics) {
  const auto lib = circle::load_lib(world.path, world.read_options, diagnostics);
  Diagnostics losses;
  if (options.to == ExportTarget::json) {
    write_json(*lib, options.output);
  } else if (fs::is_directory(world.path)) {
    circle::reduce_to_stock(*lib, losses);
    write_folder(*lib, world, options, losses);
  } else {
    throw Failure(world.path + " is one file, and only a whole world can become a folder");
  }
  const bool faulty = report_unread(diagnostics, world.path, losses);
  return {options.format == OutputFormat::json ? as_json(losses) : as_text(losses, options.output),
          faulty ? ExitStatus::failed : ExitStatus::ok};
}

}  // namespace mudlark::tools
