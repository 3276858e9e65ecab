#include "session/menu.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "session/command_table.hpp"
#include "session/table.hpp"

namespace mudlark {

Text menu_line(std::string_view word, std::string_view summary, Style style,
               std::string_view prefix) {
  Text line(style, fmt::format("  {:<9} ", word));
  return std::move(
      line.link(2, 2 + word.size(), {fmt::format("{}{}", prefix, word)}).line(summary));
}

std::vector<std::string_view> host_command_names(const Host& host, const Standing& standing) {
  std::vector<std::string_view> all;
  for (const HostCommand* command : host.commands()) {
    if (command->is_open_to(standing))
      std::ranges::copy(command->plain_names(), std::back_inserter(all));
  }
  return all;
}

Text help_on_host_commands(const Host& host, const Standing& standing, std::string_view name) {
  Text text;
  for (const HostCommand* command : host.commands()) {
    if (!command->is_open_to(standing) || !position_of(name, command->plain_names())) continue;
    for (const std::string& form : usage_forms(lowered(name), command->usage))
      text.line(style::heading, form);
    return std::move(text.add(wrapped(Text().line(command->help), max_text_width)));
  }
  return std::move(text.line("These work here and in the games. 'help WORD' explains one.")
                       .add(list_commands(host_command_names(host, standing), max_text_width)));
}

int text_width(const Client& client) {
  return client.columns() > 0 ? std::min(client.columns(), max_text_width) : max_text_width;
}

Text list_commands(std::vector<std::string_view> names, int width) {
  std::ranges::sort(names);
  return lay_out(names, width, "help");
}

std::string no_such_command(std::optional<std::string_view> meant) {
  return meant ? fmt::format("There is no such command. Did you mean '{}'?", *meant)
               : "There is no such command. Type 'commands' for a list.";
}

}  // namespace mudlark
