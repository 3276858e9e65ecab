#include "base/version.hpp"

namespace mudlark {

std::string_view version() { return MUDLARK_VERSION; }

}  // namespace mudlark
