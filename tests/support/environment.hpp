#pragma once

#include <cstdlib>

#include "base/strings.hpp"

// Reads a test's settings from the environment.
namespace mudlark::test {

/// The number in an environment variable, by which a long run is asked for.
inline int int_from_environment(const char* variable, int usual) {
  const char* text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
  return text ? parse_int(text).value() : usual;
}

}  // namespace mudlark::test
