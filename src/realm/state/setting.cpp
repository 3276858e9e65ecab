#include "realm/state/setting.hpp"

#include <utility>

#include "formats/circle/codes.hpp"
#include "formats/settings/failure.hpp"
#include "realm/world/ink.hpp"

namespace mudlark::realm {

std::unique_ptr<Setting> Setting::load(const std::string& path, const ReadOptions& read_options,
                                       const std::string& content, Diagnostics& diagnostics) {
  auto setting = std::make_unique<Setting>();
  setting->lib = load_lib(path, read_options, diagnostics);
  // A board without its behaviour's levels, say, is open to all. So these errors are not skipped.
  Diagnostics vital;
  if (!content.empty()) setting->stock_prose = load_stock_prose(content + "/realm", vital);
  setting->behaviours.bind(*setting->lib, content.empty() ? "" : content + "/realm/presets", vital);
  settings::throw_if_errors(vital);
  for (const Diagnostic& one : vital.sorted()) {
    diagnostics.report(one.code, {one.file, one.line}, one.message);
  }
  ink_world(*setting->lib);
  setting->path = path;
  setting->read_options = read_options;
  setting->content = content;
  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error) setting->errors.push_back(one);
    if (one.code.name == codes::unindexed_file.name) setting->unindexed_files.push_back(one);
  }
  return setting;
}

std::string_view Setting::text(std::string_view name) const {
  for (const Prose* prose : {&std::as_const(lib->prose), &stock_prose}) {
    if (const auto found = prose->texts.find(name); found != prose->texts.end())
      return found->second;
  }
  return {};
}

const std::vector<Social>& Setting::socials() const {
  return lib->prose.socials.empty() ? stock_prose.socials : lib->prose.socials;
}

std::shared_ptr<const dg::Program> Setting::program(Vnum trigger) {
  std::shared_ptr<const dg::Program>& program = programs_[trigger];
  if (!program) {
    const TriggerRecord& record = *lib->triggers.find(trigger);
    program = std::make_shared<dg::Program>(dg::parse_program(record.body, record.body_line));
  }
  return program;
}

}  // namespace mudlark::realm
