#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/time.hpp"

// Limits how many accounts are made from one address in a day.
namespace mudlark::lobby {

class SignupLimiter {
 public:
  explicit SignupLimiter(int most) : most_(most) {}

  bool allows(const std::string& address, Instant now) const;
  void note(const std::string& address, Instant now);
  void forget_old(Instant now);

 private:
  int most_;
  std::map<std::string, std::vector<Instant>> made_;  ///< By network.
};

}  // namespace mudlark::lobby
