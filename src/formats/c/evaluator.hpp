#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "formats/c/tokens.hpp"

// Works out constants, and the functions that are only tables written as code.
namespace mudlark::c {

/// Numbers, by the names of variables.
using Bindings = std::map<std::string_view, std::int64_t>;

/// Knows arithmetic, `MIN`, `MAX`, assignment, `if`, `switch` and `return`. Anything else, such as
/// a loop or another call, has no value. All of its work shares one budget of steps.
class Evaluator {
 public:
  /// What a name is defined as, if anything.
  using Lookup = std::function<std::optional<Tokens>(std::string_view)>;

  explicit Evaluator(Lookup lookup) : lookup_(std::move(lookup)) {}

  std::optional<std::int64_t> value(Tokens expression);
  /// That of an `#if`, where an unknown name is 0.
  bool holds(Tokens condition);
  /// What a function's body returns.
  std::optional<std::int64_t> result(Tokens body, const Bindings& arguments);

 private:
  class Run;

  Lookup lookup_;
  std::int64_t steps_left_ = 50'000'000;
};

}  // namespace mudlark::c
