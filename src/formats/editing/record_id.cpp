#include "formats/editing/record_id.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::editing {

Vnum RecordId::vnum() const { return parse_int(key).value_or(no_vnum); }

std::string RecordId::str() const {
  return type == RecordType::settings ? "the settings" : fmt::format("{} {}", name_of(type), key);
}

}  // namespace mudlark::editing
