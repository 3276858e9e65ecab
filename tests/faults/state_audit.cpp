#include "faults/state_audit.hpp"

#include "dungeon/modes/active_run.hpp"
#include "realm/persistence/message_store.hpp"

namespace mudlark::test {

void StateAudit::Holding::add(const realm::Object& item, const std::string& place) {
  if (item.is(circle::ItemType::money)) {
    coins += item.values[0];
  } else {
    facts.emplace_back(item.name(), place_mark + place + (item.slot ? " (worn)" : ""));
  }
  for (const realm::Object& inner : item.contents) add(inner, place + "/" + item.name());
}

void StateAudit::count(realm::Realm& realm) {
  for (const realm::Character& player : realm.world().players()) {
    Holding& holding = holdings_[player.name()] = {.coins = player.gold + player.player->bank,
                                                   .trail_entries = player.player->trail_length};
    for (const realm::Object* item : player.belongings()) holding.add(*item, player.name());
    for (const realm::Character& pet : player.followers) {
      const std::string place = player.name() + "'s pet";
      holding.facts.emplace_back(place, pet.name());
      for (const realm::Object* item : pet.belongings()) holding.add(*item, place);
    }
    for (const realm::Variable& one : player.player->variables.all)
      holding.facts.emplace_back(player.name() + "'s " + one.name, one.value);
    numbers_[player.name()] = player.player->number;
    holding.facts.emplace_back(wealth_of(player.name()),
                               fmt::format("{} in hand, {} in all, {} experience", player.gold,
                                           holding.coins, player.experience));
  }
  Holding& post = holdings_["the post"] = {};
  for (const auto& [name, number] : numbers_) {
    const auto mail = realm.messages().mailbox(number);
    post.facts.emplace_back(name + "'s mail", std::to_string(mail.messages().size()));
  }
  for (const realm::Room& room : realm.world().rooms()) {
    const std::string name = fmt::format("Room {}", room.vnum());
    Holding& holding = holdings_[name] = {};
    for (const realm::Object& item : room.objects) {
      // A mob's corpse is not stored, but nothing may be lost with it.
      if (item.kept_until || !item.is_corpse() || item.is_player_corpse() || !item.contents.empty())
        holding.add(item, name);
    }
    holding.facts.emplace_back(
        name, fmt::format("{} things, {} coins", holding.facts.size(), holding.coins));
  }
}

void StateAudit::count(arena::Arena& arena) {
  // A crash calls a bout off, so a stake is still the bettor's.
  std::map<std::int64_t, arena::Coins> stakes;
  for (const arena::Bout* bout : arena.world.bouts()) {
    for (const arena::Bet& bet : arena.world.bets.on(*bout)) stakes[bet.bettor] += bet.amount;
  }
  Holding& holding = holdings_["the arena"] = {};
  for (const arena::Character* character : arena.world.characters.all()) {
    if (character->is_citizen()) continue;
    const arena::Coins coins = character->purse + stakes[character->number];
    holding.coins += coins;
    holding.facts.emplace_back(
        wealth_of(character->account),
        fmt::format("number {}, {} coins, {} renown, {}-{}-{}, a {}, sponsor {}", character->number,
                    coins, character->renown, character->wins, character->losses, character->kills,
                    character->equipment.weapon->name, character->sponsor));
    for (const arena::StableFighter& one : character->stable.fighters) {
      holding.facts.emplace_back(
          character->account + "'s stable",
          fmt::format("{} {}, {}, {}, {}-{}, {} points", one.name, one.build.text(),
                      describe_kit(one.equipment), one.orders(), one.wins, one.losses,
                      character->stable.points));
    }
    if (character->stable.last_card != 0)
      holding.facts.emplace_back("The day's card", std::to_string(character->stable.last_card));
  }
}

void StateAudit::count(const dungeon::Dungeon& dungeon) {
  for (const auto& [account, active] : dungeon.shared.active_runs) {
    Holding& holding = holdings_[account] = {};
    if (active->run().stage == dungeon::Run::Stage::play)
      holding.facts.emplace_back(wealth_of(account), fmt::format("run {}", active->run().seed));
  }
}

void StateAudit::count(const lobby::Lobby& lobby) {
  const lobby::Directory& directory = lobby.directory;
  std::string record =
      fmt::format("{} entries in the log",
                  document::long_at(
                      document::RecordKind{"staff.state", 1}.get(lobby.hub.ledger, "log"), "last"));
  for (const char* name : {"Ada", "Zed", "Zoe"}) {
    record += fmt::format(
        ", {}: account {}, rank {}, muted {}, frozen {}, banned {}, {} waiting, plays {}", name,
        lobby.accounts.name_of(name).has_value(), directory.authority_of(name).rank,
        directory.mutes.on(name) != nullptr, directory.freezes.on(name) != nullptr,
        directory.bans.find(name) != nullptr,
        name[0] == 'Z' ? directory.inbox.records_of(name).size() : 0,
        name[0] == 'Z' ? join(directory.characters_of(name), "") : "");
  }
  const std::string pot(document::text_at(
      document::RecordKind{"realm.variable", 1}.get(lobby.hub.ledger, "pot"), "value"));
  holdings_["Lua"] = {{{"the tontine", pot}}, parse_long(pot).value_or(0)};
  holdings_["the lobby"].facts = {{"the staff's record", record}};
}

std::int64_t StateAudit::trail_entries() const {
  std::int64_t total = 0;
  for (const auto& [holder, holding] : holdings_) total += holding.trail_entries;
  return total;
}

StateAudit::Facts StateAudit::facts() const {
  Facts all;
  for (const auto& [holder, holding] : holdings_) {
    // What things are in may be listed in another order after a crash.
    auto facts = holding.facts;
    std::ranges::sort(facts);
    for (const auto& [subject, fact] : facts) all[subject] += fact + ";";
  }
  return all;
}

std::int64_t StateAudit::coins() const {
  std::int64_t total = 0;
  for (const auto& [holder, holding] : holdings_) total += holding.coins;
  return total;
}

std::string differences(const StateAudit::Facts& told, const StateAudit::Facts& found) {
  std::map<std::string, std::pair<std::string, std::string>> both;
  for (const auto& [subject, fact] : told) both[subject].first = fact;
  for (const auto& [subject, fact] : found) both[subject].second = fact;
  std::string text;
  for (const auto& [subject, facts] : both) {
    if (facts.first != facts.second)
      text += fmt::format("\n  {}: told `{}`, found `{}`", subject, facts.first, facts.second);
  }
  return text;
}

}  // namespace mudlark::test
