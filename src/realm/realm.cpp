#include "realm/realm.hpp"

#include "base/failure.hpp"
#include "realm/actions/naming.hpp"
#include "realm/combat/fight.hpp"
#include "realm/keeping/world_identity.hpp"
#include "realm/life/arrival.hpp"
#include "realm/life/hours.hpp"
#include "realm/mobs/activity.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/quests.hpp"
#include "realm/world/ink.hpp"
#include "realm/world/resets.hpp"

namespace mudlark::realm {

namespace {

constexpr Duration between_random_triggers = 13s;

/// Lets scripts and quests answer what the turn did. A fault in that must not stop it being stored.
void answer_tidings(Realm& realm) {
  try {
    trigger::answer_overheard(realm);
    review_quests(realm);
  } catch (const std::exception& error) {
    realm.hub.log.error("a script or a quest was cut short: {}", error.what());
  }
}

}  // namespace

Realm::Realm(Hub& running_in, Host& lobby, Worker& reads_files, std::unique_ptr<Setting> loaded,
             std::uint64_t seed)
    : hub(running_in),
      host(lobby),
      reader(reads_files),
      setting(std::move(loaded)),
      dice(seed),
      world(*setting->lib, dice),
      lexicon(setting->socials()),
      archive(world, hub),
      houses(hub.ledger),
      scripts(*this),
      started(now()) {
  if (world.rooms.empty()) throw Failure("the world has no rooms, so there is nowhere to play");
  record_world(hub.ledger, lib(), setting->path);
  archive.load_calendar(epoch, weather);
  world.night = date().is_night();
  world.month = date().month;

  // What players left counts against the limits of the first reset, as it would of any other.
  archive.restore_floors([this] {
    for (Zone& zone : world.zones) trigger::reset_zone(*this, zone);
  });

  hub.at_end_of_turn([this] {
    answer_tidings(*this);
    archive.save_changes();
    world.sweep();
  });
  hub.timers.every(500ms, [this] { archive.save_drift(); });
  hub.timers.every(round_length, [this] { fight_round(*this); });
  hub.timers.every(10s, [this] { stir_mobs(*this); });
  hub.timers.every(10s, [this] {
    if (Zone* zone = next_zone_due(world, now())) trigger::reset_zone(*this, *zone);
  });
  hub.timers.every(between_random_triggers, [this] { trigger::pass_moment(*this); });
  start_hours(*this);
}

std::string Realm::name() const {
  return lib().settings.name.empty() ? "Mudlark" : lib().settings.name;
}

Text Realm::greeting() const {
  const Text greetings = banner_text(setting->text("greetings"));
  return has_ink(greetings) ? painted(greetings) : greetings;
}

MsspVariables Realm::listing() const {
  return {{"FAMILY", "DikuMUD"},
          {"AREAS", std::to_string(lib().zones.size())},
          {"ROOMS", std::to_string(lib().rooms.size())},
          {"MOBILES", std::to_string(lib().mobs.size())},
          {"OBJECTS", std::to_string(lib().objects.size())},
          {"CLASSES", std::to_string(class_names.size())},
          {"LEVELS", std::to_string(level::last_mortal)}};
}

bool Realm::hear(Session& listener, const Talk& talk) {
  const bool is_tell = talk.kind == Talk::Kind::tell;
  if (const Character* character = player_named(*this, listener.account)) {
    const bool deaf = character->prefers(is_tell ? Preference::no_tell : Preference::no_gossip) ||
                      character->room->has(RoomFlag::soundproof);
    if (deaf || character->player->ignored.contains(talk.account)) return false;
    if (is_tell) character->player->last_teller = talk.account;
  }
  show_talk(listener, talk);
  return true;
}

bool Realm::conceals(const std::string& account) const {
  const Character* character = player_named(*this, account);
  return character &&
         (character->player->invisibility > 0 || character->has(AffectFlag::invisible));
}

bool Realm::silences(const std::string& account) const {
  const auto summary = archive.summary(account);
  return summary && summary->marks.has_any({Mark::muted, Mark::frozen});
}

void Realm::enter(Session& session, const Identity& who) { arrive(*this, session, who); }

void Realm::notify_staff(int min_level, std::string_view news) {
  hub.log.info("{}", news);
  for (const Character& listener : world.players) {
    if (listener.rank() >= min_level && listener.prefers(Preference::syslog)) {
      listener.tell(style::thing, "[ {} ]", news);
    }
  }
}

}  // namespace mudlark::realm
