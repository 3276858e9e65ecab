#include "base/log.hpp"

#include "base/unicode.hpp"

namespace mudlark {

void Log::write(Level level, fmt::string_view format, fmt::format_args args) const {
  sink_(level, printable(fmt::vformat(format, args)));
}

}  // namespace mudlark
