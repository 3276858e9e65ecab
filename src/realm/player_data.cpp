#include "realm/player_data.hpp"

#include "base/strings.hpp"
#include "realm/actions/levels.hpp"
#include "realm/persistence/forms.hpp"

namespace mudlark::realm {
namespace {

std::string level_and_class(int level, std::string_view character_class) {
  return fmt::format("level {} {}", level, character_class);
}

document::array export_mail(const MessageList& mailbox) {
  document::array letters;
  for (const Message& letter : mailbox.messages())
    letters.emplace_back(document::object{
        {"from", letter.author_name}, {"sent", to_millis(letter.sent)}, {"body", letter.body}});
  return letters;
}

}  // namespace

PlayerData::PlayerData(Hub& hub)
    : players(hub),
      deleted_players(hub),
      messages(hub.ledger),
      houses(hub),
      max_characters_(hub.limits.characters_per_account) {
  players.on_authority_changed = [this](const std::string& account) {
    on_authority_changed(account);
  };
}

std::vector<RecordName> PlayerData::records_of(const std::string& name) const {
  std::vector<RecordName> names;
  for (const PlayerSummary& own : players.of_account(name))
    names.push_back(PlayerStore::record_of(own.name));
  for (const auto& [number, entry] : deleted_players.list()) {
    if (entry.name == name) names.push_back(DeletedPlayers::record_of(number));
  }
  return names;
}

document::value PlayerData::export_account(const std::string& account) const {
  document::array characters;
  for (const PlayerSummary& own : players.of_account(account)) {
    document::object fields = document::encode<CharacterForm>(players.read_now(own.name).value());
    fields["mail"] = export_mail(messages.mailbox(own.number));
    document::array& rooms = fields["houses"].emplace_array();
    for (const auto& [room, house] : houses.all()) {
      if (house.owner == own.number) rooms.emplace_back(room);
    }
    characters.emplace_back(std::move(fields));
  }
  return characters;
}

std::optional<std::string> PlayerData::why_not_merge(const std::string& from,
                                                     const std::string& to) const {
  if (std::ssize(players.of_account(from)) + std::ssize(players.of_account(to)) <= max_characters_)
    return std::nullopt;
  return fmt::format("An account may have at most {}.", counted(max_characters_, "character"));
}

void PlayerData::transfer(const std::string& from, const std::string& to) {
  for (const PlayerSummary& own : players.of_account(from)) {
    StoredCharacter stored = players.read_now(own.name).value();
    stored.player.account = to;
    players.put(stored);
  }
  deleted_players.transfer(from, to);
}

void PlayerData::erase(const std::string& account) {
  for (const PlayerSummary& own : players.of_account(account)) delete_character(own.name);
  deleted_players.transfer(account, "");  // A stranger may take the account's name.
}

std::optional<std::string> PlayerData::owner_of(std::string_view name) const {
  const auto summary = players.summary(name);
  return summary ? std::optional(summary->account) : std::nullopt;
}

std::vector<std::string> PlayerData::characters_of(const std::string& account) const {
  std::vector<std::string> lines;
  for (const PlayerSummary& own : players.of_account(account))
    lines.push_back(
        fmt::format("{}, a {}", own.name, level_and_class(own.level, own.character_class)));
  return lines;
}

void PlayerData::rename_character(const std::string& from, const std::string& to) {
  StoredCharacter stored = players.read_now(from).value();
  stored.sheet.own_name = to;
  players.erase(from);
  players.put(stored);
  const std::int64_t number = stored.player.number;
  for (auto [room, house] : std::map(houses.all())) {
    if (house.owner == number) house.owner_name = to;
    if (house.guests.contains(number)) house.guests[number] = to;
    houses.put(room, house);
  }
}

void PlayerData::delete_character(const std::string& name) {
  deleted_players.add(players.read_now(name).value());
  players.erase(name);
}

std::vector<DeletedCharacter> PlayerData::deleted() const {
  std::vector<DeletedCharacter> all;
  for (const auto& [number, one] : deleted_players.list())
    all.push_back({one.name, one.account, level_and_class(one.level, one.character_class),
                   static_cast<int>(one.rank), one.when});
  return all;
}

void PlayerData::undelete(const std::string& name, const std::string& account) {
  for (const auto& [number, entry] : deleted_players.list()) {
    if (entry.name != name) continue;
    StoredCharacter stored = deleted_players.take(number);
    stored.player.account = account;
    return players.put(stored);
  }
}

Authority PlayerData::authority_of(const std::string& account) const {
  Authority authority;
  for (const PlayerSummary& own : players.of_account(account)) authority |= own.authority();
  return authority;
}

std::vector<std::string> PlayerData::staff() const {
  std::vector<std::string> accounts;
  std::ranges::transform(players.staff(), std::back_inserter(accounts), &PlayerSummary::account);
  return accounts;
}

void PlayerData::demote(const std::string& account, int rank) {
  for (const PlayerSummary& own : players.of_account(account)) {
    if (static_cast<int>(own.rank) <= rank) continue;
    if (const Character* present = world ? world->player_named(own.name) : nullptr) {
      set_level(*present, world->levels().last_mortal());
      continue;
    }
    StoredCharacter stored = players.read_now(own.name).value();
    // With no ruleset to hand, this is a guess that is put right when they are next loaded.
    stored.sheet.level -= static_cast<int>(std::exchange(stored.player.rank, Rank::mortal));
    stored.player.is_demoted = true;
    drop_staff_powers(stored.player);
    players.put(stored);
  }
}

std::vector<CharacterMarks> PlayerData::take_marks() {
  std::vector<CharacterMarks> all;
  for (const std::string& name : players.take_marked()) {
    StoredCharacter stored = players.read_now(name).value();
    PlayerSheet& player = stored.player;
    all.push_back(
        {.account = player.account,
         .is_muted = player.flags.has(PlayerFlag::muted),
         // The flag never held for the top level.
         .is_frozen = player.flags.has(PlayerFlag::frozen) && player.rank < Rank::implementor,
         .ignored = {player.ignored.begin(), player.ignored.end()}});
    player.flags.clear(PlayerFlag::muted);
    player.flags.clear(PlayerFlag::frozen);
    player.ignored.clear();
    players.put(stored);
  }
  return all;
}

}  // namespace mudlark::realm
