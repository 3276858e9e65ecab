#include "session/command_table.hpp"

#include <fmt/core.h>

namespace mudlark {

std::vector<std::string> usage_forms(std::string_view name, std::string_view usage) {
  constexpr std::string_view separator = " | ";
  std::vector<std::string> forms;
  for (;;) {
    const std::size_t end = usage.find(separator);
    forms.emplace_back(trim(fmt::format("{} {}", name, usage.substr(0, end))));
    if (end == std::string_view::npos) return forms;
    usage.remove_prefix(end + separator.size());
  }
}

}  // namespace mudlark
