#include "dungeon/persistence/lore_store.hpp"

#include "session/record_kind.hpp"

namespace mudlark::dungeon {
namespace {

constexpr document::RecordKind lore_kind{.name = "dungeon.lore", .version = 1};

struct StoredLore {
  Lore monsters;
};

struct LoreForm {
  static void fields(document::Is<Encounters> auto& encounters, auto&& field) {
    field("beaten", encounters.beaten);
    field("deaths", encounters.deaths);
  }
  static void fields(document::Is<StoredLore> auto& stored, auto&& field) {
    field("monsters", document::Keyed(stored.monsters));
  }
};

void add_to_lore(Lore& lore, const Lore& news) {
  for (const auto& [name, encounters] : news) {
    if (lore.size() >= max_lore && !lore.contains(name)) continue;
    lore[name].beaten += encounters.beaten;
    lore[name].deaths += encounters.deaths;
  }
}

const Species* killer_of(const Run& run) {
  const auto did_it = [&](const Species& one) { return run.fate == "Killed by " + one.a(); };
  const auto killer = std::ranges::find_if(run.data->species, did_it);
  if (killer != run.data->species.end()) return &*killer;
  return did_it(run.data->clone_of_level(1)) ? &run.data->clone_of_level(1) : nullptr;
}

}  // namespace

Lore load_lore(const Ledger& ledger, const std::string& account) {
  StoredLore stored;
  document::decode<LoreForm>(lore_kind.get(ledger, account), stored);
  return std::move(stored.monsters);
}

void transfer_lore(Ledger& ledger, const std::string& from, const std::string& to) {
  StoredLore both{load_lore(ledger, to)};
  add_to_lore(both.monsters, load_lore(ledger, from));
  if (!both.monsters.empty()) lore_kind.put<LoreForm>(ledger, to, both);
  erase_lore(ledger, from);
}

void erase_lore(Ledger& ledger, const std::string& account) { lore_kind.erase(ledger, account); }

LoreKeeper::LoreKeeper(Hub& hub, const Run& run)
    : hub_(hub), run_(run), lore_(load_lore(hub.ledger, run.player)), kills_noted_(run.kills) {
  // A run that version 0.2 saved has kills, and no lore to match.
  for (const auto& [name, number] : run.kills) {
    const auto known = lore_.find(name);
    const int missing = number - (known == lore_.end() ? 0 : known->second.beaten);
    if (missing > 0) add_to_lore(lore_, {{name, {.beaten = missing}}});
  }
}

void LoreKeeper::update() {
  Lore news;
  for (const Monster& monster : run_.level.monsters) {
    if (monster.is_seen && !run_.hero.is(Condition::hallucinating) &&
        !lore_.contains(monster.species->name))
      news[monster.species->name] = {};
  }
  if (run_.kills != kills_noted_) {
    hub_.undo.remember(kills_noted_);
    for (const auto& [name, number] : run_.kills) {
      if (const int noted = std::exchange(kills_noted_[name], number); number > noted)
        news[name].beaten = number - noted;
    }
  }
  if (const Species* killer = run_.is_over() ? killer_of(run_) : nullptr)
    news[killer->name].deaths = 1;
  if (news.empty() && !run_.is_over()) return;
  hub_.undo.remember(lore_);
  add_to_lore(lore_, news);
  lore_kind.put<LoreForm>(hub_.ledger, run_.player, StoredLore{lore_}, Ledger::Urgency::trailing);
}

}  // namespace mudlark::dungeon
