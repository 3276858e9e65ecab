#pragma once

#include <boost/json/value.hpp>

#include "base/diagnostics.hpp"
#include "base/unicode.hpp"

// A diagnostic as JSON, for `--format json`.
namespace mudlark::tools {

inline boost::json::object json_of(const Diagnostic& one) {
  return {{"file", printable(one.file)},
          {"line", one.line},
          {"severity", name_of(one.code.severity)},
          {"code", one.code.name},
          {"message", one.message},
          {"remedy", one.code.remedy}};
}

}  // namespace mudlark::tools
