#include "asylum/files/draft.hpp"

#include <utility>

#include "base/cp437.hpp"
#include "formats/basic.hpp"

namespace mudlark::asylum {

std::string write_draft(const Draft& draft) {
  return basic::write_lines({draft.reader}) + basic::write_lines(draft.lines) + draft.unfinished;
}

Draft read_draft(std::string_view file) {
  Draft draft;
  for (const char c : file) {
    if (c == '\n') draft.lines.push_back(std::exchange(draft.unfinished, {}));
    if (!cp437::is_control(c)) draft.unfinished += c;
  }
  if (!draft.lines.empty()) {
    draft.reader = draft.lines.front();
    draft.lines.erase(draft.lines.begin());
  }
  return draft;
}

}  // namespace mudlark::asylum
