#include "realm/persistence/player_store.hpp"

#include "realm/persistence/forms.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind stored_characters{"realm.character", 1};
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
  return {.name = stored.sheet.own_name,
          .number = stored.player.number,
          .level = stored.sheet.level,
          .character_class = stored.player.character_class,
          .flags = stored.player.flags};
}

std::optional<StoredCharacter> decode_character(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  StoredCharacter stored;
  document::decode<CharacterForm>(document::read(*text, stored_characters.version), stored);
  return stored;
}

}  // namespace

bool has_characters(const Ledger& ledger) {
  return !stored_counters.get(ledger, "players").empty();
}

void scan_characters(const Ledger& ledger,
                     const std::function<void(const StoredCharacter&)>& visit) {
  ledger.scan(stored_characters.name, [&](const std::string& name, const std::string& text) {
    StoredCharacter stored;
    try {
      stored = decode_character(text).value();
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
  });
}

std::optional<PlayerSummary> PlayerStore::summary(std::string_view name) const {
  const auto found = index_.find(name);
  return found == index_.end() ? std::nullopt : std::optional(*found);
}

std::vector<PlayerSummary> PlayerStore::staff() const { return {staff_.begin(), staff_.end()}; }

void PlayerStore::fetch(std::string_view name, Session& waiting,
                        std::function<void(std::optional<StoredCharacter>)> then) {
  waiting.set_busy(true);
  hub_.ledger.fetch(
      stored_characters.name, lowered(name),
      [&hub = hub_, id = waiting.id, then = std::move(then)](const Ledger::Fetched& fetched) {
        if (!id || !id.get()->is_open()) return;
        hub.turn(id.get(), [&] {
          id.get()->set_busy(false);
          then(decode_character(fetched.get()));
        });
      });
}

std::optional<StoredCharacter> PlayerStore::read_now(std::string_view name) const {
  return decode_character(hub_.ledger.read_now(stored_characters.name, lowered(name)));
}

std::int64_t PlayerStore::next_player_number(std::int64_t wanted) {
  LastNumber number;
  document::decode<LastNumberForm>(stored_counters.get(hub_.ledger, "players"), number);
  number.last = std::max(wanted, number.last + 1);
  stored_counters.put(hub_.ledger, "players", document::encode<LastNumberForm>(number));
  return number.last;
}

void PlayerStore::put(const StoredCharacter& character, Ledger::Urgency urgency) {
  const std::string& name = character.sheet.own_name;
  stored_characters.put(hub_.ledger, lowered(name), document::encode<CharacterForm>(character),
                        urgency);
  remember(name);
  reindex(name, summary_of(character));
}

void PlayerStore::erase(std::string_view name) {
  stored_characters.erase(hub_.ledger, lowered(name));
  remember(name);
  reindex(name, std::nullopt);
}

void PlayerStore::remember(std::string_view name) {
  if (hub_.undo.is_recording())
    hub_.undo.record([this, key = std::string(name), old = summary(name)] { reindex(key, old); });
}

void PlayerStore::reindex(std::string_view name, const std::optional<PlayerSummary>& summary) {
  const auto replace_in = [&](Index& index, bool belongs) {
    auto at = index.lower_bound(name);
    if (at != index.end() && iequals(at->name, name)) at = index.erase(at);
    if (belongs) index.insert(at, *summary);
  };
  replace_in(index_, summary.has_value());
  replace_in(staff_, summary && summary->level >= level::immortal);
}

}  // namespace mudlark::realm
