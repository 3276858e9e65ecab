#include <algorithm>

#include "base/strings.hpp"
#include "tools/lint/realm_commands.hpp"
#include "tools/ruleset/draft/drafter.hpp"

// Drafts the order of the commands, and finds those that the realm lacks.
namespace mudlark::tools::draft {
namespace {

constexpr std::size_t max_commands = 2000;

struct CommandRow {
  c::Token at;
  std::string name;
  std::string_view function;
};

/// Without socials, which are the world's, repeats, or names that are not a word.
std::vector<CommandRow> command_rows(c::Tokens table) {
  std::vector<CommandRow> rows;
  for (const c::Tokens entry : c::items(table)) {
    if (rows.size() == max_commands) break;
    const auto function = std::ranges::find_if(
        entry, [](const c::Token& one) { return one.text.starts_with("do_"); });
    if (function == entry.end() || *function == "do_action") continue;
    const std::string name = plain_name(entry_at(c::items(entry), 0));
    if (split_words(name).size() == 1 && is_letter(name[0]) &&
        std::ranges::count(rows, name, &CommandRow::name) == 0)
      rows.push_back({entry[0], name, function->text});
  }
  return rows;
}

/// `qui` is there only so that `quit` must be typed whole.
bool is_short_form(const CommandRow& row, const std::vector<CommandRow>& rows) {
  return std::ranges::any_of(rows, [&](const CommandRow& other) {
    return other.function == row.function && other.name != row.name &&
           other.name.starts_with(row.name);
  });
}

}  // namespace

void Drafter::draft_commands() {
  const std::vector<CommandRow> rows = command_rows(source_.initialiser("cmd_info"));
  if (rows.empty()) return;
  constexpr std::size_t names_in_a_line = 10;
  const std::vector<std::string> known = lint::all_commands();
  std::string order;
  for (std::size_t count = 0; const CommandRow& row : rows) {
    order += (count++ % names_in_a_line == 0 ? "\n  " : " ") + row.name;
    if (std::ranges::count(known, row.name) == 0 && row.function != "do_move" &&
        !is_short_form(row, rows))
      leave(row.at, fmt::format("write the command `{}` in Lua, from {}()", row.name, row.function),
            "commands are not Mudlark's, and need Lua");
  }
  line("\n[commands]\norder = \"\"\"{}\"\"\"", order);
  leave(rows[0].at, "commands keep their stock levels: put any others in [commands.levels]");
}

}  // namespace mudlark::tools::draft
