#include "base/memory.hpp"

#include <malloc.h>

namespace mudlark {

void return_spare_memory() { malloc_trim(0); }

}  // namespace mudlark
