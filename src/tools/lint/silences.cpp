#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/lint_context.hpp"

namespace mudlark::tools::lint {

void check_silences(const LintContext& context) {
  std::vector<std::string_view> names;
  for (const Code& code : all_codes()) names.push_back(code.name);

  const WorldSettings& settings = context.lib.settings;
  for (const Silence& silence : settings.silences) {
    const auto known = position_of(silence.code, names);
    if (known && all_codes()[*known].severity != Severity::error) continue;
    std::string message = fmt::format("`{}` is an error, and cannot be silenced", silence.code);
    if (!known) {
      message = fmt::format("there is no code `{}` to silence", silence.code) +
                did_you_mean(silence.code, names);
    }
    context.report(codes::bad_silence, {settings.file, silence.line}, message);
  }
}

}  // namespace mudlark::tools::lint
