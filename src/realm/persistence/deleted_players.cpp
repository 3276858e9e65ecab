#include "realm/persistence/deleted_players.hpp"

#include <algorithm>

#include "realm/persistence/character_versions.hpp"
#include "realm/persistence/forms.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind deleted_records{"realm.deleted", character_version};

}  // namespace

struct DeletedPlayers::Form {
  static void fields(document::Is<Entry> auto& entry, auto&& field) {
    field("name", entry.name);
    field("account", entry.account);
    field("level", entry.level);
    field("rank", document::Named(entry.rank, rank_names));
    field("class", entry.character_class);
    field("when", entry.when);
  }
};

DeletedPlayers::DeletedPlayers(Hub& hub)
    : hub_(hub), entries_({"realm.deletion", 1}, hub.ledger, hub.undo) {}

void DeletedPlayers::add(const StoredCharacter& character) {
  const PlayerSheet& player = character.player;
  deleted_records.put<CharacterForm>(hub_.ledger, std::to_string(player.number), character);
  entries_.put(player.number, {character.sheet.own_name, player.account, character.sheet.level,
                               player.rank, player.character_class, hub_.timers.now()});
  std::size_t kept = 0;
  for (auto& [number, entry] : list()) {
    if (entry.account != player.account || ++kept <= max_per_account) continue;
    entry.when -= kept_for;
    entries_.put(number, entry);
  }
}

std::vector<DeletedPlayers::Numbered> DeletedPlayers::list() const {
  std::vector<Numbered> all(entries_.all().begin(), entries_.all().end());
  std::erase_if(all, [this](const Numbered& one) { return has_expired(one.second); });
  std::ranges::sort(all, std::greater(), [](const Numbered& one) {
    return std::tuple(one.second.level, one.second.when, one.first);
  });
  return all;
}

RecordName DeletedPlayers::record_of(std::int64_t number) {
  return {std::string(deleted_records.name), std::to_string(number)};
}

StoredCharacter DeletedPlayers::take(std::int64_t number) {
  StoredCharacter character =
      decode_character(hub_.ledger.read_now(deleted_records.name, std::to_string(number)).value());
  erase(number);
  return character;
}

void DeletedPlayers::transfer(const std::string& from, const std::string& to) {
  for (auto& [number, entry] : list()) {
    if (entry.account != from) continue;
    entry.account = to;
    entries_.put(number, entry);
  }
}

std::vector<std::int64_t> DeletedPlayers::purge() {
  std::vector<std::int64_t> numbers;
  for (const auto& [number, entry] : entries_.all()) {
    if (has_expired(entry)) numbers.push_back(number);
  }
  for (const std::int64_t number : numbers) erase(number);
  return numbers;
}

void DeletedPlayers::erase(std::int64_t number) {
  deleted_records.erase(hub_.ledger, std::to_string(number));
  entries_.erase(number);
}

}  // namespace mudlark::realm
