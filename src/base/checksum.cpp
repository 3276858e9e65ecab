#include "base/checksum.hpp"

#include <boost/crc.hpp>

namespace mudlark {

std::uint32_t checksum_of(std::string_view bytes) {
  boost::crc_32_type sum;
  sum.process_bytes(bytes.data(), bytes.size());
  return sum.checksum();
}

}  // namespace mudlark
