#include "session/pager.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "session/session.hpp"

namespace mudlark {

Pager::Pager(Session& session, Text text)
    : session_(session),
      over_commands_(session.top().takes_commands()),
      text_(std::move(text)),
      breaks_{0} {
  constexpr int prompt_rows = 2;
  constexpr int min_lines_per_page = 3;
  const int lines_per_page = std::max(session.client().rows() - prompt_rows, min_lines_per_page);
  std::string_view rest = text_.str();
  do {
    for (int line = 0; line < lines_per_page; ++line) take_line(rest);
    breaks_.push_back(text_.str().size() - rest.size());
  } while (!rest.empty());
}

bool Pager::show_page() {
  session_.send(Text().add(text_, breaks_[shown_], breaks_[shown_ + 1]));
  return ++shown_ + 1 < breaks_.size();
}

void Pager::on_line(std::string_view line) {
  const std::string_view typed = trim(line);
  if (iequals(typed, "b")) {
    shown_ = std::max<std::size_t>(shown_, 2) - 2;
  } else if (!typed.empty()) {
    session_.pop();
    if (!iequals(typed, "q")) session_.hand_back(line);
    return;
  }
  if (!show_page()) session_.pop();
}

Prompt Pager::prompt() const {
  return {{style::notice, fmt::format("[Page {} of {}: Enter for more, b for back, q to stop] ",
                                      shown_, breaks_.size() - 1)}};
}

}  // namespace mudlark
