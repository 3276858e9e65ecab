#include "net/admission.hpp"

#include <utility>

#include <sys/resource.h>

namespace mudlark::net {

Admission::Pass::~Pass() {
  --admission_.total_;
  const auto caller = admission_.callers_.find(address_);
  if (caller != admission_.callers_.end()) --caller->second.open;
}

bool Admission::Pass::claim(const std::string& address, const Limits& limits,
                            Allowance::Clock::time_point now) {
  admission_.forget_quiet(now);
  // A page and its socket take several connections, however few may stay open.
  const double rate = std::max(limits.connections_per_address, Limits().connections_per_address);
  Caller& caller = admission_.callers_.try_emplace(address, Caller{{rate, 4 * rate}}).first->second;
  if (caller.open >= limits.connections_per_address || caller.calls.next() > now) return false;
  caller.calls.spend(1, now);
  ++caller.open;
  address_ = address;
  return true;
}

std::unique_ptr<Admission::Pass> Admission::admit(const Limits& limits) {
  return total_ < limits.connections ? std::make_unique<Pass>(*this) : nullptr;
}

// The system hands out the lowest free number, so a high one means that few are left.
bool Admission::is_spare(int descriptor) const {
  rlimit files{};
  return getrlimit(RLIMIT_NOFILE, &files) == 0 &&
         std::cmp_greater_equal(descriptor + spare_descriptors_, files.rlim_cur);
}

/// Only when the table has doubled, so that it costs little for each call.
void Admission::forget_quiet(Allowance::Clock::time_point now) {
  if (callers_.size() < next_forgetting_) return;
  std::erase_if(callers_, [&](const auto& entry) {
    return entry.second.open == 0 && entry.second.calls.is_whole(now);
  });
  next_forgetting_ = 2 * callers_.size() + 64;
}

}  // namespace mudlark::net
