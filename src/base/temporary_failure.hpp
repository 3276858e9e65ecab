#pragma once

#include "base/failure.hpp"

// The exception for errors that may go away on another try.
namespace mudlark {

/// A failure that may pass by itself, such as a port in use, so that it is worth trying again.
class TemporaryFailure : public Failure {
 public:
  using Failure::Failure;
};

}  // namespace mudlark
