#include "realm/building/script_format.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/dg/program.hpp"

namespace mudlark::realm::building {

std::string indented_script(std::string_view script) {
  std::string result;
  std::vector<std::string> open;
  const auto close_case = [&] {
    if (!open.empty() && open.back() == "case") open.pop_back();
  };
  while (!script.empty()) {
    const std::string_view line = trim(take_line(script));
    const std::string word = lowered(line.substr(0, line.find_first_of(" (")));
    const bool is_label = word == "case" || word == "default";
    if (is_label || word == "done") close_case();
    if ((word == "end" || word == "done") && !open.empty()) open.pop_back();
    const std::size_t depth =
        open.size() - ((word == "else" || word == "elseif") && !open.empty() ? 1 : 0);
    if (!line.empty()) result.append(2 * depth, ' ').append(line);
    result += '\n';
    if (is_label || word == "if" || word == "while" || word == "switch")
      open.push_back(is_label ? "case" : word);
  }
  return result;
}

std::vector<std::string> script_problems(std::string_view script) {
  std::vector<std::string> problems;
  for (const dg::Statement& statement : dg::parse_program(script, 1)) {
    if (statement.syntax_error)
      problems.push_back(
          fmt::format("Line {}: {}.", statement.line, statement.syntax_error->message));
  }
  return problems;
}

}  // namespace mudlark::realm::building
