#include "realm/state/setting.hpp"

#include <utility>

#include "realm/world/ink.hpp"

namespace mudlark::realm {

std::unique_ptr<Setting> Setting::load(const std::string& path, const Reading& reading,
                                       const std::string& content, Diagnostics& diagnostics) {
  auto setting = std::make_unique<Setting>();
  setting->lib = load_lib(path, reading, diagnostics);
  setting->stock_prose = load_prose(content + "/realm", "UTF-8", diagnostics);
  setting->behaviours.bind(*setting->lib, content + "/realm/presets", diagnostics);
  ink_world(*setting->lib);
  setting->path = path;
  setting->reading = reading;
  setting->content = content;
  setting->errors = diagnostics.sorted();
  std::erase_if(setting->errors,
                [](const Diagnostic& one) { return one.code.severity != Severity::error; });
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
