#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/paths.hpp"

// Caps the memory of a process, so that one which hoards runs out.
namespace mudlark::test {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = kib * kib;

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool can_cap = false;
#else
inline constexpr bool can_cap = true;
#endif

/// Allows it so much more than it has now.
inline void cap_memory(pid_t process, std::size_t headroom) {
  if (!can_cap) return;
  const std::string status = read_file(fmt::format("/proc/{}/status", process));
  const rlimit max{std::stoul(status.substr(status.find("VmData:") + 7)) * kib + headroom,
                   RLIM_INFINITY};
  ASSERT_EQ(prlimit(process, RLIMIT_DATA, &max, nullptr), 0);
}

/// The same for the test itself, while this lives.
class OwnMemoryCap {
 public:
  explicit OwnMemoryCap(std::size_t headroom) {
    getrlimit(RLIMIT_DATA, &before_);
    cap_memory(getpid(), headroom);
  }
  OwnMemoryCap(const OwnMemoryCap&) = delete;
  OwnMemoryCap& operator=(const OwnMemoryCap&) = delete;
  ~OwnMemoryCap() { setrlimit(RLIMIT_DATA, &before_); }

 private:
  rlimit before_{};
};

}  // namespace mudlark::test
