#include "realm/staff/any_player.hpp"

namespace mudlark::realm {

std::optional<PlayerSummary> AnyPlayer::find(const Call& call, std::string_view name,
                                             Purpose purpose) const {
  std::optional<PlayerSummary> known = players_.summary(name);
  if (!known) {
    name.empty() ? call.usage() : call.reply("There is no player of that name.");
    return std::nullopt;
  }
  const Standing& own = call.actor.standing();
  const int lead = own.authority.rank - host_.authority_of(known->account).rank;
  if (known->account == own.account || lead > 0 || (lead == 0 && purpose == Purpose::look))
    return known;
  call.reply("{} is {} you in rank.", known->name,
             purpose == Purpose::look ? "above" : "not below");
  return std::nullopt;
}

void AnyPlayer::with(Call& call, std::string_view name, Purpose purpose, const Work& work) {
  const std::optional<PlayerSummary> known = find(call, name, purpose);
  if (!known) return;
  if (const Character* present = call.world.player_named(name)) {
    work(call, *present);
    return trail_.record(call.name());
  }
  Session* session = call.actor.session();
  if (!session) return;
  players_.fetch(name, *session,
                 [=, this, later = call.for_later()](const std::optional<StoredCharacter>& stored) {
                   later([&](Call& resumed) {
                     // They may have come in, or changed rank, while their record was being read.

                     if (resumed.world.player_named(known->name))
                       return with(resumed, known->name, purpose, work);
                     if (find(resumed, known->name, purpose))
                       with_stored(resumed.world, stored.value(), purpose, resumed.name(),
                                   [&](const Character& player) { work(resumed, player); });
                   });
                 });
}

bool AnyPlayer::change(World& world, std::string_view name, std::string_view how,
                       const std::function<void(const Character&)>& work) {
  if (const Character* present = world.player_named(name)) {
    work(*present);
    trail_.record(how);
    return true;
  }
  const std::optional<StoredCharacter> stored = players_.read_now(name);
  if (stored) with_stored(world, *stored, Purpose::change, how, work);
  return stored.has_value();
}

void AnyPlayer::with_stored(World& world, const StoredCharacter& stored, Purpose purpose,
                            std::string_view how,
                            const std::function<void(const Character&)>& work) {
  const Character& player = restore_character(world, stored);
  trail_.skip();
  work(player);
  if (purpose == Purpose::change) {
    trail_.record(how);
    StoredCharacter changed = to_stored(player);
    changed.volatiles.condition = *player.player;  // No time has passed for them.
    players_.put(changed);
  }
  world.destroy(player);
}

std::optional<std::string> AnyPlayer::take_name(Call& call) const {
  std::string_view rest = call.rest();
  const std::string_view first = take_word(rest);
  const std::string_view second = take_word(rest);
  if ((iequals(first, "file") || iequals(first, "player")) && !second.empty() &&
      !players_.summary(first)) {
    call.raw_word();
    return std::string(call.raw_word());
  }
  // Only someone in this room comes before a player whose whole name was given.
  Selector wanted(first);
  const Character* nearby = call.find_person(wanted);
  if (!players_.summary(first) || (nearby && nearby->is_mob() && !call.world.player_named(first)))
    return std::nullopt;
  return std::string(call.raw_word());
}

}  // namespace mudlark::realm
