#pragma once

// Returns freed memory to the system.
namespace mudlark {

/// Gives the system back the pages that a large job has freed. The allocator would keep them.
void release_free_memory();

}  // namespace mudlark
