#include "realm/persistence/autosave.hpp"

#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind stored_state{"realm.state", 1};
constexpr Duration between_lazy_saves = 500ms;
// A round of lazy saves is done in slices, so that input is not kept waiting.
constexpr std::size_t max_slices = 100;
constexpr std::size_t min_saves_in_a_slice = 2;

struct CalendarForm {
  static void fields(document::Is<Weather> auto& weather, auto&& field) {
    field("pressure", weather.pressure);
    field("trend", weather.trend);
    field("sky", weather.sky);
  }

  static void fields(document::Is<Calendar> auto& calendar, auto&& field) {
    field("epoch", calendar.epoch);
    field("", document::Inline(calendar.weather));
  }
};

template <class Part, class Before, class Now>
bool differs_in(const Before& before, const Now& now) {
  return static_cast<const Part&>(before) != static_cast<const Part&>(now);
}

const Character* owner_before(const ChangeLog::CharacterChange& change) {
  const Character* leader = change.state.leader.get();
  const bool was_bound = change.state.is_mount || change.totals.flags.has(AffectFlag::charm);
  return was_bound && leader && leader->player ? leader : nullptr;
}

/// Time passes without anything being changed.
void ignore_clock(StoredCharacter& stored) {
  stored.volatiles.condition.played = {};
  stored.volatiles.condition.last_seen = {};
}

void ignore_lazy_changes(StoredCharacter& stored) {
  stored.volatiles = {};
  for (StoredPet& pet : stored.player.absent_pets) {
    pet.points = {};
    pet.room = {};
    pet.is_ridden = false;
  }
}

}  // namespace

Autosave::Autosave(World& world, Hub& hub, PlayerStore& players, FloorStore& floors, Trail& trail)
    : world_(world), hub_(hub), players_(players), floors_(floors), trail_(trail) {
  Calendar calendar;
  document::decode<CalendarForm>(stored_state.get(hub.ledger, "calendar"), calendar);
  world.set_calendar(calendar);

  // What a room shows may be a change that is still being stored.
  world.events.did_show_room.listen([&ledger = hub.ledger](const event::Somewhere& shown) {
    ledger.await(shown.room.stored_in);
  });
  hub.at_end_of_turn([this] { save_turn(); });
  hub.timers.every(between_lazy_saves, [this] { save_lazy_changes(); });
}

void Autosave::save_turn() {
  trail_.record();
  const ChangeLog& changes = world_.changes();
  for (const auto& change : changes.characters())
    change.character->player ? note(change) : note_pet(change);
  for (const auto& [player, before] : changes.players()) {
    if (differs_in<PlayerSheet>(before, *player->player)) mark_dirty(player);
    if (differs_in<PlayerCondition>(before, *player->player)) mark_dirty_lazy(player);
  }
  for (const auto& change : changes.objects()) {
    note_carrier_of(change.placement);
    note_carrier_of(*change.object);
  }
  for (const Character* player : dirty_) save(*player, Ledger::Urgency::told);
  dirty_.clear();

  if (!changes.objects().empty()) floors_.save(changes.objects());
  if (world_.calendar_changed())
    stored_state.put<CalendarForm>(hub_.ledger, "calendar", world_.calendar());
  world_.end_turn();
  trail_.end_turn();
}

void Autosave::note(const ChangeLog::CharacterChange& change) {
  const Character& player = *change.character;
  // A new link is shown what happened on the old one, so all of that must be stored by then.
  if (differs_in<CharacterSheet>(change.state, player) || change.state.link != player.link) {
    mark_dirty(&player);
  } else if (differs_in<Points>(change.state, player) || change.room != player.room ||
             change.state.mount != player.mount) {
    mark_dirty_lazy(&player);
  }
}

void Autosave::note_pet(const ChangeLog::CharacterChange& change) {
  const Character& mob = *change.character;
  const CharacterState& before = change.state;
  const Character* owner = mob.id ? mob.owner() : nullptr;
  if (const Character* last_owner = owner_before(change); last_owner != owner) {
    mark_dirty(last_owner);
    mark_dirty(owner);
  } else if (!owner) {
    return;
  } else if (differs_in<CharacterSheet>(before, mob) || before.record != mob.record ||
             before.flags != mob.flags || before.innate != mob.innate) {
    mark_dirty(owner);
  } else {
    mark_dirty_lazy(owner);
  }
}

void Autosave::note_carrier_of(const Placement& placement) {
  const Object* container = placement.container.get();
  const Character* carrier = (container ? container->outermost().carrier : placement.carrier).get();
  if (carrier) mark_dirty(carrier->player ? carrier : carrier->owner());
}

void Autosave::mark_dirty(const Character* player) {
  if (player && player->id && !std::exchange(player->player->save_status.is_urgent, true))
    dirty_.push_back(player);
}

void Autosave::mark_dirty_lazy(const Character* player) {
  if (player && player->id && !std::exchange(player->player->save_status.is_waiting, true))
    lazy_.push_back(player->id);
}

void Autosave::save(const Character& player, Ledger::Urgency urgency) {
  players_.put(to_stored(player), urgency);
  SaveStatus& status = player.player->save_status;
  status.is_urgent = status.is_waiting = false;
  if (urgency == Ledger::Urgency::told) status.batch = hub_.ledger.open_batch();
}

void Autosave::save_lazy_changes() {
  if (!being_saved_.empty()) return;
  being_saved_.swap(lazy_);
  save_some_lazy_changes(std::max(min_saves_in_a_slice, being_saved_.size() / max_slices));
}

void Autosave::save_some_lazy_changes(std::size_t at_a_time) {
  hub_.undo.stop();  // This changes nothing in the game, and each record is whole by itself.
  const std::size_t rest = being_saved_.size() - std::min(at_a_time, being_saved_.size());
  if (rest > 0) hub_.after_a_pause([this, at_a_time] { save_some_lazy_changes(at_a_time); });
  while (being_saved_.size() > rest) {
    const Character* player = being_saved_.back().get();
    being_saved_.pop_back();
    if (player && player->player->save_status.is_waiting) save(*player, Ledger::Urgency::trailing);
  }
}

std::vector<std::string> Autosave::unsaved_changes() const {
  std::vector<std::string> found;
  for (const Character& player : world_.players()) {
    std::optional<StoredCharacter> stored = players_.read_now(player.name());
    StoredCharacter live = to_stored(player);
    const auto ignore = player.player->save_status.is_waiting ? ignore_lazy_changes : ignore_clock;
    ignore(live);
    if (stored) ignore(*stored);
    if (stored != live) found.push_back(player.name() + " is not as they were stored");
  }
  std::size_t on_floors = 0;
  world_.objects().each([&](const Object& item) {
    if (item.floor_record != 0) ++on_floors;
    if (!floors_.is_saved(item)) found.push_back(item.name() + " is not as it was stored");
  });
  if (on_floors != floors_.count_in_world())
    found.emplace_back("something that has left a floor is still stored there");
  return found;
}

}  // namespace mudlark::realm
