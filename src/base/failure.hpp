#pragma once

#include <stdexcept>

// The exception for errors that are shown to the user.
namespace mudlark {

/// A job cannot be done, for a reason that its user can fix. The message is written for them.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mudlark
