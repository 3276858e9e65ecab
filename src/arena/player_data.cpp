#include "arena/player_data.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mudlark::arena {

document::value PlayerData::export_account(const std::string& account) const {
  document::array all;
  for (const Character* own : characters_.of_account(account))
    all.emplace_back(CharacterStore::record_of(*own));
  return all;
}

std::optional<std::string> PlayerData::why_busy(const std::string& account) const {
  for (const Character* own : characters_.of_account(account)) {
    if (own->bout) return own->name + " is in a bout in the arena. Try again when it is over.";
  }
  return std::nullopt;
}

std::optional<std::string> PlayerData::why_not_merge(const std::string& from,
                                                     const std::string& to) const {
  std::vector<const Character*> both = characters_.of_account(from);
  std::ranges::copy(characters_.of_account(to), std::back_inserter(both));
  if (both.size() <= CharacterStore::max_per_account &&
      std::ranges::count_if(both, &Character::is_noble) <= 1)
    return std::nullopt;
  return fmt::format("An account may have {} names in the arena, and only one noble.",
                     CharacterStore::max_per_account);
}

void PlayerData::transfer(const std::string& from, const std::string& to) {
  for (const Character* own : characters_.of_account(from)) edit(*own)->account = to;
}

void PlayerData::erase(const std::string& account) {
  for (const Character* own : characters_.of_account(account)) {
    for (const Character* gladiator : characters_.all()) {
      if (gladiator->sponsor == own->number) end_sponsorship(*gladiator);
    }
    characters_.erase(*own);
  }
}

std::optional<std::string> PlayerData::owner_of(std::string_view name) const {
  const Character* character = characters_.find(name);
  return character && !character->account.empty() ? std::optional(character->account)
                                                  : std::nullopt;
}

std::vector<std::string> PlayerData::characters_of(const std::string& account) const {
  std::vector<std::string> lines;
  for (const Character* own : characters_.of_account(account))
    lines.push_back(
        fmt::format("{}, a {} in the arena", own->name, own->is_noble ? "noble" : "gladiator"));
  return lines;
}

std::optional<std::string> PlayerData::why_not_rename(const std::string&,
                                                      const std::string& to) const {
  if (const auto problem = name_problem(to))
    return fmt::format("That name would not do in the arena. {}", *problem);
  if (characters_.find(to)) return fmt::format("The arena has a {} already.", to);
  return std::nullopt;
}

void PlayerData::rename_character(const std::string& from, const std::string& to) {
  // One who was still untrained has gone with their player.
  if (const Character* character = characters_.find(from)) characters_.rename(*character, to);
}

}  // namespace mudlark::arena
