#include "realm/persistence/trail.hpp"

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/persistence/forms.hpp"
#include "realm/persistence/object_codec.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind trail_records{"realm.trail", 1};
constexpr std::string_view unknown_cause = "a script or the clock";

struct TrailForm : CharacterForm {
  using CharacterForm::fields;

  static void fields(document::Is<TrailEntry> auto& entry, auto&& field) {
    field("", document::Unstored(entry.number));  // The journal has these two.
    field("", document::Unstored(entry.when));
    field("loss", entry.is_loss);
    field("id", entry.id);
    field("what", entry.what);
    field("coins", entry.coins);
    field("item", entry.item);
    field("other", entry.other);
    field("how", entry.how);
    field("place", entry.place);
  }
};

TrailEntry trail_entry_of(const Journal::Entry& stored) {
  TrailEntry entry{.number = stored.serial, .when = stored.when};
  document::decode<TrailForm>(stored.fields, entry);
  return entry;
}

std::string describe_end(const Whereabouts& end) {
  if (end.carrier) return end.carrier->name();
  if (end.container) return end.container->name();
  return end.room ? "the floor" : "";
}

template <class Change>
std::span<const Change> since(const std::vector<Change>& changes, std::size_t position) {
  return std::span(changes).subspan(position);
}

}  // namespace

bool TrailEntry::has_words(std::string_view words) const {
  const std::string line = lowered(mudlark::describe(when) + " " + describe());
  return std::ranges::all_of(split_words(words), [&](std::string_view word) {
    return line.find(word) != std::string::npos;
  });
}

std::string TrailEntry::describe() const {
  const std::string contents =
      item && !item->contents.empty()
          ? fmt::format(" with {} in it", counted(std::ssize(item->contents), "thing"))
          : "";
  std::string party = (is_loss ? " to " : " from ") + other;
  if (other.empty()) party = is_loss && item ? ", which was destroyed" : "";
  return fmt::format("{} {}{}{}, by {}, {}", is_loss ? "lost" : "got", what, contents, party, how,
                     place.empty() ? "while away" : "in " + place);
}

Trail::Trail(World& world, Hub& hub)
    : world_(world),
      journal_(hub, trail_records, hub.limits.trail_entries, hub.limits.trail_time),
      causes_{unknown_cause} {
  world.events.command_starting.listen([this](const event::Command& command) {
    record();
    causes_.push_back(command.word);
  });
  world.events.command_ended.listen([this](const event::Command&) {
    record();
    if (causes_.size() > 1) causes_.pop_back();
  });
  world.events.is_dying.listen([this](const event::Death&) {
    record();
    causes_.back() = "a death";
  });
}

Trail::Position Trail::end_of_changes() const {
  const ChangeLog& changes = world_.changes();
  return {changes.characters().size(), changes.players().size(), changes.objects().size()};
}

void Trail::record(std::string_view how) {
  if (done_ == end_of_changes()) return;
  std::vector<Movement> movements;
  find_item_movements(movements);
  find_coin_movements(movements);
  for (const Movement& movement : movements) {
    if (movement.player->id) add(movement, how.empty() ? causes_.back() : how);
  }
  skip();
}

void Trail::skip() {
  world_.undo.remember(done_);
  done_ = end_of_changes();
  world_.undo.start_epoch();  // So that what changes again is listed again.
}

void Trail::end_turn() {
  done_ = {};
  causes_.assign({unknown_cause});
}

void Trail::find_item_movements(std::vector<Movement>& movements) const {
  const auto changes = since(world_.changes().objects(), done_.objects);
  const auto concerns_a_player = [](const ChangeLog::ObjectChange& change) {
    return change.whereabouts.player != Whereabouts::of(*change.object).player;
  };
  if (std::ranges::none_of(changes, concerns_a_player)) return;
  std::unordered_set<const Object*> seen;
  for (const ChangeLog::ObjectChange& change : changes) {
    const Whereabouts& from = change.whereabouts;
    const Whereabouts to = Whereabouts::of(*change.object);
    if (!seen.insert(change.object).second || from.player == to.player) continue;
    if (from.player) movements.push_back({from.player, true, change.object, 0, describe_end(to)});
    if (to.player) movements.push_back({to.player, false, change.object, 0, describe_end(from)});
  }
}

/// The purse and the bank count as one, so a deposit is no entry.
void Trail::find_coin_movements(std::vector<Movement>& movements) const {
  const auto purses = since(world_.changes().characters(), done_.characters);
  const auto banks = since(world_.changes().players(), done_.players);
  const auto purse_gain = [](const ChangeLog::CharacterChange& change) {
    return change.character->player ? change.character->gold - change.state.gold : 0;
  };
  const auto bank_gain = [](const ChangeLog::PlayerChange& change) {
    return change.character->player->bank - change.player.bank;
  };
  if (std::ranges::none_of(purses, purse_gain) && std::ranges::none_of(banks, bank_gain)) return;

  std::map<std::int64_t, std::pair<const Character*, Coins>> gains;  // By player number.
  const auto add_up = [&](const auto& changes, const auto& gain_of) {
    std::unordered_set<const Character*> seen;
    for (const auto& change : changes) {
      if (!seen.insert(change.character).second || gain_of(change) == 0) continue;
      auto& [player, gain] = gains[change.character->player->number];
      player = change.character;
      gain += gain_of(change);
    }
  };
  add_up(purses, purse_gain);
  add_up(banks, bank_gain);
  for (const auto& [number, entry] : gains) {
    const auto [player, gain] = entry;
    if (gain != 0)
      movements.push_back(
          {player, gain < 0, nullptr, std::abs(gain), other_end_of_coins(*player, gain < 0)});
  }
}

/// Coins have no identity, so this is whoever's purse went the other way; or else where a pile is.
std::string Trail::other_end_of_coins(const Character& player, bool is_loss) const {
  std::vector<std::string_view> names;
  for (const auto& change : since(world_.changes().characters(), done_.characters)) {
    const Character& other = *change.character;
    const bool went_other_way =
        is_loss ? other.gold > change.state.gold : other.gold < change.state.gold;
    // One with no room was only just made, with its purse.
    if (&other != &player && went_other_way && change.room && !position_of(other.name(), names))
      names.emplace_back(other.name());
  }
  for (const auto& change : since(world_.changes().objects(), done_.objects)) {
    if (change.object->is(ItemType::money))
      return describe_end(is_loss ? Whereabouts::of(*change.object) : change.whereabouts);
  }
  return join(names, " and ");
}

void Trail::add(const Movement& movement, std::string_view how) {
  const Character& player = *movement.player;
  TrailEntry entry{.is_loss = movement.is_loss,
                   .coins = movement.coins,
                   .other = printable(movement.other),
                   .how = std::string(how)};
  if (player.room)
    entry.place =
        fmt::format("{} [{}]", printable(player.room->record->name.str()), player.room->vnum());
  if (const Object* item = movement.item) {
    give_ids(*item);
    entry.id = item->trail_id;
    entry.what = printable(item->name());
    if (entry.is_loss) entry.item.emplace(to_stored(*item)).slot.clear();
  } else {
    entry.id = next_id();
    entry.what = counted(entry.coins, "coin");
  }
  journal_.add(std::to_string(player.player->number), ++edit_player(player)->trail_length,
               document::encode<TrailForm>(entry));
}

void Trail::give_ids(const Object& item) {
  if (item.trail_id == 0) edit(item)->trail_id = next_id();
  for (const Object& inner : item.contents) give_ids(inner);
}

/// From the clock, so that no counter has to be stored.
std::int64_t Trail::next_id() {
  constexpr std::int64_t ids_in_a_millisecond = 1000;
  return last_id_ = std::max(last_id_ + 1, to_millis(world_.now()) * ids_in_a_millisecond);
}

void Trail::search(std::int64_t player, std::function<bool(const TrailEntry&)> filter,
                   std::size_t most, Found then) {
  journal_.search(
      std::to_string(player),
      [filter = std::move(filter)](const Journal::Entry& stored) {
        return filter(trail_entry_of(stored));
      },
      most,
      [then = std::move(then)](const auto& found) {
        if (!found) return then(std::nullopt);
        std::vector<TrailEntry> entries;
        std::ranges::transform(*found, std::back_inserter(entries), trail_entry_of);
        then(entries);
      });
}

}  // namespace mudlark::realm
