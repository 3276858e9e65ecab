#include "app/cli/completion.hpp"

#include <utility>

#include <fmt/core.h>

namespace mudlark::app::cli {
namespace {

std::string offer(std::string_view typed, std::string_view word, std::string_view meaning = "") {
  if (!word.starts_with(typed)) return "";
  return fmt::format("{}{}{}\n", word, meaning.empty() ? "" : "\t", meaning);
}

std::string values(const Argument& argument, std::string_view typed) {
  if (argument.value == "DIR") return ":folders\n";
  if (argument.value == "FILE" || argument.value == "PATH") return ":files\n";
  std::string all;
  for (const std::string_view word : argument.choices) all += offer(typed, word);
  return all;
}

/// The argument that takes the word after so many others, or null.
const Argument* positional(const Command& command, int before) {
  for (const Argument& argument : command.arguments) {
    if (!argument.is_option() && (before-- == 0 || argument.repeats)) return &argument;
  }
  return nullptr;
}

}  // namespace

std::string completions(const Command& program, std::span<const std::string> words) {
  if (words.empty()) return "";
  const Command* command = &program;
  const Argument* awaited = nullptr;
  int positionals = 0;
  for (const std::string& word : words.first(words.size() - 1)) {
    // Bash makes three words of --data=DIR.
    if (word == "=" || std::exchange(awaited, nullptr)) continue;
    if (const Argument* option = command->option(word)) {
      if (!option->value.empty()) awaited = option;
    } else if (const Command* inner = command->command(word)) {
      command = inner;
    } else if (!word.starts_with('-')) {
      ++positionals;
    }
  }

  const std::string& typed = words.back();
  if (awaited) return values(*awaited, typed == "=" ? "" : typed);
  const Argument* next = positional(*command, positionals);
  if (next && !typed.starts_with('-')) return values(*next, typed);
  std::string all;
  for (const Command& inner : command->commands) all += offer(typed, inner.name, inner.summary);
  if (!all.empty()) return all;
  for (const Argument& argument : command->arguments) {
    if (argument.is_option()) all += offer(typed, argument.name, argument.help);
  }
  return all + offer(typed, "--help", "Say more about this command");
}

}  // namespace mudlark::app::cli
