#include "realm/persistence/player_store.hpp"

#include "realm/persistence/character_versions.hpp"
#include "realm/persistence/forms.hpp"
#include "realm/ruleset/staff_levels.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind stored_characters{"realm.character", character_version};
constexpr document::RecordKind stored_counters{"realm.state", 1};

struct LastNumber {
  std::int64_t last = 0;
};

struct LastNumberForm {
  static void fields(document::Is<LastNumber> auto& number, auto&& field) {
    field("last", number.last);
  }
};

PlayerSummary summary_of(const StoredCharacter& stored) {
  const std::string& account = stored.player.account;
  return {.name = stored.sheet.own_name,
          .account = account.empty() ? stored.sheet.own_name : account,
          .number = stored.player.number,
          .level = stored.sheet.level,
          .rank = stored.player.rank,
          .character_class = stored.player.character_class,
          .flags = stored.player.flags,
          .last_seen = stored.volatiles.condition.last_seen,
          .olc_zone = stored.player.olc_zone};
}

std::optional<StoredCharacter> decode_if_any(const std::optional<std::string>& text) {
  return text ? std::optional(decode_character(*text)) : std::nullopt;
}

}  // namespace

Authority PlayerSummary::authority() const {
  Authority given = authority_of(rank);
  if (flags.has(PlayerFlag::site_ok)) given.permissions.set(StaffPermission::site_ok);
  return given;
}

bool has_characters(const Ledger& ledger) {
  return !stored_counters.get(ledger, "players").empty();
}

void scan_characters(const Ledger& ledger,
                     const std::function<void(const StoredCharacter&)>& visit) {
  ledger.scan(stored_characters.name, [&](const std::string& name, const std::string& text) {
    StoredCharacter stored;
    try {
      stored = decode_character(text);
    } catch (const std::exception&) {
      // One damaged record must not stop the game. Its name stays taken, and its login fails.
      stored.sheet.own_name = proper_name(name);
    }
    visit(stored);
  });
}

PlayerStore::PlayerStore(Hub& hub) : hub_(hub) {
  scan_characters(hub.ledger, [this](const StoredCharacter& stored) {
    reindex(stored.sheet.own_name, summary_of(stored));
    if (stored.player.flags.has_any({PlayerFlag::muted, PlayerFlag::frozen}) ||
        !stored.player.ignored.empty())
      marked_.push_back(stored.sheet.own_name);
  });
}

std::optional<PlayerSummary> PlayerStore::summary(std::string_view name) const {
  const auto found = index_.find(name);
  return found == index_.end() ? std::nullopt : std::optional(*found);
}

std::vector<PlayerSummary> PlayerStore::staff() const { return {staff_.begin(), staff_.end()}; }

std::vector<PlayerSummary> PlayerStore::of_account(const std::string& account) const {
  std::vector<PlayerSummary> own;
  if (const auto namesake = summary(account); namesake && namesake->account == account)
    own.push_back(*namesake);
  for (auto at = other_names_.lower_bound({account, ""});
       at != other_names_.end() && at->first == account; ++at)
    own.push_back(summary(at->second).value());
  std::ranges::stable_sort(own, std::greater(), &PlayerSummary::last_seen);
  return own;
}

RecordName PlayerStore::record_of(std::string_view name) {
  return {std::string(stored_characters.name), lowered(name)};
}

void PlayerStore::fetch(std::string_view name, Session& waiting,
                        std::function<void(std::optional<StoredCharacter>)> then) {
  hub_.ledger.fetch(
      stored_characters.name, lowered(name),
      [resume = waiting.suspend(), then = std::move(then)](const Ledger::Fetched& fetched) {
        resume([&] { then(decode_if_any(fetched.get())); });
      });
}

std::optional<StoredCharacter> PlayerStore::read_now(std::string_view name) const {
  return decode_if_any(hub_.ledger.read_now(stored_characters.name, lowered(name)));
}

std::int64_t PlayerStore::next_player_number(std::int64_t wanted) {
  LastNumber number;
  document::decode<LastNumberForm>(stored_counters.get(hub_.ledger, "players"), number);
  number.last = std::max(wanted, number.last + 1);
  stored_counters.put<LastNumberForm>(hub_.ledger, "players", number);
  return number.last;
}

void PlayerStore::put(const StoredCharacter& character, Ledger::Urgency urgency) {
  const std::string& name = character.sheet.own_name;
  stored_characters.put<CharacterForm>(hub_.ledger, lowered(name), character, urgency);
  update_index(name, summary_of(character));
}

void PlayerStore::erase(std::string_view name) {
  stored_characters.erase(hub_.ledger, lowered(name));
  update_index(name, std::nullopt);
}

void PlayerStore::update_index(std::string_view name, const std::optional<PlayerSummary>& now) {
  const std::optional<PlayerSummary> old = summary(name);
  if (hub_.undo.is_recording())
    hub_.undo.record([this, key = std::string(name), old] { reindex(key, old); });
  reindex(name, now);
  if (old && now && old->account == now->account && old->authority() == now->authority()) return;
  if (old) on_authority_changed(old->account);
  if (now) on_authority_changed(now->account);
}

void PlayerStore::reindex(std::string_view name, const std::optional<PlayerSummary>& summary) {
  const auto replace_in = [&](Index& index, bool belongs) {
    auto at = index.lower_bound(name);
    if (at != index.end() && iequals(at->name, name)) at = index.erase(at);
    if (belongs) index.insert(at, *summary);
  };
  if (const auto old = index_.find(name); old != index_.end() && old->account != old->name)
    other_names_.erase({old->account, old->name});
  if (summary && summary->account != summary->name)
    other_names_.emplace(summary->account, summary->name);
  replace_in(index_, summary.has_value());
  replace_in(staff_, summary && summary->rank != Rank::mortal);
}

}  // namespace mudlark::realm
