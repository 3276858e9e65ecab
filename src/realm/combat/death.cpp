#include "realm/combat/death.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/looking.hpp"
#include "realm/rules/growth.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/quests.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr int mob_corpse_hours = 5;
constexpr int player_corpse_hours = 10;

void reward(Realm& realm, Character& killer, const Character& victim) {
  const std::vector<Character*> party = group_here(killer);
  std::int64_t share = std::max<std::int64_t>(victim.experience, 0) / 3;
  if (party.size() > 1) {
    share = (share + std::ssize(party) - 1) / std::ssize(party);
  } else {
    share += share * std::clamp(victim.level - killer.level, 0, killer.player ? 8 : 4) / 8;
  }
  share = std::clamp<std::int64_t>(share, 1, 100'000);
  for (Character* member : party) {
    if (!member->is_staff())
      member->tell(style::good, "You gain {} experience.", with_commas(share));
    gain_experience(*member, share, realm.dice);
    member->alignment += (-victim.alignment - member->alignment) / 16;
    member->changed();
  }
}

void cry_out(const Character& victim) {
  for (const Exit& exit : victim.room->exits) {
    if (exit.is_open() && exit.to != victim.room)
      announce(*exit.to, "Somewhere close by, a cry is cut short.");
  }
}

Object& make_corpse(Realm& realm, Character& victim) {
  World& world = realm.world;
  const std::string name = "the corpse of " + victim.name();
  Object& corpse =
      world.create_one_off({.keywords = victim.player ? "corpse " + victim.name() : "corpse",
                            .name = name,
                            .room_line = capitalised(name) + " lies here.",
                            .type = ItemType::container,
                            .flags = {ItemFlag::no_donate},
                            .wear = {WearFlag::take},
                            .values = {0, 0, victim.player ? Object::players_mark : no_vnum, 1},
                            .weight = std::max(victim.stat(Stat::weight), 1),
                            .timer = victim.player ? player_corpse_hours : mob_corpse_hours});
  world.move(corpse, *victim.room);
  std::vector<Object*> belongings = victim.belongings();
  std::ranges::reverse(belongings);
  for (Object* item : belongings) {
    if (realm.world.can_enclose(corpse, *item)) {
      world.move(*item, corpse);
    } else {
      leave_on_floor(realm, *item, *victim.room);
    }
  }
  if (const Coins purse = std::min(victim.gold, max_coins_in_a_pile); purse > 0) {
    victim.add_gold(-purse);
    world.move(make_coins(world, purse), corpse);
  }
  if (victim.player || victim.master()) leave_on_floor(realm, corpse, *victim.room);
  return corpse;
}

void loot(Realm& realm, Character& killer, Object& corpse) {
  const Coins before = killer.gold;
  for (Object& item : corpse.contents.snapshot()) {
    const bool wanted = killer.prefers(Preference::auto_loot) ||
                        (item.is(ItemType::money) && killer.prefers(Preference::auto_gold));
    if (wanted && can_see(killer, item)) take(realm, killer, item);
  }
  if (killer.prefers(Preference::auto_split)) split_gold(killer, killer.gold - before);
}

void leave_life(Realm& realm, Character& victim) {
  part_company(victim);
  if (victim.is_mob()) return realm.world.destroy(victim);

  victim.affects.clear();
  victim.innate = {};
  victim.recalculate();
  victim.health = 1;
  victim.position = Position::standing;
  victim.player->away_from = no_vnum;
  victim.changed();
  if (Session* session = victim.session()) session->forget_inserted();
  realm.world.move(victim, *realm.world.landmark(Landmark::start));
  victim.tell(style::notice, "\nAfter a time that has no length, you draw breath again.\n\n");
  Scene(victim).to_room("$n appears, pale and gasping.");
  show_room(realm, victim, Glance::in_passing);
}

}  // namespace

void die(Realm& realm, Character& victim, Character* killer) {
  if (killer) reward(realm, *killer, victim);
  if (Player* player = victim.player.get()) {
    realm.notify_staff(level::immortal,
                       fmt::format("{} was killed by {} in room {}", victim.name(),
                                   killer ? killer->name() : "wounds", victim.room->vnum()));
    if (killer) std::erase(killer->grudges, player->number);
    player->marks.clear(Mark::killer);
    player->marks.clear(Mark::thief);
    const std::int64_t lost = -gain_experience(victim, -victim.experience / 2, realm.dice);
    victim.tell(
        "You lose {} experience. Your corpse keeps your things, if you can get back to it: {}.",
        with_commas(lost), victim.room->record->name);
  }
  const Room& room = *victim.room;
  if (trigger::death(realm, victim, killer)) cry_out(victim);
  // Its script may have left nothing to bury.
  Object* corpse = victim.id ? &make_corpse(realm, victim) : nullptr;
  leave_life(realm, victim);
  if (victim.player || !killer || !killer->id) return;
  if (corpse && killer->room == corpse->room) loot(realm, *killer, *corpse);
  note_kill(realm, *killer, victim.loaded_as, room);
}

void perish(Realm& realm, Character& victim) {
  if (victim.player) {
    realm.notify_staff(level::immortal, fmt::format("{} walked into death room {}", victim.name(),
                                                    victim.room->vnum()));
  }
  victim.tell(style::harm, "This place is the death of you, and all that you carried is lost.");
  cry_out(victim);
  for (Object* item : victim.belongings()) leave_on_floor(realm, *item, *victim.room);
  leave_life(realm, victim);
}

}  // namespace mudlark::realm
