#include "session/menu.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "session/table.hpp"

namespace mudlark {

Text menu_line(std::string_view word, std::string_view summary, Style style) {
  return std::move(Text(style, fmt::format("  {:<9}", word)).line(summary));
}

bool handle_tell_or_chat(Host& host, Session& talker, std::string_view line) {
  const std::string_view word = take_word(line);
  if (iequals(word, "chat") || iequals(word, "gossip")) {
    host.chat(talker, talker.account, trim(line));
  } else if (iequals(word, "tell")) {
    const std::string_view to = take_word(line);
    host.tell(talker, to, trim(line));
  } else {
    return false;
  }
  return true;
}

int text_width(const Client& client) {
  return client.columns() > 0 ? std::min(client.columns(), max_text_width) : max_text_width;
}

Text list_commands(std::vector<std::string_view> names, int width) {
  std::ranges::sort(names);
  return lay_out(names, width);
}

std::string no_such_command(std::optional<std::string_view> meant) {
  return meant ? fmt::format("There is no such command. Did you mean '{}'?", *meant)
               : "There is no such command. Type 'commands' for a list.";
}

}  // namespace mudlark
