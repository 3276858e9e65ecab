#pragma once

#include <map>
#include <string>

#include "studio/request.hpp"

// A page keeps its unsaved work as a list of changes, which is played over the record at each
// request. So the server holds nothing, and a page can send nothing that the fields would not
// allow.
namespace mudlark::studio {

struct Draft {
  /// From `type`, `key`, `changes` and `original`. The key `new` is a free vnum in `zone`. Throws
  /// Failure.
  Draft(const Lib& lib, WorldFiles& files, RecordId id, const object& params);

  WorkingCopy copy;
  std::map<std::size_t, std::string>
      refusals;  ///< By position among the changes. Those were skipped.
};

}  // namespace mudlark::studio
