#include "arena/commands/interpreter.hpp"

#include <algorithm>

#include "arena/commands/call.hpp"
#include "session/menu.hpp"
#include "session/reports.hpp"

namespace mudlark::arena {
namespace {

/// Why a command of the full rules is not open, by the state of whoever typed it.
constexpr std::array<std::string_view, 7> excuses{
    "You are only one of the crowd. Type 'create NAME' first.",
    "You have points to spend first. Type 'train'.",
    "You have points to spend first: on 'str', 'dex', 'sta', 'siz' or 'wit'.",
    "That is not something that you can do just now.",
    "That is not something that you can do with a challenge out.",
    "Not while you are in a bout.",
    "A noble has people to do that."};

/// What those who know other games type, and the word for it here. It is only ever suggested.
constexpr auto habits = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"flee run surrender", "yield"},
    {"doctor rest sleep", "heal"},
    {"stats i inv inventory eq equipment", "score"},
    {"kill attack hit", "fight"},
    {"shop store sell", "list"},
    {"gossip", "chat"},
    {"exit", "quit"},
});

std::string answer_to_unknown(std::string_view typed, const std::vector<std::string_view>& open,
                              Visitor::State state) {
  const auto is_among = [&](std::string_view words) {
    return std::ranges::any_of(split_words(words),
                               [&](std::string_view word) { return iequals(typed, word); });
  };
  if (state == Visitor::State::fighting && is_among("kill attack hit kick punch"))
    return "Your blows are struck for you. Choose a style: 'wary', 'sly' or 'savage'.";
  for (const auto& [words, meant] : habits) {
    if (is_among(words) && std::ranges::count(open, meant) > 0) return no_such_command(meant);
  }
  return no_such_command(closest_match(typed, open));
}

}  // namespace

std::vector<std::pair<std::string_view, const Verb*>> lexicon(const Arena& arena) {
  std::vector<std::pair<std::string_view, const Verb*>> words;
  for (const auto table : {visiting_verbs(), help_verbs(), talking_verbs(), record_verbs(),
                           training_verbs(), fighting_verbs(), patronage_verbs()}) {
    for (const Verb& verb : table) {
      if ((arena.is_classic() ? verb.classic : verb.full).empty()) continue;
      if (verb.names == "shutdown" && arena.options.shutdown_password.empty()) continue;
      for (const std::string_view name : split_words(verb.names)) words.emplace_back(name, &verb);
    }
  }
  return words;
}

bool is_open_to(const Verb& verb, const Visitor& visitor) {
  if (verb.names == "assign" && !visitor.who.staff) return false;
  return (visitor.arena.is_classic() ? verb.classic : verb.full).has(visitor.state());
}

void perform(Visitor& visitor, std::string_view line) {
  Call call{visitor.arena, visitor, {}, line};
  const std::string_view typed = call.word();
  if (typed.empty()) return;

  // Only whole words, as in the original: here a slip of the finger can be a death.
  std::vector<std::string_view> open;
  for (const auto& [name, verb] : lexicon(visitor.arena)) {
    const bool is_open = is_open_to(*verb, visitor);
    if (is_open) open.push_back(name);
    if (!iequals(typed, name)) continue;
    call.verb = name;
    if (is_open) return verb->run(call);
    if (!visitor.arena.is_classic()) return call.reply("{}", excuses.at(ordinal(visitor.state())));
  }
  call.reply("{}", visitor.arena.is_classic() ? no_such_command(std::nullopt)
                                              : answer_to_unknown(typed, open, visitor.state()));
}

void report_commands(Visitor& visitor) {
  std::vector<std::string_view> names;
  for (const auto& [name, verb] : lexicon(visitor.arena)) names.emplace_back(name);
  report_commands(visitor.session, names);
}

}  // namespace mudlark::arena
