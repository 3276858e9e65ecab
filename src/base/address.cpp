#include "base/address.hpp"

#include <algorithm>

namespace mudlark {

std::string network_of(std::string address) {
  constexpr int colons_in_full = 7;
  constexpr int groups_in_network = 4;
  if (address.find(':') == std::string::npos || address.find('.') != std::string::npos)
    return address;
  if (const std::size_t gap = address.find("::"); gap != std::string::npos) {
    std::string zeros = ":0";
    for (auto colons = std::ranges::count(address, ':'); colons < colons_in_full; ++colons)
      zeros += ":0";
    address.replace(gap, 1, zeros);
  }
  std::size_t end = 0;
  for (int group = 0; group < groups_in_network; ++group) end = address.find(':', end + 1);
  return address.substr(0, end);
}

}  // namespace mudlark
