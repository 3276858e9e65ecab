#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/survey.hpp"

namespace mudlark::tools::lint {

void check_silences(const Survey& survey) {
  std::vector<std::string_view> names;
  for (const Code& code : all_codes()) names.push_back(code.name);

  const WorldSettings& settings = survey.lib.settings;
  for (const Silence& silence : settings.silences) {
    const auto known = position_of(silence.code, names);
    if (known && all_codes()[*known].severity != Severity::error) continue;
    std::string message = fmt::format("`{}` is an error, and cannot be silenced", silence.code);
    if (!known) {
      message = fmt::format("there is no code `{}` to silence", silence.code);
      if (const auto meant = nearest(silence.code, names)) {
        message += fmt::format("; did you mean `{}`?", *meant);
      }
    }
    survey.report(codes::bad_silence, {settings.file, silence.line}, message);
  }
}

}  // namespace mudlark::tools::lint
