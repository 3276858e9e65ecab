#include "realm/interpreter/idioms.hpp"

#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

/// Two words that go before a thing. The first alone is some other command.
struct Phrase {
  std::string_view word;
  std::string_view particle;
  std::string_view command;
};

constexpr auto phrases = std::to_array<Phrase>({{"pick", "up", "get"},
                                                {"put", "on", "wear"},
                                                {"put", "down", "drop"},
                                                {"take", "off", "remove"}});

/// These give way to a world's own socials, and are never abbreviated.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"x", "examine"}, {"light", "hold"}, {"stats", "score"}, {"talk", "help talking"}});

}  // namespace

std::optional<std::string> command_meant(const Ruleset& rules, std::string_view word,
                                         std::string_view rest, bool is_a_command) {
  rest = trim(rest);
  if (iequals(word, "go") && !rest.empty() && rules.direction_named(rest)) return std::string(rest);
  if (iequals(word, "equip") && !rest.empty()) return fmt::format("wear {}", rest);
  if (iequals(word, "where") && (iequals(rest, "am i") || iequals(rest, "am i?"))) return "look";

  std::string_view thing = rest;
  const std::string_view particle = take_word(thing);
  for (const Phrase& phrase : phrases) {
    if (iequals(word, phrase.word) && iequals(particle, phrase.particle) && !trim(thing).empty())
      return fmt::format("{} {}", phrase.command, trim(thing));
  }

  if (is_a_command) return std::nullopt;
  if (iequals(word, "loot")) return fmt::format("get all from {}", rest.empty() ? "corpse" : rest);
  for (const auto& [synonym, command] : synonyms) {
    if (iequals(word, synonym))
      return command.starts_with("help") ? std::string(command)
                                         : fmt::format("{} {}", command, rest);
  }
  return std::nullopt;
}

}  // namespace mudlark::realm
