#pragma once

#include <stdexcept>

namespace mudlark {

/// A job cannot be done, for a reason that its user can mend. The message is written for them.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mudlark
