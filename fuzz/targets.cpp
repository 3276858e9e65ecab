#include "targets.hpp"

#include <stdexcept>

namespace mudlark::fuzz {

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

}  // namespace mudlark::fuzz
